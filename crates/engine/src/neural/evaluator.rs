//! The search's evaluator for a network: the cache, the network's batch and one playout.

use std::sync::Arc;

use fastrand::Rng;
use net::{Input, Kernel, Network, Output};
use rules::{Move, Scoring, Size};

use super::inference::Positions;
use super::playout_blend::PlayoutBlend;
use super::{Cache, History, Inference, NetOutput, Symmetry, View, features};
use crate::evaluator::{Evaluation, Evaluator, Leaf, Root};
use crate::opponent::AntiMirror;
use crate::ownership::Ownership;
use crate::playout::PlayoutEvaluator;
use crate::search::SearchParams;

/// Below the root, moves with a smaller prior are dropped to save memory. They would never be
/// visited.
const LEAST_PRIOR: f32 = 3e-4;

/// The root is evaluated in this many symmetries. Their mean is more accurate, which is worth the
/// cost.
const ROOT_SYMMETRIES: usize = 4;

/// The most multiply-adds in one batch. A browser must be able to stop a search within 100 ms.
const BATCH_COST: u64 = if cfg!(target_arch = "wasm32") { 300_000_000 } else { 10_000_000_000 };
/// The multiply-adds for one ownership search. A larger network needs fewer visits to find dead
/// stones.
const OWNERSHIP_SEARCH_COST: u64 = 2_000_000_000;

/// The evaluator that runs the network and one playout for each leaf that is not in the cache.
pub struct Neural {
    inference: Inference,
    cache: Arc<Cache>,
    playouts: PlayoutEvaluator,
    rng: Rng,
}

/// A leaf that waits for the network.
struct Pending {
    /// The cache key. The root has none: it needs all its moves, and hides the history after a
    /// pass.
    key: Option<u64>,
    symmetry_count: usize,
    /// Whether two passes have ended the game.
    is_final: bool,
    blend: PlayoutBlend,
}

enum Lookup {
    Known(Evaluation),
    Pending(Pending),
}

/// A batch of leaves as a network's inputs, for a host that runs the network on another device.
pub struct Encoded {
    positions: Positions,
    leaves: Vec<(Lookup, Option<AntiMirror>)>,
}

impl Encoded {
    /// There are none if the cache knew every leaf.
    pub fn inputs(&self) -> &[Input] {
        &self.positions.inputs
    }
}

impl Neural {
    pub fn new(network: Arc<Network>, kernel: Kernel, cache: Arc<Cache>, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let playouts = PlayoutEvaluator::new(rng.u64(..));
        Self { inference: Inference::new(network, kernel), cache, playouts, rng }
    }

    /// Returns how many positions can be evaluated with `cost` multiply-adds.
    fn affordable(&self, cost: u64, size: Size) -> usize {
        (cost / self.inference.network().multiply_adds(size.lines().into()) as u64).max(1) as usize
    }

    fn largest_batch(&self, size: Size) -> usize {
        self.affordable(BATCH_COST, size)
    }

    /// Returns the leaf's result if it is terminal or cached. Otherwise adds it to the network's
    /// batch.
    fn look_up(&mut self, root: &Root, leaf: &Leaf) -> (Lookup, Option<AntiMirror>) {
        let Root { game, to_move, opponent } = root.after(&leaf.path);
        if !leaf.path.is_empty() && game.is_in_long_cycle() {
            return (
                Lookup::Known(Evaluation::of_area(Ownership::neutral(game.size()), 0.0)),
                None,
            );
        }
        // Under territory scoring it would cost points to capture the dead stones first, so the
        // network judges the end too.
        let is_final = leaf.ends_the_game();
        if is_final && game.rules().scoring == Scoring::Area {
            let count = Evaluation::of_area(features::area(game.board()), game.white_bonus());
            return (Lookup::Known(count), None);
        }
        let legal = game.legal_points(to_move);
        let anti_mirror =
            opponent.mirrors.then(|| AntiMirror::at(&game, to_move, legal, root.to_move)).flatten();
        let advantage =
            if to_move == root.to_move { opponent.weakness } else { 0.0 - opponent.weakness };
        let key = Cache::key(&game, to_move, legal)
            ^ u64::from(advantage.to_bits())
            ^ u64::from(is_final);
        let key = (!leaf.path.is_empty()).then_some(key);
        if let Some(known) = key.and_then(|key| self.cache.get(key)) {
            return (Lookup::Known(Evaluation { simulated_games: 0, ..known }), anti_mirror);
        }
        let (history, symmetry_count) = match key {
            Some(_) if is_final => (History::Hidden, 1),
            Some(_) => (History::Shown, 1),
            None => (History::at_root(&game), self.largest_batch(game.size()).min(ROOT_SYMMETRIES)),
        };
        let mut symmetries = Symmetry::ALL;
        self.rng.shuffle(&mut symmetries);
        for &symmetry in &symmetries[..symmetry_count] {
            self.inference.push(&game, to_move, legal, View { symmetry, history });
            self.inference.set_advantage(advantage);
        }
        let blend = PlayoutBlend::new(game.board(), self.playouts.run(&game, to_move));
        (Lookup::Pending(Pending { key, symmetry_count, is_final, blend }), anti_mirror)
    }

