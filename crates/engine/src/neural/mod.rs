//! Judges a position with a network.

mod cache;
mod features;
mod laddered;
mod reader;
mod second_opinion;
mod symmetry;

use std::sync::Arc;

pub use cache::Cache;
use fastrand::Rng;
pub use features::{Features, History};
use net::{Kernel, Network};
pub use reader::{Reader, Reading, View};
use rules::{Move, Size};
use second_opinion::SecondOpinion;
pub use symmetry::Symmetry;

use crate::evaluator::{Evaluation, Evaluator, Leaf, Root};
use crate::playout::Playouts;
use crate::search::Tuning;

/// Below the root, a move with less prior than this would never be tried, so it takes no memory.
const LEAST_PRIOR: f32 = 3e-4;

/// The root is judged in this many symmetries. Their mean errs less, which is worth the three visits.
const ROOT_VIEWS: usize = 4;

/// In multiply-adds. A browser must be able to stop a search within 100 ms.
const BATCH_COST: u64 = if cfg!(target_arch = "wasm32") { 300_000_000 } else { 10_000_000_000 };
/// In multiply-adds. A larger network needs fewer visits to see what is dead.
const SURVEY_COST: u64 = 2_000_000_000;

/// The evaluator that asks a network about each leaf that is not in the cache, and simulates a game
/// from it.
pub struct Neural {
    reader: Reader,
    cache: Arc<Cache>,
    playouts: Playouts,
    rng: Rng,
}

/// A leaf that waits for the network.
struct Pending {
    /// The root has none: it needs all its moves, and sees passes differently.
    key: Option<u64>,
    views: usize,
    opinion: SecondOpinion,
}

enum Lookup {
    Known(Evaluation),
    Pending(Pending),
}

impl Neural {
    pub fn new(network: Arc<Network>, kernel: Kernel, cache: Arc<Cache>, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let playouts = Playouts::new(rng.u64(..));
        Self { reader: Reader::new(network, kernel), cache, playouts, rng }
    }

    /// How many positions can be judged for this many multiply-adds.
    fn affordable(&self, cost: u64, size: Size) -> usize {
        (cost / self.reader.network().multiply_adds(size.lines().into()) as u64).max(1) as usize
    }

    fn largest_batch(&self, size: Size) -> usize {
        self.affordable(BATCH_COST, size)
    }

    /// A leaf whose result is not known joins the reader's batch.
    fn look_up(&mut self, root: &Root, leaf: &Leaf) -> Lookup {
        let Root { game, to_move } = root.after(&leaf.path);
        if leaf.ends_the_game() {
            return Lookup::Known(Evaluation::of_area(
                features::area(game.board()),
                game.white_bonus(),
            ));
        }
        let legal = game.legal_points(to_move);
        let key = (!leaf.path.is_empty()).then(|| Cache::key(&game, to_move, legal));
        if let Some(known) = key.and_then(|key| self.cache.get(key)) {
            return Lookup::Known(Evaluation { simulated_games: 0, ..known });
        }
        let (history, views) = match key {
            Some(_) => (History::Shown, 1),
            None => (History::at_root(&game), self.largest_batch(game.size()).min(ROOT_VIEWS)),
        };
        let mut symmetries = Symmetry::ALL;
        self.rng.shuffle(&mut symmetries);
        for &symmetry in &symmetries[..views] {
            self.reader.push(&game, to_move, legal, View { symmetry, history });
        }
        let opinion = SecondOpinion::new(game.board(), self.playouts.simulate(&game, to_move));
        Lookup::Pending(Pending { key, views, opinion })
    }

    fn finish(&self, Pending { key, opinion, .. }: Pending, reading: Reading) -> Evaluation {
        let Reading { win, lead, ownership, moves, .. } = reading;
        let mut evaluation =
            Evaluation { win, lead, ownership, moves, first_played: None, simulated_games: 0 };
        opinion.add_to(&mut evaluation);
        if let Some(key) = key {
            evaluation.moves.retain(|&(play, prior)| prior >= LEAST_PRIOR || play == Move::Pass);
            self.cache.put(key, &evaluation);
        }
        evaluation
    }
}

impl Evaluator for Neural {
    fn tuning(&self, size: Size) -> Tuning {
        let best_batch = self.reader.network().best_batch(size.lines().into());
        Tuning {
            exploration: 1.0,
            exploration_growth: 0.45,
            doubt: 0.7,
            correction: 0.45,
            first_play_reduction: 0.2,
            expand_after: 0,
            batch: best_batch.min(self.largest_batch(size)),
            survey_visits: self.affordable(SURVEY_COST, size).clamp(4, 32) as u32,
        }
    }

    fn evaluate(&mut self, root: &Root, leaves: &[Leaf]) -> Vec<Evaluation> {
        let looked_up: Vec<_> = leaves.iter().map(|leaf| self.look_up(root, leaf)).collect();
        let mut readings = self.reader.read().into_iter();
        let evaluation = |lookup| match lookup {
            Lookup::Known(evaluation) => evaluation,
            Lookup::Pending(leaf) => {
                let reading = Reading::mean(readings.by_ref().take(leaf.views));
                self.finish(leaf, reading.expect("it was in the batch"))
            }
        };
        looked_up.into_iter().map(evaluation).collect()
    }
}
