//! Monte Carlo playouts, which evaluate a position by playing it to the end with a fast policy.

mod patterns;
mod policy;
mod priors;
mod state;

use fastrand::Rng;
use rules::{Color, Game, Move, PointSet, Scoring, Size};
use state::Playout;

use crate::evaluator::{Evaluation, Evaluator, Leaf, Root};
use crate::ownership::Ownership;
use crate::search::SearchParams;
use crate::tactics::ladder::LadderReader;

/// The evaluator that runs one playout for each leaf.
pub struct PlayoutEvaluator {
    rng: Rng,
    ladders: LadderReader,
}

impl PlayoutEvaluator {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), ladders: LadderReader::default() }
    }

    pub fn run(&mut self, game: &Game, to_move: Color) -> Evaluation {
        let mut playout = Playout::new(game, to_move);
        policy::play_out(&mut playout, &mut self.rng);
        let area = Ownership::counted(&playout.board, PointSet::EMPTY);
        let first_played = Some(playout.first_played);
        Evaluation {
            first_played,
            simulated_games: 1,
            ..Evaluation::of_area(area, game.white_bonus())
        }
    }
}

impl Evaluator for PlayoutEvaluator {
    fn params(&self, _: Size) -> SearchParams {
        SearchParams {
            cpuct: 0.9,
            cpuct_log: 0.0,
            cpuct_variance_scale: 0.0,
            bias_factor: 0.0,
            fpu_reduction: 0.0,
            weighs_by_error: false,
            expand_after: 4,
            batch: 4,
            ownership_visits: 1200,
        }
    }

    fn evaluate(&mut self, root: &Root, leaves: &[Leaf]) -> Vec<Evaluation> {
        let evaluate = |leaf: &Leaf| {
            let Root { game, to_move, .. } = root.after(&leaf.path);
            if leaf.ends_the_game() && game.rules().scoring == Scoring::Area {
                return Evaluation::of_finished(&game);
            }
            let mut evaluation = self.run(&game, to_move);
            if leaf.expand && !leaf.ends_the_game() {
                evaluation.moves = priors::priors(&game, to_move, &mut self.ladders);
            }
            evaluation
        };
        leaves.iter().map(evaluate).collect()
    }
}

/// Runs `count` playouts from a position, with no search, and returns Black's win rate from 0 to 1.
pub fn playout_winrate(game: &Game, count: u32, seed: u64) -> f32 {
    let mut playouts = PlayoutEvaluator::new(seed);
    let wins = (0..count).filter(|_| playouts.run(game, game.to_move()).win > 0.0);
    wins.count() as f32 / count as f32
}

/// Returns the playout policy's next move. The policy knows simple ko, but not superko.
pub fn playout_move(game: &Game, to_move: Color, rng: &mut Rng) -> Move {
    policy::choose(&mut Playout::new(game, to_move), rng).map_or(Move::Pass, Move::Place)
}
