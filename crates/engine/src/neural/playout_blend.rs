//! Blends a playout's result into the network's. The playout weighs most where the network is least
//! certain, as in capturing races and unsettled groups, and nothing where it is certain.

use rules::{Board, Color};

use crate::evaluator::Evaluation;
use crate::ownership::Ownership;

/// The playout's weight in the win rate, where the network's is 50%.
const VALUE_SHARE: f32 = 0.1;
/// The playout's weight in the ownership grows with the stones on the board, since playouts are
/// poor on an open board. At this share of the points, it alone decides where the network's
/// ownership is zero.
const FULL: f32 = 0.6;

pub struct PlayoutBlend {
    playout: Evaluation,
    ownership_share: f32,
}

fn blend(network: f32, playout: f32, share: f32) -> f32 {
    network + (playout - network) * share * (1.0 - network * network)
}

impl PlayoutBlend {
    pub fn new(board: &Board, playout: Evaluation) -> Self {
        let fullness = board.occupied().len() as f32 / (FULL * board.size().area() as f32);
        Self { playout, ownership_share: fullness.min(1.0).powi(2) }
    }

    pub fn add_to(&self, network: &mut Evaluation) {
        let Self { playout, ownership_share } = self;
        network.win = blend(network.win, playout.win, VALUE_SHARE);
        let black = |of: &Evaluation, point| of.ownership.of(Color::Black, point);
        let blended = |point| blend(black(network, point), black(playout, point), *ownership_share);
        network.ownership = Ownership::from_fn(network.ownership.size(), blended);
        network.simulated_games += playout.simulated_games;
    }
}
