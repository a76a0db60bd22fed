//! Sets of points, one bit each.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::point::{SLOTS, STRIDE};
use crate::{Point, Size};

const WORDS: usize = SLOTS / 64;

/// A set of points, with `|`, `&`, `^` and `-`. It iterates row by row from the top left.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The whole board with this many lines.
    fn square(lines: u8) -> Self {
        static SQUARES: [PointSet; 20] = {
            let mut squares = [PointSet::EMPTY; 20];
            let mut at = 0;
            while at < 20 * 19 * 19 {
                let (lines, row, column) = (at / 361, at / 19 % 19, at % 19);
                if row < lines && column < lines {
                    let slot = Point::at(column as u8, row as u8).0 as usize;
                    squares[lines].0[slot / 64] |= 1 << (slot % 64);
                }
                at += 1;
            }
            squares
        };
        SQUARES[usize::from(lines)]
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.slot() / 64] >> (point.slot() % 64) & 1 != 0
    }

    /// Returns whether the point is new.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let new = !self.contains(point);
        self.0[point.slot() / 64] |= 1 << (point.slot() % 64);
        new
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0[point.slot() / 64] &= !(1 << (point.slot() % 64));
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Point> {
        self.into_iter().next()
    }

    /// These points and their neighbours. It may reach the edge, so mask the result.
    #[inline]
    pub fn grown(self) -> Self {
        let word = |at: usize| self.0.get(at).copied().unwrap_or(0);
        Self(from_fn(|at| {
            let (before, here, after) = (word(at.wrapping_sub(1)), word(at), word(at + 1));
            let step = |by: u16| here << by | before >> (64 - by) | here >> by | after << (64 - by);
            here | step(1) | step(STRIDE)
        }))
    }

    /// These points and all that they reach by steps through `open`.
    pub fn flood(mut self, open: Self) -> Self {
        loop {
            let next = self | self.grown() & open;
            if next == self {
                return self;
            }
            self = next;
        }
    }

    /// Its connected parts.
    pub fn regions(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let region = Self::from(self.first()?).flood(self);
            self -= region;
            Some(region)
        })
    }
}

impl Size {
    /// Every point, as a set.
    pub fn all(self) -> PointSet {
        PointSet::square(self.lines())
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $trait for PointSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(from_fn(|at| combine(self.0[at], other.0[at])))
            }
        }
    };
}
word_by_word!(BitOr, bitor, |a, b| a | b);
word_by_word!(BitAnd, bitand, |a, b| a & b);
word_by_word!(BitXor, bitxor, |a, b| a ^ b);
word_by_word!(Sub, sub, |a, b| a & !b);

impl BitOrAssign for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for PointSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> Self {
        Self::from_iter([point])
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        points.into_iter().for_each(|point| _ = set.insert(point));
        set
    }
}

pub struct Points {
    left: PointSet,
    word: usize,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        loop {
            let bits = self.left.0.get_mut(self.word)?;
            if *bits != 0 {
                let bit = bits.trailing_zeros();
                *bits &= *bits - 1;
                return Some(Point(self.word as u16 * 64 + bit as u16));
            }
            self.word += 1;
        }
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        Points { left: self, word: 0 }
    }
}

impl std::fmt::Debug for PointSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
