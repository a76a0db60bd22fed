//! The Settings form. A change takes effect at once.

use leptos::prelude::*;
use table::{Settings, say};

use super::dialogs::sheet;
use super::fields::radios;
use crate::app::App;

pub fn form(app: App) -> AnyView {
    let think_time = radios(
        say!("think-time"),
        Settings::THINK_SECONDS,
        app.settings.read_untracked().think_seconds,
        |seconds| (say!("seconds", seconds = seconds), None),
        move |seconds| app.change_settings(|settings| settings.think_seconds = seconds),
    );
    let body = view! {
        {think_time}
        <small>{say!("think-time-note")}</small>
    };
    sheet(app, say!("settings"), body.into_any(), say!("close"), None)
}
