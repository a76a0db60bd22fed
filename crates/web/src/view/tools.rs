//! The dialog of things to do with a game or a record, beyond playing it.

use leptos::prelude::*;
use table::{Action, Aids, say};
use worker::Level;

use super::dialogs::sheet;
use super::fields::{button, checkbox, group};
use crate::app::App;

/// A button that closes the dialog first.
fn choice(app: App, label: String, act: impl Fn(App) + 'static) -> AnyView {
    button("", label, move || {
        app.dialog.set(None);
        act(app);
    })
}

fn sharing(app: App) -> AnyView {
    let buttons = vec![
        choice(app, say!("save-sgf"), App::save_sgf),
        choice(app, say!("copy-link"), App::copy_link),
        choice(app, say!("save-picture"), App::save_picture),
    ];
    group(say!("save-and-share"), buttons, None)
}

fn help(app: App) -> Vec<AnyView> {
    let table = app.table.read_untracked();
    let asks = [("hint", Action::Hint), ("estimate", Action::AskEstimate)].into_iter();
    let asks = asks.filter(|&(_, action)| table.offers(action));
    let asks = asks.map(|(label, action)| choice(app, say!(label), move |app| app.act(action)));
    let aid = |label: &str, field: fn(&mut Aids) -> &mut bool| {
        checkbox(
            say!(label),
            Some(say!(&format!("{label}-note"))),
            *field(&mut table.aids()),
            move |is_on| {
                let mut aids = app.table.read_untracked().aids();
                *field(&mut aids) = is_on;
                app.act(Action::SetAids(aids));
            },
        )
    };
    vec![
        group(say!("help-with-game"), asks.collect(), Some(say!("help-note"))),
        aid("aid-liberties", |aids| &mut aids.liberties),
        aid("aid-coach", |aids| &mut aids.coach),
    ]
}

pub fn form(app: App) -> AnyView {
    let to_move = app.study.read_untracked().as_ref().map(|study| study.game().to_move());
    let mut parts = match to_move {
        Some(color) => {
            let level = |level: Level| {
                choice(app, say!("level", level = level.to_string()), move |app| {
                    app.play_from_study(level)
                })
            };
            let note = say!("play-from-here-note", color = color.name());
            vec![group(say!("play-from-here"), Level::NAMED.map(level).into(), Some(note))]
        }
        None if app.table.read_untracked().is_over() => Vec::new(),
        None => help(app),
    };
    parts.push(sharing(app));
    let title = if to_move.is_some() { say!("study-tools") } else { say!("tools") };
    sheet(app, title, parts.into_any(), say!("close"), None)
}

/// For a browser that does not let us copy.
pub fn link(app: App) -> AnyView {
    let body = view! { <p class="link">{app.link()}</p> };
    sheet(app, say!("link-not-copied"), body.into_any(), say!("close"), None)
}
