//! What each dialog shows.

use text::say;
use worker::Level;

use super::{Dialog, DialogInput, EncodingMenu, Field, Layout, new_game, settings};
use crate::context::Context;
use crate::encodings::ENCODINGS;
use crate::input::{Input, ShareFormat};
use crate::route::Route;
use crate::screens::play::PlayInput;
use crate::screens::study::StudyInput;
use crate::session::{Action, Aids, GameSession};
use crate::widgets::{Button, Choice};

#[derive(Clone, Debug, PartialEq)]
pub struct DialogView {
    pub title: String,
    pub fields: Vec<Field>,
    /// One that closes the dialog, and perhaps one that acts.
    pub buttons: Vec<Button>,
}

fn choose(label: String, input: Input) -> Button {
    Button::new(label, input).closing_dialog()
}

fn act(action: Action) -> Input {
    Input::Play(PlayInput::Act(action))
}

impl DialogView {
    fn new(title: String, fields: Vec<Field>, close: String, main: Option<Button>) -> Self {
        let close = Button::new(close, Input::Dialog(DialogInput::Close));
        let buttons = [close].into_iter().chain(main.map(|main| main.main_if(true))).collect();
        Self { title, fields, buttons }
    }

    pub(crate) fn plain(title: String, fields: Vec<Field>) -> Self {
        Self::new(title, fields, say!("close"), None)
    }

    fn question(title: String, detail: String, yes: Button) -> Self {
        Self::new(title, vec![Field::Text(detail)], say!("keep-playing"), Some(yes))
    }

    pub(crate) fn of(dialog: &Dialog, cx: &Context) -> Option<Self> {
        let session = cx.session();
        Some(match *dialog {
            Dialog::OfScreen(_) => return None,
            Dialog::Term(term) => {
                let fields =
                    vec![Field::Diagram(Box::new(term.diagram())), Field::Text(term.meaning())];
                Self::plain(term.title(), fields)
            }
            Dialog::NewGame(form) => {
                let start =
                    choose(say!("start-game"), Input::Dialog(DialogInput::SubmitNewGame(form)));
                Self::new(say!("new-game"), new_game::fields(form, cx), say!("cancel"), Some(start))
            }
            Dialog::Settings => Self::plain(say!("settings"), settings::fields(cx)),
            Dialog::Tools => Self::plain(say!("tools"), tools(session)),
            Dialog::Share => {
                let formats = [
                    ("save-sgf", ShareFormat::Sgf),
                    ("copy-link", ShareFormat::Link),
                    ("save-picture", ShareFormat::Picture),
                ];
                let buttons =
                    formats.map(|(label, format)| choose(say!(label), Input::Share(format)));
                Self::plain(
                    say!("save-and-share"),
                    vec![Field::Buttons(buttons.into()), Field::Note(say!("share-note"))],
                )
            }
            Dialog::PlayFromHere(color) => {
                let level = |level: Level| {
                    choose(say!("level", level = level.to_string()), Input::PlayFromHere(level))
                };
                let note = Field::Text(say!("play-from-here-note", color = color.name()));
                Self::plain(
                    say!("play-from-here"),
                    vec![note, Field::Buttons(Level::NAMED.map(level).into())],
                )
            }
            Dialog::Link(ref link) => {
                Self::plain(say!("link-not-copied"), vec![Field::Link(link.clone())])
            }
            Dialog::Encoding(ref menu) => {
                let choice = |(at, (name, preview)): (usize, (&str, &String))| {
                    let edited =
                        Dialog::Encoding(EncodingMenu { chosen: Some(at), ..menu.clone() });
                    Choice::new(
                        preview.clone(),
                        menu.chosen == Some(at),
                        Input::Dialog(DialogInput::Open(edited)),
                    )
                    .with_note(name.to_owned())
                };
                let choices = ENCODINGS.into_iter().zip(&menu.previews).enumerate().map(choice);
                let radios = Field::radios(say!("encoding-note"), Layout::Column, choices);
                let input = Input::Study(StudyInput::SetEncoding(menu.chosen.unwrap_or(0)));
                let apply = choose(say!("confirm"), input).enabled_if(menu.chosen.is_some());
                Self::new(say!("encoding"), vec![radios], say!("cancel"), Some(apply))
            }
            Dialog::AskPass => Self::question(
                say!("ask-pass"),
                say!("ask-pass-detail"),
                choose(say!("ask-pass-yes"), act(Action::Pass)),
            ),
            Dialog::AskResign => {
                let who =
                    session.setup().computer().map_or(session.game().to_move().name(), |_| "you");
                let resign = choose(say!("resign"), act(Action::Resign));
                Self::question(say!("ask-resign"), say!("ask-resign-detail", who = who), resign)
            }
            Dialog::AskReplace(setup) => {
                let start =
                    choose(say!("ask-replace-yes"), Input::Dialog(DialogInput::StartGame(setup)));
                Self::question(say!("ask-replace"), say!("ask-replace-detail"), start)
            }
        })
    }
}

fn tools(session: &GameSession) -> Vec<Field> {
    let ask = |(label, action)| choose(say!(label), act(action)).enabled_if(session.offers(action));
    let aids @ Aids { liberties, coach } = session.aids();
    let aid = |label: &str, is_on, toggled| {
        Choice::new(say!(label), is_on, act(Action::SetAids(toggled)))
            .with_note(say!(&format!("{label}-note")))
    };
    vec![
        Field::Buttons([("hint", Action::Hint), ("estimate", Action::AskEstimate)].map(ask).into()),
        Field::Buttons(vec![
            Button::new(say!("analysis-board"), Input::Go(Route::Stored(session.id.clone())))
                .enabled_if(!session.is_blank()),
        ]),
        Field::Checkboxes(vec![aid(
            "aid-liberties",
            liberties,
            Aids { liberties: !liberties, ..aids },
        )]),
        Field::Checkboxes(vec![aid("aid-coach", coach, Aids { coach: !coach, ..aids })]),
        Field::Note(say!("help-note")),
    ]
}
