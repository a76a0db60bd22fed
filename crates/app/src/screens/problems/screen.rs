//! Connects an attempt to the rest of the site: progress, playback, sound and the next problem.

use std::time::Duration;

use sgf::Tree;
use worker::Answer;

use super::attempt::{Attempt, Phase};
use super::{ProblemInput, Progress, Record, prompt, source};
use crate::context::Context;
use crate::effect::{Effect, Timer};
use crate::history::Position;
use crate::input::Direction;
use crate::logbook::{Card, Logbook};
use crate::route::{ProblemRoute, Route};
use crate::storage::Edit;
use crate::storage::database::Key;

/// Between the moves of a line that plays itself.
const PACE: Duration = Duration::from_millis(700);

pub struct ProblemScreen {
    pub(super) route: ProblemRoute,
    /// Which of a file's problems.
    pub(super) index: usize,
    pub(super) file: Vec<Tree>,
    /// `None` until the problem has been found.
    pub attempt: Option<Attempt>,
    /// The player's rating when the problem opened.
    pub(super) rating: u16,
    /// The number of the timer that plays the next move of a line.
    playback: Option<u32>,
}

impl ProblemScreen {
    pub fn new(route: ProblemRoute, position: &Position) -> Self {
        let index = position.index.unwrap_or(0);
        Self { route, index, file: Vec::new(), attempt: None, rating: 0, playback: None }
    }

    pub fn position(&self) -> Option<Position> {
        self.attempt.as_ref().map(|_| Position { index: Some(self.index), ..Position::default() })
    }

    pub fn poll(&mut self, cx: &mut Context) {
        cx.store.load(&Key::problems());
        if self.attempt.is_none()
            && let Some((attempt, file)) = source::find(&self.route, self.index, cx)
        {
            cx.announce(prompt::announcement(&attempt));
            (self.attempt, self.file) = (Some(attempt), file);
            self.rating = cx.progress().rating();
        }
    }

    pub fn update(&mut self, input: ProblemInput, cx: &mut Context) {
        let has_failed = self.attempt.as_ref().is_some_and(|own| own.phase == Phase::Failed);
        match (input, &self.route) {
            (ProblemInput::Next, ProblemRoute::Shipped(kind, _)) => {
                let next = cx.problems.pick(*kind, &cx.progress(), &mut cx.rng);
                cx.go(Route::Problems(ProblemRoute::Shipped(*kind, next)));
            }
            (ProblemInput::Next, ProblemRoute::Daily(id) | ProblemRoute::Card(id)) => {
                cx.leave_card(id)
            }
            (ProblemInput::Next, _) => self.update(ProblemInput::Choose(self.index + 1), cx),
            (ProblemInput::Choose(index), _) => {
                if let Some(tree) = self.file.get(index) {
                    let attempt = Attempt::new(problems::Exercise::read(tree.clone()));
                    cx.announce(prompt::announcement(&attempt));
                    (self.attempt, self.index, self.playback) = (Some(attempt), index, None);
                }
            }
            // The board shows a refutation, so a tap means nothing more than going back.
            (ProblemInput::Play(_), _) if has_failed => self.update(ProblemInput::TryAgain, cx),
            _ => self.change(cx, |attempt| attempt.apply(input)),
        }
    }

    pub fn take(&mut self, answer: Answer, cx: &mut Context) {
        self.change(cx, |attempt| attempt.take(answer));
    }

    pub fn step(&mut self, direction: Direction, cx: &mut Context) {
        let Some(attempt) = self.attempt.as_mut().filter(|own| own.is_over()) else { return };
        let (shown, last) = (attempt.shown, attempt.game.turns().len());
        attempt.shown = match direction {
            Direction::First => 0,
            Direction::Back | Direction::Up => shown.saturating_sub(1),
            Direction::Forward | Direction::Down => last.min(shown + 1),
            Direction::Last => last,
        };
        self.playback = None;
        cx.announce(text::commentary::position(
            &attempt.game.turns()[..attempt.shown],
            attempt.game.size(),
        ));
        cx.presses.allow_repeat();
    }

    pub fn play_back(&mut self, timer: u32, cx: &mut Context) {
        let Some(attempt) = self.attempt.as_mut().filter(|_| self.playback == Some(timer)) else {
            return;
        };
        // A pass has nothing to show.
        while let Some(&turn) = attempt.game.turns().get(attempt.shown) {
            attempt.shown += 1;
            if turn.play.point().is_some() {
                cx.stone_placed(turn);
                break;
            }
        }
        self.schedule(cx);
    }

    fn schedule(&mut self, cx: &mut Context) {
        let has_more = self.attempt.as_ref().is_some_and(|own| own.shown < own.game.turns().len());
        self.playback = has_more.then(|| cx.rng.u32(..));
        cx.effects
            .extend(self.playback.map(|timer| Effect::StartTimer(Timer::Playback(timer), PACE)));
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Attempt)) {
        let Some(attempt) = &mut self.attempt else { return };
        let (shown, before) = (attempt.shown, prompt::announcement(attempt));
        change(attempt);
        if let Some(&turn) = attempt.game.turns().get(shown).filter(|_| attempt.shown > shown) {
            cx.stone_placed(turn);
        }
        record(attempt, &self.route, cx);
        let after = prompt::announcement(attempt);
        if after != before || attempt.shown != shown {
            cx.announce(after);
            self.schedule(cx);
        }
    }
}

/// Stores a result. One that is only likely does not count against the player.
fn record(attempt: &Attempt, route: &ProblemRoute, cx: &mut Context) {
    let solved = match attempt.phase {
        _ if attempt.is_dead_group => return,
        Phase::Solved => true,
        Phase::Failed if attempt.proved => false,
        Phase::Shown => false,
        _ if !attempt.hint.is_empty() => false,
        _ => return,
    };
    if let ProblemRoute::Card(id) = route {
        return cx.answer_card(id, solved);
    }
    let id = attempt.exercise.id();
    if !solved && !attempt.solution.is_empty() && cx.logbook.card(&id).is_none() {
        cx.log(Logbook::of_cards(vec![Card::of_problem(
            &attempt.exercise,
            &attempt.solution,
            cx.now,
        )]));
    }
    let known = cx.progress().get(&id);
    if known.is_none_or(|known| solved && !known.solved) {
        let first = Record {
            time: cx.now as u64,
            rating: attempt.exercise.rating.filter(|_| attempt.hint.is_empty()),
            first_try: solved,
            solved,
        };
        let record = Record { solved, ..known.unwrap_or(first) };
        cx.store.edit(Key::problems(), Edit::Problems(Progress::of(id, record)));
    }
}
