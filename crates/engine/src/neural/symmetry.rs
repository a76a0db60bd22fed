//! The eight ways to turn and mirror a board.

use rules::{Point, Size};

/// Numbered as KataGo does: 1 mirrors the rows, 2 the columns, and then 4 swaps rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where the network sees `point`, counted row by row.
    #[inline]
    pub fn index(self, point: Point, size: Size) -> usize {
        let lines = size.lines();
        let mirror = |line: u8, bit: u8| if self.0 & bit == 0 { line } else { lines - 1 - line };
        let (row, column) = (mirror(point.row(), 1), mirror(point.column(), 2));
        let (row, column) = if self.0 & 4 == 0 { (row, column) } else { (column, row) };
        usize::from(row) * usize::from(lines) + usize::from(column)
    }
}
