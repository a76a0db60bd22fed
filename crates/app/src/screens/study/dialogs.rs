//! A study's own dialogs. Their fields change the record as they are typed in.

use rules::{Color, Move, RuleSet};
use text::{commentary, say};

use super::buttons::{button, open};
use super::{Study, StudyInput};
use crate::dialog::{DialogView, EntryKind, Field, Page};
use crate::input::Input;
use crate::route::Route;
use crate::screens::editor::Editor;
use crate::widgets::{Button, Choice};

const DETAILS: [&str; 8] = ["PB", "BR", "PW", "WR", "EV", "DT", "PC", "RE"];

fn entry(label: String, kind: EntryKind, name: &'static str, value: Option<String>) -> Field {
    let input = Input::Study(StudyInput::SetText(name, String::new()));
    Field::Entry { label, kind, value: value.unwrap_or_default(), input }
}

impl Study {
    pub fn dialog(&self, page: Page) -> DialogView {
        let (title, fields) = match page {
            Page::Menu => (say!("more"), vec![Field::Buttons(self.menu())]),
            Page::Player => (say!("which-side"), vec![Field::Buttons(self.sides())]),
            Page::Comment => {
                let (game, comment) = (self.game(), self.tree()[self.node()].text("C"));
                let label = commentary::position(game.turns(), game.size());
                (say!("comment"), vec![entry(label, EntryKind::Paragraphs, "C", comment)])
            }
            Page::Details => (say!("details"), self.details()),
        };
        DialogView::plain(title, fields)
    }

    fn menu(&self) -> Vec<Button> {
        let editor = Input::Go(Route::Editor(Editor::link_to(self.game())));
        let acts = [
            button("who-lives", StudyInput::WhoLives),
            Button::new(say!("editor-from-here"), editor),
            button("try-pass", StudyInput::Play(Move::Pass)),
        ];
        let sides = self.review_of_line().map(|_| open("review-again", Page::Player));
        let pages = [open("comment", Page::Comment), open("details", Page::Details)]
            .into_iter()
            .chain(sides);
        acts.map(Button::closing_dialog).into_iter().chain(pages).collect()
    }

    fn sides(&self) -> Vec<Button> {
        let side = |color: Color| {
            let name = self.tree().info(&format!("P{}", color.letter())).map(|_| {
                commentary::player_names(self.tree())[usize::from(color == Color::White)].clone()
            });
            let color_name = say!("color-name", color = color.name());
            let label = name.map_or(color_name.clone(), |name| format!("{color_name}: {name}"));
            Button::new(label, Input::Study(StudyInput::ReviewAs(Some(color))))
        };
        let both = button("both-sides", StudyInput::ReviewAs(None));
        Color::BOTH.map(side).into_iter().chain([both]).map(Button::closing_dialog).collect()
    }

    fn details(&self) -> Vec<Field> {
        let text = |name| {
            entry(say!("detail", name = name), EntryKind::Line, name, self.tree().info(name))
        };
        let rules = |rules: RuleSet| {
            let input = Input::Study(StudyInput::SetText("RU", rules.rules().to_string()));
            Choice::new(commentary::rules(rules.rules()), rules == self.game().rules().name, input)
        };
        let terms = [
            Field::Select {
                label: say!("rules"),
                note: None,
                choices: RuleSet::ALL.map(rules).into(),
            },
            entry(say!("komi"), EntryKind::KOMI, "KM", Some(self.game().komi().to_string())),
        ];
        DETAILS.map(text).into_iter().chain(terms).collect()
    }
}
