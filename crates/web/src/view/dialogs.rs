//! The modal dialog. The browser's own element keeps the focus inside, and gives it back after.

use leptos::html;
use leptos::prelude::*;
use table::{Action, say};

use super::{HEADING, fresh, new_game, settings, tools};
use crate::app::{App, Dialog};
use crate::browser;

pub fn dialog(app: App) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let shown = Memo::new(move |_| app.dialog.get());
    let content = move || {
        // Opened once its content is there, so that the browser finds the element to focus.
        queue_microtask(move || match element.get_untracked() {
            Some(element) if shown.get_untracked().is_some() => _ = element.show_modal(),
            Some(element) => element.close(),
            None => {}
        });
        // A new language builds the open dialog anew.
        app.language.track();
        browser::rescue_focus("dialog[open] :is(select, button)");
        shown.get().map(|dialog| content(app, dialog)).into_any()
    };
    // The event comes late, when the next dialog may be open already.
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|element| !element.open()) {
            app.dialog.set(None);
            browser::rescue_focus(HEADING);
        }
    };
    view! { <dialog node_ref=element aria-labelledby="dialog-title" on:close=on_close>{fresh(content)}</dialog> }
}

fn content(app: App, dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::NewGame => new_game::form(app),
        Dialog::Settings => settings::form(app),
        Dialog::Tools => tools::form(app),
        Dialog::Link => tools::link(app),
        Dialog::AskPass => {
            let words = [say!("ask-pass"), say!("ask-pass-detail"), say!("ask-pass-yes")];
            question(app, words, Box::new(move || app.act(Action::Pass)))
        }
        Dialog::AskResign => {
            let table = app.table.read_untracked();
            let who = table.setup().computer().map_or(table.game().to_move().name(), |_| "you");
            let words = [say!("ask-resign"), say!("ask-resign-detail", who = who), say!("resign")];
            question(app, words, Box::new(move || app.act(Action::Resign)))
        }
        Dialog::AskReplace(setup) => {
            let words = [say!("ask-replace"), say!("ask-replace-detail"), say!("ask-replace-yes")];
            question(app, words, Box::new(move || app.start_game(setup)))
        }
    }
}

fn question(app: App, [title, detail, yes]: [String; 3], act: Box<dyn Fn()>) -> AnyView {
    let body = view! { <p>{detail}</p> }.into_any();
    sheet(app, title, body, say!("keep-playing"), Some((yes, act)))
}

/// A title, a body that scrolls if it must, a button that closes, and perhaps one that acts.
pub fn sheet(
    app: App,
    title: String,
    body: AnyView,
    close: String,
    main: Option<(String, Box<dyn Fn()>)>,
) -> AnyView {
    let main = main.map(|(label, act)| {
        let press = move |_| {
            app.dialog.set(None);
            act();
        };
        view! { <button class="main" on:click=press>{label}</button> }
    });
    view! {
        <h2 id="dialog-title">{title}</h2>
        <div class="body">{body}</div>
        <footer>
            <button on:click=move |_| app.dialog.set(None)>{close}</button>
            {main}
        </footer>
    }
    .into_any()
}
