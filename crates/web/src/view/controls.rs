//! The buttons under the board. They stay the same elements in every phase, so that neither
//! the layout nor the keyboard's focus jumps.

use leptos::prelude::*;
use table::{Action, Phase, Setup, say};

use super::icons;
use crate::app::{App, Dialog};
use crate::route::Route;

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Act(Action),
    Start(Setup),
    Rematch,
    Review,
}

/// Each button's label and what it does. The last is the main one.
fn slots(app: App) -> [Option<(String, Control)>; 3] {
    let table = app.table.read();
    let act = |label, action| Some((say!(label), Control::Act(action)));
    let undo = act("undo", Action::Undo);
    match table.phase() {
        _ if table.offers(Action::KeepMove) => {
            [None, act("keep-move", Action::KeepMove), act("take-back", Action::Undo)]
        }
        Phase::Playing => [undo, act("resign", Action::Resign), act("pass", Action::Pass)],
        Phase::Estimating | Phase::Scoring { .. } => {
            [undo, act("play-it-out", Action::PlayItOut), act("confirm", Action::Confirm)]
        }
        Phase::Over(_) => {
            let play_on = act("play-on", Action::PlayOn).filter(|_| table.offers(Action::PlayOn));
            let next = app.suggestion().map(|(setup, (_, label))| (label, Control::Start(setup)));
            let review = Some((say!("review"), Control::Review))
                .filter(|_| !table.game().turns().is_empty());
            [next.or(play_on), review, Some((say!("rematch"), Control::Rematch))]
        }
    }
}

pub fn controls(app: App) -> impl IntoView {
    let button = move |at: usize| {
        let slot = Memo::new(move |_| slots(app)[at].clone());
        let offered = move || {
            slot.get().map(|(_, control)| control).filter(|control| match *control {
                Control::Act(action) => app.table.read().offers(action),
                _ => true,
            })
        };
        let press = move |event: web_sys::MouseEvent| match untrack(offered) {
            // A double click on Confirm must not go on to start a rematch.
            Some(Control::Start(_) | Control::Rematch) if event.detail() > 1 => {}
            Some(Control::Rematch) => app.rematch(),
            Some(Control::Review) => Route::Review(app.table.read_untracked().id.clone()).visit(),
            Some(Control::Start(setup)) => app.start_game(setup),
            Some(Control::Act(Action::Pass)) => app.pass(),
            Some(Control::Act(Action::Resign)) => app.dialog.set(Some(Dialog::AskResign)),
            Some(Control::Act(action)) => app.act(action),
            None => {}
        };
        view! {
            <button
                class:main=at == 2
                class:absent=move || slot.read().is_none()
                aria-disabled=move || offered().is_none().then_some("true")
                on:click=press
            >
                {move || slot.get().map(|(label, _)| label)}
            </button>
        }
    };
    let tools =
        icons::button("", icons::BULB, say!("tools"), move || app.dialog.set(Some(Dialog::Tools)));
    view! { <div class="controls">{tools}{[0, 1, 2].map(button)}</div> }
}
