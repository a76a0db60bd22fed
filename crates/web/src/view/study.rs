//! The page of a record: the board, the ways through it, and its review.

use leptos::ev;
use leptos::prelude::*;
use rules::{Color, Move, Point};
use table::say;
use table::study::{Heading, Panel, Step, Study};
use web_sys::KeyboardEvent;

use super::fields::button;
use super::{graph, icons};
use crate::app::{App, Dialog};
use crate::board::{self, Play};
use crate::gesture::Gestures;
use crate::route::Route;

/// Follows a part of the study. It keeps its last value while the page is being left.
pub fn part<T: Clone + PartialEq + Send + Sync + 'static>(
    app: App,
    read: fn(&Study) -> T,
) -> Memo<T> {
    let first = app.study.read_untracked().as_ref().map(read);
    Memo::new(move |last: Option<&T>| {
        let now = app.study.read().as_ref().map(read);
        now.or_else(|| last.or(first.as_ref()).cloned()).expect("the page is built for a study")
    })
}

pub fn study(app: App, gestures: Gestures) -> impl IntoView {
    let keys = window_event_listener(ev::keydown, move |event| on_key(app, &event));
    on_cleanup(move || keys.remove());
    let (plain, numbered) = (part(app, Study::picture), part(app, Study::numbered_picture));
    let picture =
        Memo::new(
            move |_| if app.settings.read().move_numbers { numbered.get() } else { plain.get() },
        );
    let ghost = move |point: Point| -> Option<Color> {
        let study = app.study.read();
        let game = study.as_ref()?.game();
        game.check(game.to_move(), Move::Place(point)).is_ok().then_some(game.to_move())
    };
    let tap = move |(point, _)| app.step(Step::Play(Move::Place(point)));
    let pass = Callback::new(move |()| app.step(Step::Play(Move::Pass)));
    let play = Play { picture, ghost: Callback::new(ghost), tap: Callback::new(tap), pass };
    let stepper = |icon, label, step| icons::button("", icon, say!(label), move || app.step(step));
    view! {
        <main class="game study">
            <header>
                <h1 tabindex="-1" class="spoken">{say!("review")}</h1>
                {icons::button("quiet", icons::FOLDER, say!("library"), || Route::Library.visit())}
                {icons::button("quiet", icons::SHARE, say!("study-tools"), move || app.dialog.set(Some(Dialog::Tools)))}
                {icons::button("quiet", icons::CLOSE, say!("back-to-game"), || Route::Game.visit())}
            </header>
            {heading(app)}
            {board::playable(play, gestures)}
            <div class="stepper">
                {stepper(icons::FIRST, "step-first", Step::GoTo(0))}
                {stepper(icons::BACK, "step-back", Step::Back)}
                {graph::graph(app)}
                {stepper(icons::FORWARD, "step-forward", Step::Forward)}
                {stepper(icons::LAST, "step-last", Step::GoTo(usize::MAX))}
            </div>
            {panel(app)}
        </main>
    }
}

/// The board, the slider and the list of games have their own use for these keys.
fn on_key(app: App, event: &KeyboardEvent) {
    let is_in_field =
        matches!(&event_target::<web_sys::Element>(event).tag_name()[..], "INPUT" | "SELECT");
    let is_taken = is_in_field || event.default_prevented() || event.alt_key() || event.meta_key();
    let step = match &event.key()[..] {
        _ if is_taken || app.dialog.get_untracked().is_some() => return,
        "ArrowLeft" => Step::Back,
        "ArrowRight" => Step::Forward,
        "ArrowUp" => Step::Sideways { down: false },
        "ArrowDown" => Step::Sideways { down: true },
        "Home" => Step::GoTo(0),
        "End" => Step::GoTo(usize::MAX),
        _ => return,
    };
    event.prevent_default();
    app.step(step);
}

fn heading(app: App) -> impl IntoView {
    let heading = part(app, Study::heading);
    let games = Memo::new(move |_| heading.read().games.clone());
    let players = move || {
        let option = |(at, name): (usize, String)| {
            view! { <option value=at prop:selected=move || heading.read().chosen == at>{name}</option> }
        };
        let choose = move |event| {
            app.step(Step::ChooseGame(event_target_value(&event).parse().unwrap_or(0)))
        };
        match games.get() {
            games if games.is_empty() => {
                view! { <p class="players">{move || heading.get().players}</p> }.into_any()
            }
            games => {
                let options = games.into_iter().enumerate().map(option).collect_view();
                view! { <select aria-label=say!("study-game") on:change=choose>{options}</select> }
                    .into_any()
            }
        }
    };
    view! { <div class="heading">{players}<small>{move || heading.with(|Heading { result, .. }| result.clone())}</small></div> }
}

fn panel(app: App) -> impl IntoView {
    let panel: Memo<Panel> = part(app, Study::panel);
    let variations = Memo::new(move |_| panel.read().variations.clone());
    let variations = move || {
        let choice = |(label, step)| button("", label, move || app.step(step));
        variations.get().into_iter().map(choice).collect_view()
    };
    let notes = move || {
        panel
            .get()
            .notes
            .into_iter()
            .map(|note| view! { <p class="warning">{note}</p> })
            .collect_view()
    };
    let progress = Memo::new(move |_| panel.read().progress.is_some());
    let progress = move || {
        progress.get().then(|| view! { <progress aria-label=say!("review-progress") value=move || panel.read().progress /> })
    };
    // Counted from the end, so that the main button stays one element and keeps the focus.
    let slot = move |from_end: usize| {
        let step = Memo::new(move |_| panel.read().steps.iter().rev().nth(from_end).cloned());
        let press = move |_| step.get_untracked().into_iter().for_each(|(_, step)| app.step(step));
        view! {
            <button class:main=from_end == 0 hidden=move || step.read().is_none() on:click=press>
                {move || step.get().map(|(label, _)| label)}
            </button>
        }
    };
    view! {
        <div class="panel">
            <div class="words" tabindex="0" role="group" aria-labelledby="panel-headline">
                <h2 id="panel-headline">{move || panel.get().headline}</h2>
                {notes}
                <div class="buttons">{variations}</div>
                <p class="comment">{move || panel.get().text}</p>
            </div>
            <div class="steps">{progress}{[2, 1, 0].map(slot)}</div>
        </div>
    }
}
