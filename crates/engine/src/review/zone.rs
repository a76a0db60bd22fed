//! The parts of the board that players have names for.

use rules::{Point, PointSet, Size};

/// One of nine zones: four corners, four sides and the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone(usize);

impl Zone {
    pub(super) const CENTRE: Self = Self(4);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub fn of(point: Point, size: Size) -> Self {
        let (lines, edge) = (size.lines(), size.lines().div_ceil(3));
        let third =
            |line: u8| usize::from(line >= edge) + usize::from(line >= edge.max(lines - edge));
        Self(3 * third(point.row()) + third(point.column()))
    }

    pub fn points(self, size: Size) -> PointSet {
        size.points().filter(|&point| Self::of(point, size) == self).collect()
    }

    pub fn is_corner(self) -> bool {
        matches!(self.0, 0 | 2 | 6 | 8)
    }

    pub fn name(self) -> &'static str {
        [
            "top-left",
            "top",
            "top-right",
            "left",
            "centre",
            "right",
            "bottom-left",
            "bottom",
            "bottom-right",
        ][self.0]
    }
}
