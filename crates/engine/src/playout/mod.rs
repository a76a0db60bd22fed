//! Judges a position by playing it to the end with quick, plausible moves.

mod patterns;
mod policy;
mod priors;
mod simulation;

use fastrand::Rng;
use rules::{Color, Game, Move, PointSet, Size};
use simulation::Simulation;

use crate::evaluator::{Evaluation, Evaluator, Leaf, Root};
use crate::ownership::Ownership;
use crate::search::Tuning;
use crate::tactics::ladder::LadderReader;

/// The evaluator that plays one simulated game for each leaf.
pub struct Playouts {
    rng: Rng,
    ladders: LadderReader,
}

impl Playouts {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), ladders: LadderReader::default() }
    }

    pub fn simulate(&mut self, game: &Game, to_move: Color) -> Evaluation {
        let mut simulation = Simulation::new(game, to_move);
        simulation.play_out(&mut self.rng);
        let area = Ownership::counted(&simulation.board, PointSet::EMPTY);
        let first_played = Some(simulation.first_played);
        Evaluation {
            first_played,
            simulated_games: 1,
            ..Evaluation::of_area(area, game.white_bonus())
        }
    }
}

impl Evaluator for Playouts {
    fn tuning(&self, _: Size) -> Tuning {
        Tuning {
            exploration: 0.9,
            exploration_growth: 0.0,
            doubt: 0.0,
            correction: 0.0,
            first_play_reduction: 0.0,
            expand_after: 4,
            batch: 4,
            survey_visits: 1200,
        }
    }

    fn evaluate(&mut self, root: &Root, leaves: &[Leaf]) -> Vec<Evaluation> {
        let evaluate = |leaf: &Leaf| {
            let Root { game, to_move } = root.after(&leaf.path);
            if leaf.ends_the_game() {
                return Evaluation::of_finished(&game);
            }
            let mut evaluation = self.simulate(&game, to_move);
            if leaf.expand {
                evaluation.moves = priors::priors(&game, to_move, &mut self.ladders);
            }
            evaluation
        };
        leaves.iter().map(evaluate).collect()
    }
}

/// Simulates `count` games from a position, with no search, and returns Black's share of the wins.
pub fn simulate_games(game: &Game, count: u32, seed: u64) -> f32 {
    let mut playouts = Playouts::new(seed);
    let wins = (0..count).filter(|_| playouts.simulate(game, game.to_move()).win > 0.0);
    wins.count() as f32 / count as f32
}

/// The move that a simulated game would play next. It knows simple ko only.
pub fn simulated_move(game: &Game, to_move: Color, rng: &mut Rng) -> Move {
    Simulation::new(game, to_move).choose(rng).map_or(Move::Pass, Move::Place)
}
