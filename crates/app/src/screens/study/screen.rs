//! Connects a study to the rest of the site: what is added to it is stored at once, and what another
//! tab adds shows here.

use text::say;
use worker::Answer;

use super::state::{Focus, Reviewed};
use super::{Study, StudyInput, StudyView};
use crate::context::{Context, Navigation};
use crate::dialog::{Dialog, Page};
use crate::effect::{Effect, Timer};
use crate::encodings;
use crate::files::KnownFiles;
use crate::input::{Direction, Input};
use crate::logbook::{Card, Logbook};
use crate::route::{ProblemRoute, Route};
use crate::storage::Edit;
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Entry};
use crate::widgets::Button;

pub enum Source {
    /// With its row, which is written again if another tab deletes the game while it is studied here.
    Library { id: String, row: Option<Value> },
    /// A link's game, as SGF. It joins the library once something is added to it.
    Link(String),
}

pub struct StudyScreen {
    pub study: Study,
    pub(super) source: Source,
    /// Whether it is a file with text that another encoding would change.
    offers_encodings: bool,
    /// Whether it is a file that sets up a position, and so can be solved as a problem.
    is_problem: bool,
    /// The annotations' row, as the study last took it in or changed it.
    annotations: Option<Value>,
    /// The number of the timer for the next move of a line.
    playback: Option<u32>,
}

impl StudyScreen {
    pub(super) fn new(
        study: Study,
        source: Source,
        offers_encodings: bool,
        cx: &mut Context,
    ) -> Self {
        let is_set_up = ["AB", "AW"].iter().all(|name| study.tree().info(name).is_some());
        let is_problem = is_set_up
            && matches!(&source, Source::Library { id, row: Some(row) } if matches!(format::read_entry(id, row), Ok(Entry::File(_))));
        let mut screen =
            Self { study, source, offers_encodings, is_problem, annotations: None, playback: None };
        screen.poll(cx);
        // The annotations may have changed the main line.
        screen.study.choose_game(0);
        screen
    }

    pub fn update(&mut self, input: StudyInput, cx: &mut Context) {
        let (moves, is_typing) =
            (self.study.game().turns().len(), matches!(input, StudyInput::SetText(..)));
        if matches!(input, StudyInput::Play(play) if play.point().is_some())
            || matches!(input, StudyInput::Undo | StudyInput::Redo | StudyInput::GoToCell(..))
        {
            cx.presses.allow_repeat();
        }
        self.study.outline.set_time(cx.now);
        match (input, &self.source) {
            (StudyInput::ChooseEncoding, Source::Library { id, .. }) => {
                return cx.dialog = encodings::menu(id, cx).map(Dialog::Encoding);
            }
            (StudyInput::SetEncoding(at), Source::Library { id, .. }) => {
                if encodings::choose(id, at, cx) {
                    cx.navigation = Some(Navigation::Replace(Route::Stored(id.clone())));
                }
            }
            (StudyInput::Delete, _) if self.study.lines().is_played(self.study.node()) => {
                return cx.toast(say!("delete-refused"));
            }
            (StudyInput::Review, _) => {
                if !self.study.review() {
                    return cx.dialog = Some(Dialog::OfScreen(Page::Player));
                }
            }
            (input, _) => self.study.apply(input),
        }
        if let Some(&[turn]) = self.study.game().turns().get(moves..) {
            cx.stone_placed(turn);
        }
        self.save(cx);
        self.start_playback(cx);
        if !is_typing {
            cx.announce(self.study.announcement());
        }
    }

    /// Also keeps the game's row up to date, so that `save` sees a deletion in another tab.
    pub fn poll(&mut self, cx: &mut Context) {
        let Source::Library { id, .. } = &self.source else { return };
        cx.store.load(&Key::game(id));
        cx.store.load(&Key::variations(id));
        let row = cx.store.get(&Key::variations(id));
        if row != self.annotations {
            let stored = row.as_ref().and_then(|row| format::read_annotations(row).ok());
            stored.into_iter().for_each(|stored| self.study.absorb(stored));
            self.annotations = row;
        }
    }

