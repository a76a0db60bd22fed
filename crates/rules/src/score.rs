//! Area scoring. A score depends only on the position and the dead stones.

use std::fmt;

use crate::{Board, ByColor, Color, PointSet};

/// One side's points on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Its living stones.
    pub stones: usize,
    /// The points that it alone surrounds, those under dead stones included.
    pub territory: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub tally: ByColor<Tally>,
    pub komi: f32,
    /// White's further points: one for each handicap stone.
    pub handicap: u16,
}

/// The points that only one colour's living stones surround, once `dead` is lifted.
pub fn territory(board: &Board, dead: PointSet) -> ByColor<PointSet> {
    let open = board.empty_points() | dead & board.occupied();
    let reach = ByColor::from_fn(|color| (board.stones()[color] - dead).flood(open) & open);
    ByColor::from_fn(|color| reach[color] - reach[!color])
}

impl Score {
    pub(crate) fn count(board: &Board, dead: PointSet, komi: f32, handicap: u16) -> Self {
        let territory = territory(board, dead);
        let tally = ByColor::from_fn(|color| Tally {
            stones: (board.stones()[color] - dead).len(),
            territory: territory[color].len(),
        });
        Self { tally, komi, handicap }
    }

    pub fn total(&self, color: Color) -> f32 {
        let area = (self.tally[color].stones + self.tally[color].territory) as f32;
        match color {
            Color::Black => area,
            Color::White => area + self.komi + f32::from(self.handicap),
        }
    }

    /// Black's total less White's.
    pub fn black_lead(&self) -> f32 {
        self.total(Color::Black) - self.total(Color::White)
    }

    /// `None` is a draw, which needs a whole-number komi.
    pub fn winner(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.total(color) > self.total(!color))
    }

    pub fn margin(&self) -> f32 {
        self.black_lead().abs()
    }
}

/// As in SGF and GTP: `B+4.5`, `W+0.5` or `0`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            // The rounding hides the float error of a komi such as 6.3.
            Some(winner) => {
                write!(f, "{}+{}", winner.letter(), (f64::from(self.margin()) * 1e3).round() / 1e3)
            }
            None => write!(f, "0"),
        }
    }
}
