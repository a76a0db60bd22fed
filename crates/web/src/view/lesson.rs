//! The page of a lesson, and the list of them all.

use leptos::prelude::*;
use rules::{Color, Move};
use table::lesson::{Lesson, Step, Topic};
use table::{Setup, say};

use super::fields::button;
use super::fresh;
use crate::app::App;
use crate::board::{self, Play};
use crate::browser;
use crate::gesture::Gestures;
use crate::route::Route;

pub fn list(app: App) -> AnyView {
    let settings = app.settings.read_untracked();
    let link = |class, topic, label: String, note: Option<String>| {
        view! { <a class=class href=Route::Lesson(topic).fragment()>{label}<small>{note}</small></a> }
    };
    let item = |topic: Topic| {
        let done = topic.is_done(&settings).then(|| format!("✓ {}", say!("lesson-done")));
        view! { <li>{link("button", topic, topic.title(), done)}</li> }
    };
    let label = if settings.lessons.is_empty() { "lessons-start" } else { "lessons-continue" };
    let next = Topic::all().find(|topic| !topic.is_done(&settings));
    view! {
        <section class="lessons">
            <h2>{say!("lessons")}</h2>
            <p>{say!("lessons-text")}</p>
            {next.map(|topic| link("button main", topic, say!(label), None))}
            <ol>{Topic::all().map(item).collect_view()}</ol>
        </section>
    }
    .into_any()
}

/// After the last lesson comes a game against Easy.
fn go_on_from(app: App, topic: Topic) {
    if let Some(next) = topic.next() {
        return Route::Lesson(next).visit();
    }
    Route::Game.visit();
    app.follow_route();
    app.offer_game(Setup::default());
}

pub fn lesson(app: App, gestures: Gestures, topic: Topic) -> AnyView {
    let lesson = RwSignal::new(Lesson::new(topic));
    let panel = Memo::new(move |_| lesson.read().panel());
    let announce = move || {
        let panel = panel.get_untracked();
        app.announce(say!("announce-prompt", headline = panel.headline, advice = panel.text));
    };
    let step = move |step| {
        if step == Step::Next && lesson.read_untracked().is_complete() {
            return go_on_from(app, topic);
        }
        lesson.write().apply(step);
        if lesson.read_untracked().is_complete() && !topic.is_done(&app.settings.read_untracked()) {
            app.change_settings(|settings| settings.lessons.push(topic.name().into()));
        }
        announce();
    };
    announce();

    let ghost = move |point| {
        let lesson = lesson.read();
        let is_legal = lesson.problem().game.check(Color::Black, Move::Place(point)).is_ok();
        (lesson.takes_moves() && is_legal).then_some(Color::Black)
    };
    let play = Play {
        picture: Memo::new(move |_| lesson.read().picture()),
        ghost: Callback::new(ghost),
        tap: Callback::new(move |(point, _)| step(Step::Tap(point))),
        pass: Callback::new(move |()| step(Step::Pass)),
    };
    let steps = Memo::new(move |_| panel.read().steps.clone());
    let buttons = move || {
        let class = |to| if matches!(to, Step::Next | Step::TryAgain) { "main" } else { "" };
        browser::rescue_focus("[role=gridcell][tabindex='0']");
        let buttons =
            steps.get().into_iter().map(|(label, to)| button(class(to), label, move || step(to)));
        buttons.collect_view().into_any()
    };
    let tone =
        move || panel.read().is_right.map(|is_right| if is_right { "right" } else { "wrong" });
    view! {
        <main class="game study lesson">
            <div class="heading"><h1 tabindex="-1">{topic.title()}</h1><small>{move || panel.get().place}</small></div>
            <header><a class="button quiet" href=Route::Help.fragment()>{say!("lessons-all")}</a></header>
            {board::playable(play, gestures)}
            <div class="panel">
                <div class="words" tabindex="0" role="group" aria-labelledby="panel-headline">
                    <h2 id="panel-headline" class=tone>{move || panel.get().headline}</h2>
                    <p class="comment">{move || panel.get().text}</p>
                </div>
                <div class="steps">{fresh(buttons)}</div>
            </div>
        </main>
    }
    .into_any()
}