    fn finish(
        &self,
        Pending { key, is_final, blend, .. }: Pending,
        output: NetOutput,
    ) -> Evaluation {
        let NetOutput { win, lead, ownership, moves, errors, .. } = output;
        let moves = if is_final { Vec::new() } else { moves };
        let mut evaluation = Evaluation {
            win,
            lead,
            ownership,
            moves,
            errors,
            // Shared nodes won no games at equal time. The cache already saves their evaluations.
            key: None,
            first_played: None,
            simulated_games: 0,
        };
        blend.add_to(&mut evaluation);
        if let Some(key) = key {
            evaluation.moves.retain(|&(play, prior)| prior >= LEAST_PRIOR || play == Move::Pass);
            self.cache.put(key, &evaluation);
        }
        evaluation
    }

    pub(crate) fn encode(&mut self, root: &Root, leaves: &[Leaf]) -> Encoded {
        let leaves = leaves.iter().map(|leaf| self.look_up(root, leaf)).collect();
        Encoded { leaves, positions: self.inference.take() }
    }

    pub(crate) fn decode(&self, encoded: Encoded, outputs: &[Output]) -> Vec<Evaluation> {
        self.evaluations(encoded.leaves, encoded.positions.decode(outputs))
    }

    fn evaluations(
        &self,
        leaves: Vec<(Lookup, Option<AntiMirror>)>,
        outputs: Vec<NetOutput>,
    ) -> Vec<Evaluation> {
        let mut outputs = outputs.into_iter();
        let evaluation = |(lookup, anti_mirror): (_, Option<AntiMirror>)| {
            let mut evaluation = match lookup {
                Lookup::Known(evaluation) => evaluation,
                Lookup::Pending(leaf) => {
                    let output = NetOutput::mean(outputs.by_ref().take(leaf.symmetry_count));
                    self.finish(leaf, output.expect("there is an output for each input"))
                }
            };
            anti_mirror.inspect(|anti_mirror| anti_mirror.change(&mut evaluation.moves));
            evaluation
        };
        leaves.into_iter().map(evaluation).collect()
    }
}

impl Evaluator for Neural {
    fn params(&self, size: Size) -> SearchParams {
        let best_batch = self.inference.network().best_batch(size.lines().into());
        SearchParams {
            cpuct: 1.0,
            cpuct_log: 0.45,
            cpuct_variance_scale: 0.7,
            bias_factor: 0.45,
            fpu_reduction: 0.2,
            weighs_by_error: self.inference.network().has_errors(),
            expand_after: 0,
            batch: best_batch.min(self.largest_batch(size)),
            ownership_visits: self.affordable(OWNERSHIP_SEARCH_COST, size).clamp(4, 32) as u32,
        }
    }

    fn evaluate(&mut self, root: &Root, leaves: &[Leaf]) -> Vec<Evaluation> {
        let leaves = leaves.iter().map(|leaf| self.look_up(root, leaf)).collect();
        let outputs = self.inference.run();
        self.evaluations(leaves, outputs)
    }
}
