//! The interface between the search and the evaluation of its leaves.
//!
//! The search knows only moves. An evaluator replays a leaf's path from the root, and returns the
//! position's value, ownership and policy. All values are from Black's view.

use std::sync::Arc;

use rules::{Color, Game, Move, PointSet, Size, Stones};
use serde::{Deserialize, Serialize};

use crate::opponent::Opponent;
use crate::ownership::Ownership;
use crate::search::SearchParams;

/// One of the networks that an engine can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NetworkSlot {
    /// The network that the levels are calibrated with. Without one, playouts evaluate alone.
    Own,
    /// A network that the player loaded. It serves everything but the levels below Hard.
    Guest,
}

/// The position that a search starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Root {
    pub game: Game,
    pub to_move: Color,
    #[serde(default)]
    pub opponent: Opponent,
}

impl Root {
    pub fn new(game: &Game, to_move: Color) -> Self {
        Self { game: game.clone(), to_move, opponent: Opponent::default() }
    }

    /// Plays `path` with alternating colours.
    pub fn after(&self, path: &[Move]) -> Self {
        let mut next = self.clone();
        for &play in path {
            next.game.play_unchecked(next.to_move, play);
            next.to_move = !next.to_move;
        }
        next
    }
}

/// A position that the search wants evaluated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leaf {
    /// The moves from the root.
    pub path: Vec<Move>,
    /// Whether the search wants [`Evaluation::moves`].
    pub expand: bool,
}

impl Leaf {
    /// Whether the path ends in two passes. Passes before the root do not count: `endgame` decides
    /// whether to end the real game.
    pub fn ends_the_game(&self) -> bool {
        self.path.ends_with(&[Move::Pass, Move::Pass])
    }
}

/// Leaves of one search that are evaluated together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    #[serde(rename = "seat")]
    pub(crate) slot: NetworkSlot,
    pub(crate) root: Arc<Root>,
    pub(crate) leaves: Vec<Leaf>,
}

/// An evaluator's result for one leaf, from Black's view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// Black's win rate, scaled to run from -1 (a sure loss) to 1 (a sure win).
    pub win: f32,
    /// Black's expected lead in points, after komi.
    pub lead: f32,
    /// How far `win` and `lead` may be from the truth, if the evaluator knows.
    #[serde(default)]
    pub errors: Option<[f32; 2]>,
    /// Equal for transpositions, which may then share a node.
    #[serde(default)]
    pub key: Option<u64>,
    pub ownership: Ownership,
    /// The policy: legal moves with their priors, which sum to one.
    pub moves: Vec<(Move, f32)>,
    /// The points where each side played first in the playout, for RAVE.
    pub first_played: Option<Stones>,
    /// The playouts that were run for this result.
    pub simulated_games: u32,
}

impl Evaluation {
    /// The exact value of a finished game, with every stone taken as alive.
    pub fn of_finished(game: &Game) -> Self {
        Self::of_area(Ownership::counted(game.board(), PointSet::EMPTY), game.white_bonus())
    }

    /// The exact value of a finished game with this ownership.
    pub fn of_area(ownership: Ownership, white_bonus: f32) -> Self {
        let lead = ownership.total() - white_bonus;
        let win = if lead == 0.0 { 0.0 } else { lead.signum() };
        Self {
            win,
            lead,
            // An error of zero would make one needless pass outweigh many sound moves.
            errors: None,
            key: None,
            ownership,
            moves: Vec::new(),
            first_played: None,
            simulated_games: 0,
        }
    }
}

pub trait Evaluator: Send {
    /// Returns the search parameters that suit this evaluator.
    fn params(&self, size: Size) -> SearchParams;

    /// Evaluates each leaf, in order.
    fn evaluate(&mut self, root: &Root, leaves: &[Leaf]) -> Vec<Evaluation>;
}
