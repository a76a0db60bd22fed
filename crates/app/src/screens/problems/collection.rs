//! The shipped problems, which are fetched when they are first wanted.

use std::time::Duration;

use fastrand::Rng;
use problems::Kind;
use sgf::{ROOT, Tree};

use super::Progress;
use crate::effect::{Asset, Effect, Timer};

const RETRY: Duration = Duration::from_secs(3);
/// The next problem is this far from the player's rating, so that about two in three are solved.
const OFFSETS: std::ops::Range<i32> = -220..20;

#[derive(Default)]
pub struct Collection {
    trees: Vec<Tree>,
    is_fetching: bool,
    /// The ids that this visit has shown, so that a skipped problem does not come straight back.
    shown: Vec<String>,
    pub has_failed: bool,
}

fn property(tree: &Tree, name: &str) -> String {
    tree[ROOT].text(name).unwrap_or_default()
}

impl Collection {
    /// Starts the download if that is needed, and returns whether it is done.
    pub fn load(&mut self, effects: &mut Vec<Effect>) -> bool {
        if self.trees.is_empty() && !std::mem::replace(&mut self.is_fetching, true) {
            effects.push(Effect::Fetch(Asset::Problems));
        }
        !self.trees.is_empty()
    }

    pub fn fetched(&mut self, text: Option<String>, effects: &mut Vec<Effect>) {
        let file = text.and_then(|text| sgf::read(&text).ok()).filter(|file| file.fault.is_none());
        self.trees = file.map(|file| file.games).unwrap_or_default();
        self.has_failed = self.trees.is_empty();
        if self.has_failed {
            effects.push(Effect::StartTimer(Timer::FetchProblems, RETRY));
        }
    }

    pub fn retry(&mut self) {
        self.is_fetching = false;
    }

    pub fn open(&mut self, id: &str) -> Option<&Tree> {
        self.shown.push(id.into());
        self.trees.iter().find(|tree| property(tree, "GN") == id)
    }

    fn untried(&self, progress: &Progress) -> impl Iterator<Item = &Tree> {
        self.trees.iter().filter(|tree| progress.get(&property(tree, "GN")).is_none())
    }

    /// Whether no new problem can be had: the download has failed, or the player has tried them all.
    pub fn is_exhausted(&self, progress: &Progress) -> bool {
        self.has_failed || !self.trees.is_empty() && self.untried(progress).next().is_none()
    }

    /// The id of a problem near the player's rating: a new one, or else one that is not solved yet.
    pub fn pick(&self, kind: Option<Kind>, progress: &Progress, rng: &mut Rng) -> Option<String> {
        self.best_of(self.trees.iter().collect(), kind, progress, rng)
    }

    /// Always a new one, though it may have to be of another kind.
    pub fn pick_new(
        &self,
        kind: Option<Kind>,
        progress: &Progress,
        rng: &mut Rng,
    ) -> Option<String> {
        self.best_of(self.untried(progress).collect(), kind, progress, rng)
    }

    fn best_of(
        &self,
        trees: Vec<&Tree>,
        kind: Option<Kind>,
        progress: &Progress,
        rng: &mut Rng,
    ) -> Option<String> {
        let wanted = i32::from(progress.rating()) + rng.i32(OFFSETS);
        let rank = |tree: &Tree| {
            let (id, rating) = (property(tree, "GN"), property(tree, "DI").parse().unwrap_or(0));
            let is_other_kind = kind.is_some_and(|kind| kind.name() != property(tree, "GE"));
            let solved = progress.get(&id).map(|record| record.solved);
            // The random part chooses among the many problems of one rating.
            let distance = wanted.abs_diff(rating) + rng.u32(..40);
            (is_other_kind, self.shown.iter().rposition(|shown| *shown == id), solved, distance, id)
        };
        trees.into_iter().map(rank).min().map(|(.., id)| id)
    }
}
