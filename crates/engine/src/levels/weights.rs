//! The shapes of the numbers in `fitted.rs`.

use super::features::NAMES;

/// How people choose their moves: each feature's weight at 30 kyu, and what it gains with each rank.
pub type Weights = [[f32; 2]; NAMES.len()];

/// A move's features, their means under the policy, and seven numbers about the position.
pub const INPUTS: usize = 2 * NAMES.len() + 7;

/// The network for one board size, with its weights in thousandths.
pub struct Estimator {
    /// For each hidden unit: its weight in the rank, its bias, and its weights for the inputs.
    pub units: &'static [(i32, i32, [i16; INPUTS])],
    pub mean_rank: f32,
    /// The standard error in a game of the usual length, and that length in one side's moves.
    pub error: f32,
    pub usual_moves: f32,
}
