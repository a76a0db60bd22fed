//! Simulated games beside the network. They count for most where it is least sure, as in capturing
//! races and among half-dead groups, and for nothing where it is certain.

use rules::{Board, Color};

use crate::evaluator::Evaluation;
use crate::ownership::Ownership;

/// A simulated game's share in a value that the network calls even.
const VALUE_SHARE: f32 = 0.1;
/// With stones on this share of the board, simulated games alone say who owns a point that the network
/// calls even. They know little of an open board.
const FULL: f32 = 0.6;

pub struct SecondOpinion {
    simulated: Evaluation,
    ownership_share: f32,
}

fn lean(network: f32, simulated: f32, share: f32) -> f32 {
    network + (simulated - network) * share * (1.0 - network * network)
}

impl SecondOpinion {
    pub fn new(board: &Board, simulated: Evaluation) -> Self {
        let fullness = board.occupied().len() as f32 / (FULL * board.size().area() as f32);
        Self { simulated, ownership_share: fullness.min(1.0).powi(2) }
    }

    pub fn add_to(&self, network: &mut Evaluation) {
        let Self { simulated, ownership_share } = self;
        network.win = lean(network.win, simulated.win, VALUE_SHARE);
        let hold = |of: &Evaluation, point| of.ownership.of(Color::Black, point);
        let leaning = |point| lean(hold(network, point), hold(simulated, point), *ownership_share);
        network.ownership = Ownership::from_fn(network.ownership.size(), leaning);
        network.simulated_games += simulated.simulated_games;
    }
}
