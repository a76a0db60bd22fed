//! The game page. Its parts keep their place and size in every phase.

use leptos::prelude::*;
use rules::Color;
use table::{narration, say};

use super::cards::card;
use super::controls::controls;
use crate::app::{App, Dialog, Page};
use crate::board;
use crate::gesture::Gestures;

/// Three sliders.
const SETTINGS_ICON: &str = "M3 6h8m4 0h6M3 12h2m4 0h12M3 18h11m4 0h3M13 3.5v5M7 9.5v5M16 15.5v5";

pub fn game(app: App, gestures: Gestures) -> impl IntoView {
    let prompt = Memo::new(move |_| narration::prompt(&app.table.read()));
    let advice = move || app.suggestion().map_or(prompt.get().advice, |(_, (words, _))| words);
    let is_over = move || app.table.read().is_over();
    let open = move |dialog| move |_| app.dialog.set(Some(dialog));
    view! {
        <main class="game">
            <header>
                <h1>{say!("app-name")}</h1>
                <button class="quiet" on:click=open(Dialog::NewGame)>{say!("new-game")}</button>
                <a class="button quiet" href=Page::Help.fragment()>{say!("how-to-play")}</a>
                <button class="quiet icon" aria-label=say!("settings") title=say!("settings") on:click=open(Dialog::Settings)>
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=SETTINGS_ICON /></svg>
                </button>
            </header>
            <div class="cards">{Color::BOTH.map(|color| card(app, color))}</div>
            <div class="stage">{board::playable(app, gestures)}</div>
            <div class="prompt" class:refusal=move || prompt.read().is_refusal class:result=is_over>
                <h2>{move || prompt.read().headline.clone()}</h2>
                <p>{advice}</p>
            </div>
            {controls(app)}
        </main>
    }
}
