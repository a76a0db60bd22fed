//! All that the page shows, as plain data.

use text::{Language, say};

use crate::context::Context;
use crate::dialog::DialogView;
use crate::engine_client;
use crate::input::Input;
use crate::route::Section;
use crate::screens::ScreenView;
use crate::settings::Theme;
use crate::storage;
use crate::toast::Toast;
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The number of the history entry. A new one means a new page, with its own focus and scrolling.
    pub entry: u32,
    pub title: String,
    pub language: Language,
    pub theme: Theme,
    pub section: Section,
    pub screen: ScreenView,
    pub dialog: Option<DialogView>,
    pub toast: Option<ToastView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ToastView {
    pub text: String,
    pub action: Option<Button>,
}

impl ToastView {
    pub(crate) fn of(toast: &Toast) -> Self {
        let action = toast.offers_export.then(|| Button::new(say!("export"), Input::Export));
        Self { text: toast.text.clone(), action }
    }
}

/// What is wrong right now, the most urgent first.
pub(crate) fn alerts(cx: &Context) -> Vec<Toast> {
    let engine = cx.engine.problem().map(|problem| match problem {
        engine_client::Problem::Down => "engine-down",
        engine_client::Problem::SlowToLoad => "engine-slow",
        engine_client::Problem::NoNetwork => "engine-no-network",
    });
    let storage = cx.store.problem().map(|problem| match problem {
        storage::Problem::Unavailable => "storage-blocked",
        storage::Problem::Full => "storage-full",
    });
    let alert = |id: &str| Toast { text: say!(id), offers_export: id == "storage-full" };
    [storage, engine].into_iter().flatten().map(alert).collect()
}
