//! What `training/ranks.py` fits the levels and the rank estimate to. It is no part of the interface.

use fastrand::Rng;
use rules::{ByColor, Game, Move};

use super::choice::sample;
use super::estimate::{describe, evaluate};
use super::features::MoveFeatures;
pub use super::features::NAMES;
use super::weights::INPUTS;
use crate::neural::Inference;
use crate::solver::finish;

pub fn estimator_inputs(game: &Game, inference: &mut Inference) -> ByColor<Vec<[f32; INPUTS]>> {
    finish(describe(game, inference))
}

/// The move that was played at `turn`, and `count` others that are drawn at random. Each has its
/// features, and the log of its weight in the draw.
pub fn alternatives(
    game: &Game,
    (turn, count): (usize, usize),
    inference: &mut Inference,
    rng: &mut Rng,
) -> Option<Vec<Vec<f32>>> {
    let (played, game) = (game.turns()[turn], game.rewound(turn));
    let output = evaluate(inference, &game, played.color);
    let features = MoveFeatures::new(&game, played.color, &output.ownership);
    let moves: Vec<_> =
        output.moves.iter().filter_map(|&(play, prior)| Some((play.point()?, prior))).collect();
    let boost = |point| if features.is_urgent(point) { 0.3 } else { 1e-3 };
    let weights: Vec<f32> = moves.iter().map(|&(at, prior)| prior.powf(0.6) + boost(at)).collect();
    let first = moves.iter().position(|own| Move::Place(own.0) == played.play)?;
    let drawn = std::iter::once(first).chain((0..count).map(|_| sample(&weights, rng)));
    let row =
        |at: usize| [&features.of(moves[at].0, moves[at].1)[..], &[weights[at].ln()]].concat();
    Some(drawn.map(row).collect())
}
