//! One-point eyes.

use rules::{Board, Cell, Color, Point};

/// Whether an empty point is a real eye of `color`: its stones are on every side, and the opponent
/// holds too few of the diagonals to make it false.
#[inline]
pub fn is_eye(board: &Board, color: Color, point: Point) -> bool {
    let closed = |side: Point| board.cell(side) == color.into() || board.cell(side) == Cell::Edge;
    if !point.neighbors().into_iter().all(closed) {
        return false;
    }
    let diagonals = point.diagonals().map(|diagonal| board.cell(diagonal));
    let hostile = diagonals.iter().filter(|&&cell| cell == (!color).into()).count();
    hostile + usize::from(diagonals.contains(&Cell::Edge)) < 2
}
