//! The game page. Its parts keep their place and size in every phase.

use leptos::prelude::*;
use rules::{Color, Move};
use table::lesson::Topic;
use table::{Picture, narration, say};

use super::cards::card;
use super::controls::controls;
use super::icons;
use crate::app::{App, Dialog};
use crate::board::{self, Play};
use crate::gesture::Gestures;
use crate::route::Route;

fn play(app: App) -> Play {
    let ghost = move |point| {
        let (table, color) = (app.table.read(), app.table.read().game().to_move());
        (table.awaits_person() && table.game().check(color, Move::Place(point)).is_ok())
            .then_some(color)
    };
    let tap = move |(point, pointer)| {
        let second_tap = app.settings.read_untracked().second_tap;
        app.act(app.table.with_untracked(|table| table.tap(point, pointer, second_tap)))
    };
    let picture = Memo::new(move |_| {
        let (table, mut picture) = (app.table.read(), Picture::of_table(&app.table.read()));
        if app.settings.read().move_numbers && table.score().is_none() {
            picture.number_moves(table.game().turns());
        }
        picture
    });
    Play {
        picture,
        ghost: Callback::new(ghost),
        tap: Callback::new(tap),
        pass: Callback::new(move |()| app.pass()),
    }
}

pub fn game(app: App, gestures: Gestures) -> impl IntoView {
    let prompt = Memo::new(move |_| narration::prompt(&app.table.read()));
    let advice = move || app.suggestion().map_or(prompt.get().advice, |(_, (words, _))| words);
    let is_over = move || app.table.read().is_over();
    let is_new =
        move || app.settings.read().is_newcomer() && app.table.read().game().turns().is_empty();
    let first_lesson = Topic::all().next().map(|topic| Route::Lesson(topic).fragment());
    let open = move |dialog| move |_| app.dialog.set(Some(dialog));
    view! {
        <main class="game">
            <header>
                <h1 tabindex="-1">{say!("app-name")}</h1>
                <button class="quiet" on:click=open(Dialog::NewGame)>{say!("new-game")}</button>
                <a class="button quiet" href=Route::Help.fragment()>{say!("how-to-play")}</a>
                {icons::button("quiet", icons::FOLDER, say!("library"), || Route::Library.visit())}
                {icons::button("quiet", icons::SLIDERS, say!("settings"), move || app.dialog.set(Some(Dialog::Settings)))}
            </header>
            <div class="cards">{Color::BOTH.map(|color| card(app, color))}</div>
            {board::playable(play(app), gestures)}
            <div class="prompt" class:refusal=move || prompt.read().is_refusal class:result=is_over>
                <h2>{move || prompt.read().headline.clone()}</h2>
                <p>{advice}</p>
                <a href=first_lesson hidden=move || !is_new()>{say!("lessons-offer")}</a>
            </div>
            {controls(app)}
        </main>
    }
}
