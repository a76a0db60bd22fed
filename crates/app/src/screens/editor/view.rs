//! What the editor shows around its board.

use rules::{Color, RuleSet, Size};
use text::{commentary, say};

use super::{Editor, EditorInput};
use crate::dialog::{Dialog, DialogInput, DialogView, EntryKind, Field, Layout, Page};
use crate::input::Input;
use crate::route::{Route, Start};
use crate::widgets::{Button, Choice, Prompt, Tone};

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    /// The board's size, the rules and the komi.
    pub terms: String,
    pub options: Button,
    /// What a tap places.
    pub tools: Field,
    pub undo: Button,
    pub to_move: Field,
    pub buttons: Vec<Button>,
}

fn choice(label: String, is_chosen: bool, input: EditorInput) -> Choice {
    Choice::new(label, is_chosen, Input::Editor(input))
}

fn open(dialog: Dialog) -> Input {
    Input::Dialog(DialogInput::Open(dialog))
}

impl Editor {
    pub fn prompt(&self) -> Prompt {
        match self.smothered().is_empty() {
            true => Prompt::plain(say!("editor"), say!("editor-advice")),
            false => {
                Prompt::new((say!("editor-smothered"), say!("editor-smothered-advice")), Tone::Bad)
            }
        }
    }

    pub fn view(&self) -> EditorView {
        let (game, is_valid) = (self.game(), self.smothered().is_empty());
        let tool = |color: Option<Color>| {
            let label = color.map_or_else(
                || say!("editor-erase"),
                |color| say!("color-name", color = color.name()),
            );
            choice(label, color == self.color, EditorInput::Choose(color))
        };
        let to_move = |color: Color| {
            choice(
                say!("puzzle", color = color.name()),
                color == game.to_move(),
                EditorInput::ToMove(color),
            )
        };
        let go =
            |label, start| Button::new(say!(label), Input::Go(Route::Shared(self.link(), start)));
        let buttons = [
            go("who-lives", Start::WhoLives).enabled_if(!game.board().occupied().is_empty()),
            Button::new(say!("play-from-here"), open(Dialog::PlayFromHere(game.to_move()))),
            go("analyse", Start::Analysis).main_if(true),
        ];
        EditorView {
            terms: format!(
                "{} · {}",
                say!("size-name", size = game.size().lines()),
                commentary::terms(&game)
            ),
            options: Button::new(say!("editor-options"), open(Dialog::OfScreen(Page::Details))),
            tools: Field::radios(
                say!("editor-tool"),
                Layout::Row,
                [Some(Color::Black), Some(Color::White), None].map(tool),
            ),
            undo: Button::new(say!("undo-edit"), Input::Editor(EditorInput::Undo))
                .enabled_if(!self.earlier.is_empty()),
            to_move: Field::radios(say!("editor-to-move"), Layout::Row, Color::BOTH.map(to_move)),
            buttons: buttons.map(|button| button.enabled_if(is_valid)).into(),
        }
    }

    pub fn dialog(&self) -> DialogView {
        let size = |size: Size| {
            choice(
                say!("size-name", size = size.lines()),
                size == self.setup.size,
                EditorInput::Size(size),
            )
        };
        let rules = |rules: RuleSet| {
            choice(
                commentary::rules(rules.rules()),
                rules == self.setup.rules.name,
                EditorInput::Rules(rules),
            )
        };
        let sizes = (2..=19).filter_map(|lines| Size::try_from(lines).ok());
        let fields = vec![
            Field::Select {
                label: say!("board-size"),
                note: None,
                choices: sizes.map(size).collect(),
            },
            Field::Select {
                label: say!("rules"),
                note: None,
                choices: RuleSet::ALL.map(rules).into(),
            },
            Field::Entry {
                label: say!("komi"),
                kind: EntryKind::KOMI,
                value: self.setup.komi.to_string(),
                input: Input::Editor(EditorInput::Komi(String::new())),
            },
            Field::Buttons(vec![
                Button::new(say!("editor-clear"), Input::Editor(EditorInput::Clear))
                    .closing_dialog(),
            ]),
        ];
        DialogView::plain(say!("editor-options"), fields)
    }
}
