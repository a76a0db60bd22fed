//! Estimates a player's rank from their moves. A small network turns each move into a few numbers,
//! and the rank is a linear function of their means.

use rules::{ByColor, Color, Game, Move, Size};

use super::features::{MoveFeatures, NAMES, dot};
use super::skill::share_of_large_board;
use super::weights::{Estimator, INPUTS};
use super::{RankEstimate, fitted};
use crate::neural::{History, Inference, NetOutput, Symmetry, View};
use crate::solver::{Net, pause};

/// The means start from this many moves that say nothing, so a short game says little.
const PRIOR_MOVES: f32 = 8.0;
/// A side with fewer moves gets no estimate.
const FEWEST_MOVES: usize = 5;
/// Later moves are not read.
const MOST_MOVES: usize = 400;

impl Estimator {
    fn estimate(&self, moves: &[[f32; INPUTS]]) -> RankEstimate {
        let unit = |&(weight, bias, weights): &(i32, i32, [i16; INPUTS])| {
            let weights = weights.map(f32::from);
            let activation =
                |inputs: &[f32; INPUTS]| ((dot(&weights, inputs) + bias as f32) / 1e3).tanh();
            weight as f32 / 1e3 * moves.iter().map(activation).sum::<f32>()
        };
        let count = moves.len() as f32 + PRIOR_MOVES;
        let steps = self.mean_rank + self.units.iter().map(unit).sum::<f32>() / count;
        let shortness = ((self.usual_moves + PRIOR_MOVES) / count).max(1.0);
        RankEstimate { steps, error: self.error * shortness.powf(0.3) }
    }
}

/// The network's raw view of the position before a move of `color`.
pub fn evaluate(inference: &mut Inference, game: &Game, color: Color) -> NetOutput {
    let symmetry = Symmetry::ALL[game.board().hash() as usize % Symmetry::ALL.len()];
    let view = View { symmetry, history: History::at_root(game) };
    inference.push(game, color, game.legal_points(color), view);
    inference.run().pop().expect("one position was pushed")
}

/// The estimator's inputs for the move that follows `game`, unless it is a pass or illegal.
fn inputs(
    game: &Game,
    color: Color,
    play: Move,
    outputs: [&NetOutput; 2],
) -> Option<[f32; INPUTS]> {
    let [before, after] = outputs;
    let (point, size) = (play.point()?, game.size());
    let prior = before.moves.iter().find(|own| own.0 == play)?.1;
    let features = MoveFeatures::new(game, color, &before.ownership);
    let mut inputs = [0.0; INPUTS];
    let (played, rest) = inputs.split_at_mut(NAMES.len());
    let (expected, position) = rest.split_at_mut(NAMES.len());
    played.copy_from_slice(&features.of(point, prior));
    for &(play, prior) in &before.moves {
        if let Some(point) = play.point().filter(|_| prior > 1e-3) {
            let terms = expected.iter_mut().zip(features.of(point, prior));
            terms.for_each(|(mean, feature)| *mean += prior * feature);
        }
    }
    let squashed = |points: f32| points.abs().ln_1p().copysign(points);
    let likelier = before.moves.iter().filter(|own| own.1 > prior).count();
    position.copy_from_slice(&[
        squashed(color.sign() * (before.lead - after.lead)),
        squashed(color.sign() * before.lead),
        squashed(before.lead.abs()),
        game.board().occupied().len() as f32 / size.area() as f32,
        (likelier as f32).ln_1p(),
        after.ownership.of(color, point),
        after.moves.iter().fold(0.0, |most, own| own.1.max(most)),
    ]);
    Some(inputs)
}

/// The estimator's inputs for each side's moves.
pub async fn describe(game: &Game, inference: &mut Inference) -> ByColor<Vec<[f32; INPUTS]>> {
    let (turns, mut moves) = (game.turns(), ByColor::<Vec<_>>::default());
    let mut look = |at: usize| {
        let position = game.rewound(at);
        let color = turns.get(at).map_or(position.to_move(), |turn| turn.color);
        (evaluate(inference, &position, color), position)
    };
    let mut before = look(0);
    for (at, turn) in turns.iter().enumerate().take(MOST_MOVES) {
        let after = look(at + 1);
        moves[turn.color].extend(inputs(&before.1, turn.color, turn.play, [&before.0, &after.0]));
        before = after;
        pause().await;
    }
    moves
}

/// There are no estimates without a network, or on a board that is too small to show a rank.
pub async fn estimate_ranks(game: Game, net: Option<Net>) -> ByColor<Option<RankEstimate>> {
    let Some((network, kernel)) = net.filter(|_| game.size().lines() >= Size::NINE.lines()) else {
        return ByColor::default();
    };
    let moves = describe(&game, &mut Inference::new(network, kernel)).await;
    let share = share_of_large_board(game.size());
    ByColor::from_fn(|color| {
        let moves = Some(&moves[color]).filter(|moves| moves.len() >= FEWEST_MOVES)?;
        let [small, large] = fitted::ESTIMATORS.each_ref().map(|own| own.estimate(moves));
        let blend = |small: f32, large: f32| small + share * (large - small);
        Some(RankEstimate {
            steps: blend(small.steps, large.steps),
            error: blend(small.error, large.error),
        })
    })
}
