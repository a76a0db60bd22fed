//! What a player does with a turn.

use serde::{Deserialize, Serialize};

use crate::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Place(Point),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a point of the {0}x{0} board")]
pub struct InvalidVertex(Size);

impl Move {
    #[inline]
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }

    /// Its GTP vertex, or `pass`.
    pub fn name(self, size: Size) -> String {
        self.point().map_or_else(|| "pass".into(), |point| point.name(size))
    }

    /// Reads a GTP vertex or `pass`, in either case.
    pub fn parse(text: &str, size: Size) -> Result<Self, InvalidVertex> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        Point::parse(text, size).map(Self::Place).ok_or(InvalidVertex(size))
    }
}