    pub fn view(&self) -> StudyView {
        let mut view = self.study.view();
        let is_at_start = self.study.depth == 0 && matches!(self.study.focus, Focus::Record);
        if let Source::Library { id, .. } = &self.source
            && self.is_problem
            && is_at_start
        {
            let route = Route::Problems(ProblemRoute::File(id.clone()));
            view.variations.insert(0, Button::new(say!("problems-solve"), Input::Go(route)));
        }
        if self.offers_encodings && is_at_start {
            view.variations.push(Button::new(
                say!("encoding-offer"),
                Input::Study(StudyInput::ChooseEncoding),
            ));
        }
        view
    }

    pub fn step(&mut self, direction: Direction, cx: &mut Context) {
        let input = match direction {
            Direction::First => {
                self.study.apply(StudyInput::MainLine);
                StudyInput::GoTo(0)
            }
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
        let news =
            |study: &Study| (study.prompt().headline, study.findings().map(|own| own.is_final));
        let before = news(&self.study);
        self.study.outline.set_time(cx.now);
        self.study.take(answer, cx.timekeeper.is_page_hidden);
        if news(&self.study) != before {
            let suggestions =
                self.study.suggestion_buttons().into_iter().map(|button| button.label);
            cx.announcements.extend([self.study.announcement()].into_iter().chain(suggestions));
        }
        self.save(cx);
        self.make_cards(cx);
        let session = cx.session();
        if matches!(&self.source, Source::Library { id, .. } if *id == session.id)
            && !session.is_over()
            && !session.was_helped
            && !cx.game.is_outdated(&mut cx.store)
        {
            cx.change_game(|session| session.was_helped = true);
        }
    }

    /// The player's own mistakes become cards, once their review is complete.
    fn make_cards(&self, cx: &mut Context) {
        let Some(Reviewed { review, mistakes, .. }) = &self.study.reviewed else { return };
        let explained = if let Focus::Mistake(exercise) = &self.study.focus {
            Some(&exercise.mistake)
        } else {
            None
        };
        let own = mistakes
            .iter()
            .chain(explained)
            .filter(|_| review.is_complete() && review.player().is_some());
        let game = review.game();
        let new =
            own.filter(|mistake| cx.logbook.card(&Card::id_of_mistake(game, mistake)).is_none());
        let cards: Vec<_> = new.map(|mistake| Card::of_mistake(game, mistake, cx.now)).collect();
        if !cards.is_empty() {
            cx.log(Logbook::of_cards(cards));
        }
    }

    fn start_playback(&mut self, cx: &mut Context) {
        let pause =
            if let Focus::Mistake(exercise) = &self.study.focus { exercise.pause() } else { None };
        self.playback = pause.map(|pause| {
            let timer = cx.rng.u32(..);
            cx.effects.push(Effect::StartTimer(Timer::Playback(timer), pause));
            timer
        });
    }

    pub fn play_back(&mut self, timer: u32, cx: &mut Context) {
        let before = self.study.prompt();
        if let Focus::Mistake(exercise) = &mut self.study.focus
            && self.playback == Some(timer)
        {
            exercise.advance();
            self.start_playback(cx);
            cx.announcements
                .extend((self.study.prompt() != before).then(|| self.study.announcement()));
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let Some(unsaved) = self.study.outline.take_unsaved() else { return };
        if let Source::Link(sgf) = &self.source {
            let (id, _) = KnownFiles::of(cx).add(sgf.clone(), None, cx);
            self.source = Source::Library { row: cx.store.get(&Key::game(&id)), id };
        }
        let Source::Library { id, row } = &self.source else { return };
        if let (None, Some(row)) = (cx.store.get(&Key::game(id)), row) {
            cx.store.edit(Key::game(id), Edit::PutIfMissing(row.clone()));
        }
        cx.store.edit(Key::variations(id), Edit::Annotate(unsaved));
        self.annotations = cx.store.get(&Key::variations(id));
    }
}
