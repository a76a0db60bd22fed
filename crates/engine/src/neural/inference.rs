//! Runs a network on batches of positions, and decodes its outputs into policy, value and
//! ownership.

use std::sync::Arc;

use net::{Input, Kernel, Network, Output, Runner};
use rules::{Color, Game, Move, PointSet, Scoring, Size};

use super::{Features, Symmetry, View, features};
use crate::ownership::Ownership;
use crate::rule_sets;

/// A network's raw evaluation of a position, from Black's view.
pub struct NetOutput {
    /// Black's win rate, scaled to run from -1 to 1.
    pub win: f32,
    /// Black's score lead: the change in komi that would make the game even.
    pub lead: f32,
    /// The expected final score in self-play, which includes the risks that a losing side takes.
    pub score: f32,
    /// How far `win` and `lead` may be from those a few moves on, if the network says.
    pub errors: Option<[f32; 2]>,
    pub ownership: Ownership,
    /// The policy: every legal move in the order of [`Size::points`], then the pass. It sums to
    /// one.
    pub moves: Vec<(Move, f32)>,
}

impl NetOutput {
    /// Averages the outputs for one position in several symmetries.
    pub(super) fn mean(mut outputs: impl Iterator<Item = Self>) -> Option<Self> {
        let mut mean = outputs.next()?;
        for (output, count) in outputs.zip(2u8..) {
            let share = f32::from(count).recip();
            let blend = |mean: &mut f32, number: f32| *mean += (number - *mean) * share;
            blend(&mut mean.win, output.win);
            blend(&mut mean.lead, output.lead);
            blend(&mut mean.score, output.score);
            mean.ownership.blend(&output.ownership, share);
            mean.moves.iter_mut().zip(output.moves).for_each(|(a, b)| blend(&mut a.1, b.1));
        }
        Some(mean)
    }
}

/// What is needed to decode the output for one position of the batch.
struct BatchEntry {
    size: Size,
    to_move: Color,
    legal: PointSet,
    symmetry: Symmetry,
}

#[derive(Default)]
pub struct Positions {
    pub inputs: Vec<Input>,
    entries: Vec<BatchEntry>,
}

impl Positions {
    pub fn decode(&self, outputs: &[Output]) -> Vec<NetOutput> {
        self.entries.iter().zip(outputs).map(|(entry, output)| entry.decode(output)).collect()
    }
}

/// Collects positions into a batch, and runs a network on them.
pub struct Inference {
    runner: Runner,
    features: Features,
    batch: Positions,
}

impl Inference {
    pub fn new(network: Arc<Network>, kernel: Kernel) -> Self {
        let runner = Runner::new(network, kernel);
        Self { runner, features: Features::default(), batch: Positions::default() }
    }

    pub fn network(&self) -> &Arc<Network> {
        self.runner.network()
    }

    fn is_hoshis(&self) -> bool {
        self.network().name().starts_with("hoshi-")
    }

    /// Adds a position to the batch, whose boards must all be of one size.
    pub fn push(&mut self, game: &Game, to_move: Color, legal: PointSet, view: View) {
        // Only KataGo's networks know territory scoring.
        let is_converted = game.rules().scoring == Scoring::Territory && self.is_hoshis();
        let converted = is_converted.then(|| rule_sets::for_own_network(game, to_move));
        let shown = converted.as_ref().unwrap_or(game);
        self.batch.inputs.push(self.features.of(shown, to_move, legal, view));
        self.batch.entries.push(BatchEntry {
            size: game.size(),
            to_move,
            legal,
            symmetry: view.symmetry,
        });
    }

    /// Gives the last position's mover a playout doubling advantage.
    pub(super) fn set_advantage(&mut self, doublings: f32) {
        // Hoshi's networks from before the error outputs have random weights for it.
        let is_trained = !self.is_hoshis() || self.network().has_errors();
        if let Some(input) = self.batch.inputs.last_mut().filter(|_| is_trained) {
            features::set_advantage(input, doublings);
        }
    }

    /// Empties the batch without evaluating it.
    pub(super) fn take(&mut self) -> Positions {
        std::mem::take(&mut self.batch)
    }

    /// Evaluates the batch, and empties it.
    pub fn run(&mut self) -> Vec<NetOutput> {
        let batch = self.take();
        let Some(first) = batch.entries.first() else { return Vec::new() };
        batch.decode(self.runner.run(first.size.lines().into(), &batch.inputs))
    }
}

/// Replaces NaN and clamps infinities, since even finite weights can overflow.
fn sanitize(number: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-1e4, 1e4) }
}

impl BatchEntry {
    fn decode(&self, output: &Output) -> NetOutput {
        let (index, sign) = (|point| self.symmetry.index(point, self.size), self.to_move.sign());
        let mut moves = Vec::with_capacity(self.legal.len() + 1);
        moves.extend(
            self.legal.into_iter().map(|p| (Move::Place(p), sanitize(output.policy[index(p)]))),
        );
        moves.push((Move::Pass, sanitize(output.pass)));
        let highest = moves.iter().fold(f32::MIN, |highest, &(_, logit)| highest.max(logit));
        let mut total = 0.0;
        for (_, logit) in &mut moves {
            *logit = (*logit - highest).exp();
            total += *logit;
        }
        moves.iter_mut().for_each(|(_, weight)| *weight /= total);
        NetOutput {
            win: sign * (sanitize(output.win) / 2.0).tanh(),
            lead: sign * sanitize(output.lead),
            score: sign * sanitize(output.score),
            errors: output.errors.map(|errors| errors.map(sanitize)),
            ownership: Ownership::from_fn(self.size, |p| {
                sign * sanitize(output.ownership[index(p)])
            }),
            moves,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symmetry_counts_alike_in_a_mean() {
        let output = |number: f32| NetOutput {
            win: number,
            lead: 10.0 * number,
            score: 20.0 * number,
            errors: None,
            ownership: Ownership::from_fn(Size::NINE, |_| number),
            moves: vec![(Move::Pass, number)],
        };
        let mean = NetOutput::mean([1.0, 0.0, 0.5, -0.5].into_iter().map(output)).unwrap();
        assert_eq!((mean.win, mean.lead, mean.score), (0.25, 2.5, 5.0));
        assert_eq!((mean.ownership, mean.moves), (output(0.25).ownership, output(0.25).moves));
    }
}
