//! Everything around the board.

mod cards;
mod controls;
mod dialogs;
mod fields;
mod game;
mod graph;
mod help;
mod icons;
mod lesson;
mod library;
mod new_game;
mod settings;
mod study;
mod tools;

use leptos::either::Either;
use leptos::prelude::*;
use table::lesson::Topic;
use table::say;

use crate::app::App;
use crate::gesture::Gestures;
use crate::route::Route;
use crate::{board, browser};

/// Where the focus goes when its page is left.
const HEADING: &str = "main h1";

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Game,
    Help,
    Lesson(Topic),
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
        Route::Lesson(topic) => Page::Lesson(topic),
        Route::Library => Page::Library,
        _ if app.study.read().is_some() => Page::Study,
        _ => Page::Blank,
    });
    let is_first = StoredValue::new(true);
    let content = move || {
        app.language.track();
        if !std::mem::replace(&mut is_first.write_value(), false) {
            browser::rescue_focus(HEADING);
        }
        let (title, content) = match page.get() {
            Page::Lesson(topic) => {
                (say!("title-lesson", lesson = topic.title()), lesson::lesson(app, gestures, topic))
            }
            Page::Game => (say!("title-game"), game::game(app, gestures).into_any()),
            Page::Help => (say!("title-help"), help::help(app).into_any()),
            Page::Library => (say!("title-library"), library::library(app).into_any()),
            Page::Study => (say!("title-study"), study::study(app, gestures).into_any()),
            Page::Blank => (say!("title-study"), ().into_any()),
        };
        document().set_title(&title);
        content
    };
    let spoken = move || view! { <p>{app.announcement.get()}</p> }.into_any();
    view! {
        {board::paints()}
        {fresh(content)}
        {trouble(app)}
        {dialogs::dialog(app)}
        <div class="spoken" role="status" aria-live="polite">{fresh(spoken)}</div>
    }
}

/// Builds its elements anew whenever `content` changes. Leptos would patch the old ones, which
/// would keep their focus, their scrolling and what was typed into them.
pub fn fresh(content: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn build(content: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let mut is_odd = false;
        let view = move || {
            is_odd = !is_odd;
            if is_odd { Either::Left(content()) } else { Either::Right(content()) }
        };
        view.into_any()
    }
    build(Box::new(content))
}

fn trouble(app: App) -> impl IntoView {
    move || {
        let words = app.trouble.get()?;
        let dismiss = move |_| {
            app.trouble.set(None);
            browser::rescue_focus(HEADING);
        };
        Some(view! {
            <div class="trouble" role="alert">
                <p>{words}</p>
                <button on:click=dismiss>{say!("dismiss")}</button>
            </div>
        })
    }
}
