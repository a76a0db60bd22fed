//! Ownership: which side is expected to own each point at the end of the game.

use rules::{Board, ByColor, Color, Point, PointSet, Size, territory};
use serde::{Deserialize, Serialize};

/// From 1 for Black to -1 for White, for each point in the order of [`Size::points`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ownership {
    size: Size,
    values: Vec<f32>,
}

impl Ownership {
    pub fn neutral(size: Size) -> Self {
        Self { size, values: vec![0.0; size.area()] }
    }

    /// What area scoring gives each side now, with `dead` lifted.
    pub fn counted(board: &Board, dead: PointSet) -> Self {
        let territory = territory(board, dead);
        let area = ByColor::from_fn(|color| (board.stones()[color] - dead) | territory[color]);
        Self::of_areas(board.size(), &area)
    }

    /// `black` gives the ownership of each point from Black's view.
    pub fn from_fn(size: Size, black: impl FnMut(Point) -> f32) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.points().map(black));
        Self { size, values }
    }

    pub fn of_areas(size: Size, area: &ByColor<PointSet>) -> Self {
        let mut counted = Self::neutral(size);
        for color in Color::BOTH {
            for point in area[color] {
                counted.values[point.index(size)] = color.sign();
            }
        }
        counted
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The ownership of `point`, from 1 if `color` is sure to own it to -1 if its opponent is.
    pub fn of(&self, color: Color, point: Point) -> f32 {
        self.values[point.index(self.size)] * color.sign()
    }

    /// The mean of [`Self::of`] over some points.
    pub fn mean(&self, color: Color, points: PointSet) -> f32 {
        points.into_iter().map(|point| self.of(color, point)).sum::<f32>() / points.len() as f32
    }

    /// Black's area less White's.
    pub fn total(&self) -> f32 {
        self.values.iter().sum()
    }

    /// Moves `share` of the way toward `other`.
    pub fn blend(&mut self, other: &Self, share: f32) {
        for (value, other) in self.values.iter_mut().zip(&other.values) {
            *value += (other - *value) * share;
        }
    }
}
