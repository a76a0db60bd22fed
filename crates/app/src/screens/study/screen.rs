//! Connects a study to the rest of the site: tried moves are stored as they are made.

use text::say;
use worker::Answer;

use super::{Study, StudyInput, StudyView};
use crate::context::{Context, Navigation};
use crate::dialog::Dialog;
use crate::encodings;
use crate::files::KnownFiles;
use crate::input::{Direction, Input};
use crate::route::{ProblemRoute, Route};
use crate::session::{GameSession, Opponent};
use crate::storage::Edit;
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Entry};
use crate::widgets::Button;

pub enum Source {
    /// With its row, which is written again if another tab deletes the game while moves are tried in it.
    Library { id: String, row: Option<Value> },
    /// A link's game, as SGF. It joins the library with the first move that is tried in it.
    Link(String),
}

pub struct StudyScreen {
    pub study: Study,
    pub(super) source: Source,
    /// Whether it is a file with text that another encoding would change.
    pub(super) offers_encodings: bool,
}

impl StudyScreen {
    pub fn update(&mut self, input: StudyInput, cx: &mut Context) {
        if let StudyInput::PlayFromHere(level) = input {
            let opponent = Opponent::Computer { level, color: !self.study.game().to_move() };
            let session =
                GameSession::from_position(cx.new_id(), cx.now, self.study.game(), opponent);
            cx.switch_game(session, None);
            return cx.go(Route::Play);
        }
        match (input, &self.source) {
            (StudyInput::ChooseEncoding, Source::Library { id, .. }) => {
                return cx.dialog = encodings::menu(id, cx).map(Dialog::Encoding);
            }
            (StudyInput::SetEncoding(at), Source::Library { id, .. })
                if encodings::choose(id, at, cx) =>
            {
                return cx.navigation = Some(Navigation::Replace(Route::Stored(id.clone())));
            }
            _ => {}
        }
        let (node, moves) = (self.study.node(), self.study.game().turns().len());
        self.study.apply(input);
        if let Some(&[turn]) = self.study.game().turns().get(moves..) {
            cx.stone_placed(turn);
        }
        if let StudyInput::Play(play) = input {
            if self.study.node() != node {
                self.save_variation(cx);
            }
            if play.point().is_some() {
                cx.presses.allow_repeat();
            }
        }
        cx.announce(self.study.prompt().announcement());
    }

    /// Keeps the game's row up to date, so that `save_variation` sees a deletion in another tab.
    pub fn poll(&self, cx: &mut Context) {
        if let Source::Library { id, .. } = &self.source {
            cx.store.load(&Key::game(id));
        }
    }

    /// A file that sets up a position can also be solved as a problem.
    pub fn view(&self) -> StudyView {
        let (mut view, tree) = (self.study.view(), self.study.tree());
        let is_set_up = ["AB", "AW"].iter().all(|name| tree.info(name).is_some());
        if let Source::Library { id, row: Some(row) } = &self.source
            && is_set_up
            && self.study.depth == 0
            && matches!(format::read_entry(id, row), Ok(Entry::File(_)))
        {
            let route = Route::Problems(ProblemRoute::File(id.clone()));
            view.variations.insert(0, Button::new(say!("problems-solve"), Input::Go(route)));
        }
        if self.offers_encodings && self.study.depth == 0 {
            view.variations.push(Button::new(
                say!("encoding-offer"),
                Input::Study(StudyInput::ChooseEncoding),
            ));
        }
        view
    }

    pub fn step(&mut self, direction: Direction, cx: &mut Context) {
        let input = match direction {
            Direction::First => StudyInput::GoTo(0),
            Direction::Back => StudyInput::GoTo(self.study.depth.saturating_sub(1)),
            Direction::Forward => StudyInput::GoTo(self.study.depth + 1),
            Direction::Last => StudyInput::GoTo(usize::MAX),
            Direction::Up => StudyInput::Sideways { down: false },
            Direction::Down => StudyInput::Sideways { down: true },
        };
        self.update(input, cx);
        cx.presses.allow_repeat();
    }

    pub fn take(&mut self, answer: Answer, cx: &mut Context) {
        let before = self.study.prompt().headline;
        self.study.take(answer);
        let prompt = self.study.prompt();
        if prompt.headline != before {
            cx.announce(prompt.announcement());
        }
    }

    fn save_variation(&self, cx: &mut Context) {
        let id = match &self.source {
            Source::Library { id, row } => {
                if let (None, Some(row)) = (cx.store.get(&Key::game(id)), row) {
                    cx.store.edit(Key::game(id), Edit::PutIfMissing(row.clone()));
                }
                id.clone()
            }
            Source::Link(sgf) => KnownFiles::of(cx).add(sgf.clone(), None, cx).0,
        };
        cx.store.edit(Key::variations(&id), Edit::AddVariations(vec![self.study.variation()]));
    }
}
