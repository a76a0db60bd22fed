//! What the play screen's controls do.

use crate::session::Action;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayInput {
    Act(Action),
    /// Undoes the move that the coach has warned of.
    TakeBack,
    /// Passes, but asks first if that would end a game against the computer.
    Pass,
    Rematch,
    /// Looks back at the position after this many moves.
    ShowMove(usize),
    /// Shows this step of the count, or the whole count again.
    CountStep(Option<usize>),
}
