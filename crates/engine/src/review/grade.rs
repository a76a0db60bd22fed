//! How good a move was, by what it lost.

use rules::Size;

/// A move that loses this much of its side's winning chance is a mistake at half the usual loss.
const DECISIVE_DROP: f32 = 0.15;
/// A mistake that loses this much of the winning chance is a blunder.
const BLUNDER_DROP: f32 = 0.4;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// What a move cost its side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Loss {
    pub points: f32,
    /// Of the winning chance, which runs from 0 to 1.
    pub chance: f32,
}

/// The smallest loss, in points, that always counts as a mistake.
pub(super) fn least_loss(size: Size) -> f32 {
    2.0 + f32::from(size.lines()) / 9.0
}

impl Loss {
    pub fn grade(self, size: Size) -> Grade {
        match self.points / least_loss(size) {
            ..0.1 => Grade::Best,
            ..0.5 => Grade::Good,
            ..1.0 if self.chance < DECISIVE_DROP => Grade::Inaccuracy,
            times if times < 1.0 || times < 3.0 && self.chance < BLUNDER_DROP => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    /// Puts what decided the game first. Once that is decided, only points are left to rank by.
    pub fn importance(self, size: Size) -> f32 {
        self.chance.max(0.0)
            + 0.3 * self.points / (self.points.abs() + 2.0 * f32::from(size.lines()))
    }
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// Whether a second try, which loses `loss`, mends a mistake that lost `first_loss`.
pub fn is_good_enough(loss: f32, first_loss: f32) -> bool {
    loss <= (first_loss / 4.0).max(1.5).min(first_loss / 2.0)
}
