//! The page in the document, with what elements cannot express: the title, the dialog and the focus.

use app::View;
use app::screens::ScreenView;
use tachys::dom::{body, document};
use tachys::prelude::*;
use tachys::view::any_view::AnyViewState;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlDialogElement, HtmlInputElement};

use super::{layout, moves, tree};
use crate::dom::find;

/// Where the focus goes when the element that had it is gone, in order.
const FOCUS_HEIRS: [&str; 4] =
    ["dialog[open] button", ".deleted button", ".lesson [role=gridcell][tabindex='0']", "main h1"];

#[derive(Default)]
pub struct Page {
    drawn: Option<(View, AnyViewState)>,
    /// The history entry whose heading has had the focus.
    entry: Option<u32>,
    has_text_area: bool,
}

impl Page {
    pub fn draw(&mut self, view: View) {
        let had_focus = has_focus();
        let elements = match self.drawn.take() {
            Some((drawn, elements)) if drawn == view => {
                return self.drawn = Some((drawn, elements));
            }
            Some((_, mut elements)) => {
                layout::page(&view).rebuild(&mut elements);
                elements
            }
            None => {
                find("#loading").inspect(|placeholder| placeholder.remove());
                let mut elements = layout::page(&view).build();
                elements.mount(&body(), None);
                elements
            }
        };
        set_root_attribute("lang", view.language.tag());
        set_root_attribute("data-theme", view.theme.name());
        if document().title() != view.title {
            document().set_title(&view.title);
        }
        show_dialog(view.dialog.is_some());
        show_entries();
        self.place_focus(&view, had_focus);
        moves::reveal_shown_move();
        tree::reveal(if let ScreenView::Study(_, study) = &view.screen {
            Some(&study.tree)
        } else {
            None
        });
        self.drawn = Some((view, elements));
    }

    fn place_focus(&mut self, view: &View, had_focus: bool) {
        let is_new_page = self.entry.replace(view.entry).is_some_and(|entry| entry != view.entry);
        let text_area = find("dialog textarea");
        let had_text_area = std::mem::replace(&mut self.has_text_area, text_area.is_some());
        let heir = match view.dialog {
            Some(_) if text_area.is_some() && !had_text_area => text_area,
            None if is_new_page => find("main h1"),
            _ if had_focus && !has_focus() => FOCUS_HEIRS.into_iter().find_map(find),
            _ => None,
        };
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = heir.map(|heir| heir.focus_with_options(&options));
    }
}

/// `:focus` would not match in a window that is in the background.
fn has_focus() -> bool {
    let is_shown = |focused: web_sys::Element| {
        !focused.matches("body, .absent, dialog:not([open]) *").unwrap_or(false)
    };
    document().active_element().is_some_and(is_shown)
}

/// A field that has been typed in no longer follows its `value` attribute by itself.
fn show_entries() -> Option<()> {
    let entries = document().query_selector_all(".entry").ok()?;
    for entry in (0..entries.length()).filter_map(|at| entries.get(at)) {
        let entry: HtmlInputElement = entry.unchecked_into();
        if document().active_element().as_ref() != Some(entry.as_ref()) {
            entry.set_value(&entry.default_value());
        }
    }
    Some(())
}

fn set_root_attribute(name: &str, value: &str) {
    let root = document()
        .document_element()
        .filter(|root| root.get_attribute(name).as_deref() != Some(value));
    _ = root.map(|root| root.set_attribute(name, value));
}

/// The browser's own element keeps the focus inside, and gives it back after.
fn show_dialog(is_shown: bool) {
    match find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) {
        Some(dialog) if dialog.open() == is_shown => {}
        Some(dialog) if is_shown => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    }
}
