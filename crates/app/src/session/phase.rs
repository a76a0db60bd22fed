//! The phases of a game. Each holds only its own data.

use rules::{Color, PointSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    /// Both have passed, and the engine is looking for dead stones.
    Estimating,
    Scoring {
        dead: PointSet,
    },
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Counted {
        dead: PointSet,
    },
    Resigned {
        loser: Color,
    },
    OutOfTime {
        loser: Color,
    },
    /// The first capture has ended a game of capture Go.
    Captured {
        loser: Color,
    },
    /// A long cycle under simple ko, which has no result.
    LongCycle,
}

impl Phase {
    /// The dead stones, in the phases that show a count.
    pub fn dead(self) -> Option<PointSet> {
        match self {
            Self::Scoring { dead } | Self::Over(Outcome::Counted { dead }) => Some(dead),
            _ => None,
        }
    }
}
