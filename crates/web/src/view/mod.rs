//! Everything around the board.

mod cards;
mod controls;
mod dialogs;
mod fields;
mod game;
mod graph;
mod help;
mod icons;
mod library;
mod new_game;
mod settings;
mod study;
mod tools;

use leptos::prelude::*;
use table::say;

use crate::app::App;
use crate::board;
use crate::gesture::Gestures;
use crate::route::Route;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Game,
    Help,
    Library,
    Study,
    /// While a record is being found.
    Blank,
}

pub fn page(app: App) -> impl IntoView {
    let gestures = Gestures::watch(app);
    let page = Memo::new(move |_| match *app.route.read() {
        Route::Game => Page::Game,
        Route::Help => Page::Help,
        Route::Library => Page::Library,
        _ if app.study.read().is_some() => Page::Study,
        _ => Page::Blank,
    });
    let content = move || {
        let (title, content) = match page.get() {
            Page::Game => (say!("title-game"), game::game(app, gestures).into_any()),
            Page::Help => (say!("title-help"), help::help().into_any()),
            Page::Library => (say!("title-library"), library::library(app).into_any()),
            Page::Study => (say!("title-study"), study::study(app, gestures).into_any()),
            Page::Blank => (say!("title-study"), ().into_any()),
        };
        document().set_title(&title);
        content
    };
    let spoken = move || [app.announcement.get()];
    view! {
        {board::paints()}
        {content}
        {trouble(app)}
        {dialogs::dialog(app)}
        <div class="spoken" role="status" aria-live="polite">
            <For each=spoken key=|(number, _)| *number children=|(_, words)| view! { <p>{words}</p> } />
        </div>
    }
}

fn trouble(app: App) -> impl IntoView {
    move || {
        let words = app.trouble.get()?;
        Some(view! {
            <div class="trouble" role="alert">
                <p>{words}</p>
                <button on:click=move |_| app.trouble.set(None)>{say!("dismiss")}</button>
            </div>
        })
    }
}
