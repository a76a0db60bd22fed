//! The modal dialog: a title, a body that scrolls if it must, and its buttons.

use app::Input;
use app::dialog::{DialogInput, DialogView};
use tachys::dom::event_target;
use tachys::html::element::{self as html, footer, h2};
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use web_sys::{Event, HtmlDialogElement};

use super::fields::field;
use super::widgets::{button, group};
use crate::events::send;

pub fn dialog(view: Option<&DialogView>) -> AnyView {
    let content = view.map(|DialogView { title, fields, buttons }| {
        (
            // The title takes the focus. A list would open at once on an iPhone.
            h2().attr("id", "dialog-title")
                .attr("tabindex", "-1")
                .attr("autofocus", true)
                .child(title.clone()),
            group("body", fields.iter().map(field).collect()),
            footer().child(buttons.iter().map(button).collect::<Vec<_>>()),
        )
    });
    let close = || send(Input::Dialog(DialogInput::Close));
    // `close` comes late, when the next dialog may be open already. Escape sends `cancel` at once.
    let on_close = move |event: Event| {
        if was_closed_by_browser(&event) {
            close();
        }
    };
    html::dialog()
        .attr("aria-labelledby", "dialog-title")
        .on(ev::Custom::new("cancel"), move |event: Event| {
            // A file picker that is cancelled sends the same event, which rises to the dialog.
            if event.target() == event.current_target() {
                close();
            }
        })
        .on(ev::close, on_close)
        .child(content)
        .into_any()
}

/// Whether the browser has closed a dialog that still has its content.
fn was_closed_by_browser(event: &Event) -> bool {
    let dialog: HtmlDialogElement = event_target(event);
    !dialog.open() && dialog.child_element_count() > 0
}
