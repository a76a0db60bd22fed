//! Today's set: the cards that are due, with new problems among them. It follows from what is stored,
//! so it is the same after a reload and in another tab.

use problems::Kind;
use text::say;

use crate::context::Context;
use crate::logbook::Card;
use crate::route::{ProblemRoute, Route};

const MOST_CARDS: usize = 10;
/// New problems fill the set up to `LEAST_ITEMS`, and are never fewer than `LEAST_PROBLEMS`.
const LEAST_ITEMS: usize = 5;
const LEAST_PROBLEMS: usize = 3;
/// The kinds to work on are those of this many of the latest cards.
const RECENT_CARDS: usize = 20;

pub struct DailySet {
    /// What is done and what is left, of the cards and of the new problems.
    cards: (usize, Vec<Route>),
    problems: (usize, usize),
}

/// The kinds of problem that practise what a card got wrong.
fn kinds_for(card: &Card) -> Vec<Kind> {
    match &card.kind[..] {
        name if !card.is_mistake => Kind::parse(name).into_iter().collect(),
        "atari" => vec![Kind::Capture, Kind::Escape, Kind::Ladder, Kind::Net],
        "life" | "weak-groups" => vec![Kind::Live, Kind::Kill],
        "cuts" => vec![Kind::Cut, Kind::Connect],
        _ => Vec::new(),
    }
}

impl DailySet {
    pub fn of(cx: &Context) -> Self {
        let is_today = |time: u64| cx.is_today(time);
        let is_done = |card: &&Card| {
            card.answers.last().is_some_and(|own| is_today(own.0))
                || cx.skipped_cards.contains(&card.id) && card.is_due(cx.now)
        };
        let (done, rest): (Vec<_>, Vec<_>) = cx.logbook.cards.iter().partition(is_done);
        let route = |card: &Card| match card.is_mistake {
            true => Route::Practice(Some(card.id.clone())),
            false => Route::Problems(ProblemRoute::Card(card.id.clone())),
        };
        let was_just_failed = |card: &Card| !card.is_mistake && is_today(card.time);
        let due =
            rest.into_iter().rev().filter(|card| card.is_due(cx.now) && !was_just_failed(card));
        let due: Vec<_> = due.take(MOST_CARDS.saturating_sub(done.len())).map(route).collect();
        let wanted = LEAST_ITEMS.saturating_sub(done.len() + due.len()).max(LEAST_PROBLEMS);
        let progress = cx.progress();
        let tried = progress.records().filter(|own| is_today(own.time)).count().min(wanted);
        // Without the collection, as offline before its first download, the cards are the whole set.
        let left = if cx.problems.is_exhausted(&progress) { 0 } else { wanted - tried };
        Self { cards: (done.len(), due), problems: (tried, left) }
    }

    pub fn done(&self) -> usize {
        self.cards.0 + self.problems.0
    }

    pub fn left(&self) -> usize {
        self.cards.1.len() + self.problems.1
    }

    /// Such as "2 of 8 done".
    pub fn place(&self) -> String {
        say!("practice-place", done = self.done(), all = self.done() + self.left())
    }

    /// A new problem follows every two cards. Returns `None` while the problems are downloading.
    pub fn next(mut self, cx: &mut Context) -> Option<Route> {
        let wants_problem = self.problems.1 > 0 && self.cards.0 >= 2 * (self.problems.0 + 1);
        if !self.cards.1.is_empty() && !wants_problem {
            return Some(self.cards.1.swap_remove(0));
        }
        if self.problems.1 == 0 {
            return Some(Route::Progress);
        }
        if !cx.problems.load(&mut cx.effects) {
            return None;
        }
        let recent = cx.logbook.cards.iter().rev().take(RECENT_CARDS);
        let kind = cx.rng.choice(recent.flat_map(kinds_for).collect::<Vec<_>>());
        let id = cx.problems.pick_new(kind, &cx.progress(), &mut cx.rng)?;
        Some(Route::Problems(ProblemRoute::Daily(id)))
    }
}
