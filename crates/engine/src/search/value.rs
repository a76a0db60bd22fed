//! What a position is thought to be worth.

use std::ops::{Add, Mul};

use rules::{Color, Size};

/// The most that points add to or take from the win, which runs from -1 to 1.
pub const POINTS_WEIGHT: f32 = 0.35;

/// A mean of evaluations, from Black's view.
#[derive(Clone, Copy, Default)]
pub struct Value {
    pub win: f32,
    pub lead: f32,
    /// The mean of the wins' squares, which tells how far they disagree.
    win_squared: f32,
}

impl Value {
    pub fn new(win: f32, lead: f32) -> Self {
        Self { win, lead, win_squared: win * win }
    }

    /// Of the wins.
    pub fn variance(self) -> f32 {
        (self.win_squared - self.win * self.win).max(0.0)
    }

    /// The same spread, around another win and lead.
    pub fn moved(self, win: f32, lead: f32) -> Self {
        let win = (self.win + win).clamp(-1.0, 1.0);
        Self { win, lead: self.lead + lead, win_squared: self.variance() + win * win }
    }

    /// `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            win: self.win + other.win,
            lead: self.lead + other.lead,
            win_squared: self.win_squared + other.win_squared,
        }
    }
}

impl Mul<f32> for Value {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self { win: self.win * by, lead: self.lead * by, win_squared: self.win_squared * by }
    }
}

/// What a result is worth. Points count beside the win, so a decided game is still played well.
#[derive(Clone, Copy)]
pub struct Utility {
    /// The lead at which a point counts most: the one that the search expects.
    pub center: f32,
    /// The distance from the centre at which half of the points' weight is used.
    scale: f32,
}

impl Utility {
    pub fn new(size: Size) -> Self {
        Self { center: 0.0, scale: f32::from(size.lines()) }
    }

    /// To `color`.
    pub fn of(self, value: Value, color: Color) -> f32 {
        let gain = value.lead - self.center;
        color.sign() * (value.win + POINTS_WEIGHT * gain / (gain.abs() + self.scale))
    }
}
