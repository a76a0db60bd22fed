//! The three buttons under the board. They stay the same elements in every phase, so that neither
//! the layout nor the keyboard's focus jumps.

use leptos::prelude::*;
use table::{Action, Phase, Table, say};

use crate::app::{App, Dialog};

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Act(Action),
    /// The action waits for a yes in this dialog.
    Ask(Action, Dialog),
    Rematch,
}

/// Each button's message and what it does. The last is the main one.
fn slots(table: &Table) -> [Option<(&'static str, Control)>; 3] {
    let act = |label, action| Some((label, Control::Act(action)));
    let undo = act("undo", Action::Undo);
    match table.phase() {
        Phase::Playing => {
            let pass = match table.pass_needs_asking() {
                true => Control::Ask(Action::Pass, Dialog::AskPass),
                false => Control::Act(Action::Pass),
            };
            [
                undo,
                Some(("resign", Control::Ask(Action::Resign, Dialog::AskResign))),
                Some(("pass", pass)),
            ]
        }
        Phase::Estimating | Phase::Scoring { .. } => {
            [undo, act("play-it-out", Action::PlayItOut), act("confirm", Action::Confirm)]
        }
        Phase::Over(_) => {
            let play_on = act("play-on", Action::PlayOn).filter(|_| table.offers(Action::PlayOn));
            [None, play_on, Some(("rematch", Control::Rematch))]
        }
    }
}

pub fn controls(app: App) -> impl IntoView {
    let button = move |at: usize| {
        let slot = Memo::new(move |_| slots(&app.table.read())[at]);
        let offered = move || {
            slot.get().map(|(_, control)| control).filter(|control| match *control {
                Control::Act(action) | Control::Ask(action, _) => app.table.read().offers(action),
                Control::Rematch => true,
            })
        };
        let press = move |event: web_sys::MouseEvent| match untrack(offered) {
            // A double click on Confirm must not go on to start a rematch.
            Some(Control::Rematch) if event.detail() > 1 => {}
            Some(Control::Rematch) => app.start_game(app.table.with_untracked(Table::setup)),
            Some(Control::Act(action)) => app.act(action),
            Some(Control::Ask(_, dialog)) => app.dialog.set(Some(dialog)),
            None => {}
        };
        view! {
            <button
                class:main=at == 2
                class:absent=move || slot.read().is_none()
                aria-disabled=move || offered().is_none().then_some("true")
                on:click=press
            >
                {move || slot.get().map(|(label, _)| say!(label))}
            </button>
        }
    };
    view! { <div class="controls">{[0, 1, 2].map(button)}</div> }
}
