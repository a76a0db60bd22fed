//! Area and territory scoring. A score depends only on the position, the captures and the dead stones.

use std::fmt;

use crate::{Board, ByColor, Color, PointSet, Scoring};

/// What one side has at the end. Area scoring leaves out the prisoners, and territory scoring the stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Its living stones.
    pub stones: usize,
    /// The points that it alone surrounds, those under dead stones included.
    pub territory: usize,
    /// The opponent's stones that were captured, or are dead.
    pub prisoners: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub tally: ByColor<Tally>,
    pub komi: f32,
    /// White's compensation for the handicap stones.
    pub handicap: u16,
    pub scoring: Scoring,
}

/// The points that only one colour's living stones surround, once `dead` is lifted.
pub fn territory(board: &Board, dead: PointSet) -> ByColor<PointSet> {
    let open = board.empty_points() | dead & board.occupied();
    let reach = ByColor::from_fn(|color| (board.stones()[color] - dead).flood(open) & open);
    ByColor::from_fn(|color| reach[color] - reach[!color])
}

impl Score {
    pub fn total(&self, color: Color) -> f32 {
        let Tally { stones, territory, prisoners } = self.tally[color];
        let points = match self.scoring {
            Scoring::Area => territory + stones,
            Scoring::Territory => territory + prisoners,
        };
        match color {
            Color::Black => points as f32,
            Color::White => points as f32 + self.komi + f32::from(self.handicap),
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
