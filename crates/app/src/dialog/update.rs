//! Acts on a dialog's inputs.

use super::{Dialog, DialogInput};
use crate::context::Context;
use crate::route::Route;
use crate::session::{Action, Choices, Setup};
use crate::settings::Setting;

pub fn update(input: DialogInput, cx: &mut Context) {
    match input {
        DialogInput::Open(dialog) => cx.dialog = Some(dialog),
        DialogInput::Close => {
            if cx.dialog.take() == Some(Dialog::Settings) {
                cx.network.fault = None;
            }
        }
        DialogInput::EditNewGame(edited) => {
            if let Some(Dialog::NewGame(choices)) = &mut cx.dialog {
                let handicap = edited.handicap.min(Setup::most_handicap(edited.size));
                *choices = Choices { handicap, ..edited };
            }
        }
        DialogInput::Type(number, text) => {
            if let Some(Dialog::NewGame(choices)) = &mut cx.dialog {
                number.set(&text, choices);
            }
        }
        DialogInput::SubmitNewGame(choices) => {
            cx.set(Setting::NewGame(choices));
            let setup = cx.setup(choices);
            cx.start_game(setup);
        }
        DialogInput::StartGame(setup) => cx.start_game(setup),
        DialogInput::PlayGame(setup) => {
            cx.go(Route::Play);
            cx.offer_game(setup);
        }
        DialogInput::Set(Setting::Language(choice)) => cx.i18n.choose(choice),
        DialogInput::Set(change) => cx.set(change),
        DialogInput::LoadNetwork(file) => {
            cx.network.choose(file.handle, file.bytes, &mut cx.engine, &mut cx.effects)
        }
        DialogInput::RemoveNetwork => {
            cx.network.remove(&mut cx.store, &mut cx.engine, &mut cx.effects)
        }
    }
}

/// Closes a dialog about the game once the game has moved past it.
pub fn close_if_outdated(cx: &mut Context) {
    let session = &cx.game.session;
    cx.dialog.take_if(|dialog| match dialog {
        Dialog::AskPass => !session.offers(Action::Pass),
        Dialog::AskResign => !session.offers(Action::Resign),
        Dialog::Tools => session.is_over(),
        _ => false,
    });
}
