//! A mistake, as a review reports it.

use rules::{Color, Move};

use super::Reason;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// How many moves came before it.
    pub turn: usize,
    pub color: Color,
    pub played: Move,
    /// The points that the move lost.
    pub loss: f32,
    /// The better move, and what would follow it.
    pub better: Vec<Move>,
    /// The opponent's best answer to the mistake.
    pub punishment: Move,
    /// That answer, and what would follow it.
    pub punishment_line: Vec<Move>,
    pub reason: Option<Reason>,
    /// The turns of the other mistakes that missed the same point. They are not reported again.
    pub repeats: Vec<usize>,
}

/// The part of a [`Mistake`] that the game and the scores do not give.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Explanation {
    pub better: Vec<Move>,
    pub punishment: Vec<Move>,
    pub reason: Option<Reason>,
}
