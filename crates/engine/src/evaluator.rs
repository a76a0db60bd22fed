//! The seam between the search and whatever judges its leaves.
//!
//! The search knows only moves. An evaluator replays a leaf's path from the root, and says what the
//! position is worth and which moves are legal there. All values are from Black's view.

use std::sync::Arc;

use rules::{Color, Game, Move, PointSet, Size, Stones};
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::ownership::Ownership;
use crate::search::Tuning;

/// The position that a search starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Root {
    pub game: Game,
    pub to_move: Color,
}

impl Root {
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

/// A position that the search wants judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leaf {
    /// The moves from the root.
    pub path: Vec<Move>,
    /// Whether the search wants [`Evaluation::moves`].
    pub expand: bool,
}

impl Leaf {
    /// Only passes inside the search end a game. At the root, that is a question of manners.
    pub fn ends_the_game(&self) -> bool {
        self.path.ends_with(&[Move::Pass, Move::Pass])
    }
}

/// Leaves on their way to an evaluator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub(crate) seat: Seat,
    pub(crate) root: Arc<Root>,
    pub(crate) leaves: Vec<Leaf>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// From -1, a sure loss for Black, to 1.
    pub win: f32,
    /// Black's expected lead in points, after komi.
    pub lead: f32,
    pub ownership: Ownership,
    /// Legal moves with their priors, which sum to one.
    pub moves: Vec<(Move, f32)>,
    /// Where each side played first in a simulated game, for RAVE.
    pub first_played: Option<Stones>,
    pub simulated_games: u32,
}

impl Evaluation {
    /// The exact value of a finished game, with every stone taken as alive.
    pub fn of_finished(game: &Game) -> Self {
        Self::of_area(Ownership::counted(game.board(), PointSet::EMPTY), game.white_bonus())
    }

    /// The exact value of a board that is shared out like this.
    pub fn of_area(ownership: Ownership, white_bonus: f32) -> Self {
        let lead = ownership.total() - white_bonus;
        let win = if lead == 0.0 { 0.0 } else { lead.signum() };
        Self { win, lead, ownership, moves: Vec::new(), first_played: None, simulated_games: 0 }
    }
}

pub trait Evaluator: Send {
    /// How a search should weigh this evaluator's results.
    fn tuning(&self, size: Size) -> Tuning;

    /// Judges each leaf, in order.
    fn evaluate(&mut self, root: &Root, leaves: &[Leaf]) -> Vec<Evaluation>;
}
