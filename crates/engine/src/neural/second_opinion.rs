//! Simulated games beside the network. They count for most where it is least sure, as in capturing
//! races and among half-dead groups, and for nothing where it is certain.

use rules::Color;

use crate::evaluator::Evaluation;
use crate::ownership::Ownership;

/// A simulated game's share in a value, and in a point's ownership, that the network calls even.
const VALUE_SHARE: f32 = 0.1;
const OWNERSHIP_SHARE: f32 = 0.3;

fn lean(network: f32, simulated: f32, share: f32) -> f32 {
    network + (simulated - network) * share * (1.0 - network * network)
}

pub fn consult(network: &mut Evaluation, simulated: &Evaluation) {
    network.win = lean(network.win, simulated.win, VALUE_SHARE);
    let hold = |of: &Evaluation, point| of.ownership.of(Color::Black, point);
    let leaning = |point| lean(hold(network, point), hold(simulated, point), OWNERSHIP_SHARE);
    network.ownership = Ownership::from_fn(network.ownership.size(), leaning);
    network.simulated_games += simulated.simulated_games;
}
