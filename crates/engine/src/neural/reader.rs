//! Asks a network about batches of positions, and turns its numbers back into Go.

use std::sync::Arc;

use net::{Input, Kernel, Network, Output, Runner};
use rules::{Color, Game, Move, PointSet, Size};

use super::{Features, History, Symmetry};
use crate::ownership::Ownership;

/// How a position is shown to the network.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub symmetry: Symmetry,
    pub history: History,
}

/// What a network makes of a position with no search, from Black's view.
pub struct Reading {
    /// From -1 to 1.
    pub win: f32,
    pub lead: f32,
    /// The expected final score, which counts on the risks that a losing side takes.
    pub score: f32,
    pub ownership: Ownership,
    /// Every legal move in the order of [`Size::points`], and then the pass. The priors sum to one.
    pub moves: Vec<(Move, f32)>,
}

impl Reading {
    /// Of one position in several views.
    pub(super) fn mean(mut readings: impl Iterator<Item = Self>) -> Option<Self> {
        let mut mean = readings.next()?;
        for (reading, count) in readings.zip(2u8..) {
            let share = f32::from(count).recip();
            let blend = |mean: &mut f32, number: f32| *mean += (number - *mean) * share;
            blend(&mut mean.win, reading.win);
            blend(&mut mean.lead, reading.lead);
            blend(&mut mean.score, reading.score);
            mean.ownership.blend(&reading.ownership, share);
            mean.moves.iter_mut().zip(reading.moves).for_each(|(a, b)| blend(&mut a.1, b.1));
        }
        Some(mean)
    }
}

/// What it takes to understand an output.
struct Asked {
    size: Size,
    to_move: Color,
    legal: PointSet,
    symmetry: Symmetry,
}

pub struct Reader {
    runner: Runner,
    features: Features,
    inputs: Vec<Input>,
    asked: Vec<Asked>,
}

impl Reader {
    pub fn new(network: Arc<Network>, kernel: Kernel) -> Self {
        let runner = Runner::new(network, kernel);
        Self { runner, features: Features::default(), inputs: Vec::new(), asked: Vec::new() }
    }

    pub fn network(&self) -> &Arc<Network> {
        self.runner.network()
    }

    /// Adds a position to the batch, whose boards must all be of one size.
    pub fn push(&mut self, game: &Game, to_move: Color, legal: PointSet, view: View) {
        self.inputs.push(self.features.of(game, to_move, legal, view));
        self.asked.push(Asked { size: game.size(), to_move, legal, symmetry: view.symmetry });
    }

    /// Evaluates the batch, and empties it.
    pub fn read(&mut self) -> Vec<Reading> {
        let Some(first) = self.asked.first() else { return Vec::new() };
        let outputs = self.runner.run(first.size.lines().into(), &self.inputs);
        self.inputs.clear();
        self.asked.drain(..).zip(outputs).map(|(asked, output)| asked.reading(output)).collect()
    }
}

/// Finite weights can still overflow, and the search must not see what comes of that.
fn tame(number: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-1e4, 1e4) }
}

impl Asked {
    fn reading(&self, output: &Output) -> Reading {
        let (index, sign) = (|point| self.symmetry.index(point, self.size), self.to_move.sign());
        let mut moves = Vec::with_capacity(self.legal.len() + 1);
        moves.extend(
            self.legal.into_iter().map(|p| (Move::Place(p), tame(output.policy[index(p)]))),
        );
        moves.push((Move::Pass, tame(output.pass)));
        let highest = moves.iter().fold(f32::MIN, |highest, &(_, logit)| highest.max(logit));
        let mut total = 0.0;
        for (_, logit) in &mut moves {
            *logit = (*logit - highest).exp();
            total += *logit;
        }
        moves.iter_mut().for_each(|(_, weight)| *weight /= total);
        Reading {
            win: sign * (tame(output.win) / 2.0).tanh(),
            lead: sign * tame(output.lead),
            score: sign * tame(output.score),
            ownership: Ownership::from_fn(self.size, |p| sign * tame(output.ownership[index(p)])),
            moves,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_view_counts_alike_in_a_mean() {
        let reading = |number: f32| Reading {
            win: number,
            lead: 10.0 * number,
            score: 20.0 * number,
            ownership: Ownership::from_fn(Size::NINE, |_| number),
            moves: vec![(Move::Pass, number)],
        };
        let mean = Reading::mean([1.0, 0.0, 0.5, -0.5].into_iter().map(reading)).unwrap();
        assert_eq!((mean.win, mean.lead, mean.score), (0.25, 2.5, 5.0));
        assert_eq!((mean.ownership, mean.moves), (reading(0.25).ownership, reading(0.25).moves));
    }
}
