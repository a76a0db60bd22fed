//! Points count from the top left, as in SGF. Only GTP and the board's labels count upwards.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Size;

/// Rows lie this far apart on every size. The spare column is the edge for both sides.
pub(crate) const STRIDE: u16 = 20;
/// Room for 19 x 19 and its edge. A power of two, so that a mask replaces the bounds check.
pub(crate) const SLOTS: usize = 512;

/// GTP's column letters, which skip `I`.
const COLUMNS: &[u8; 19] = b"ABCDEFGHJKLMNOPQRST";

/// An intersection, or a point of the edge just beyond the outer line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point(pub(crate) u16);

impl Point {
    /// A point of the edge, on every size.
    pub(crate) const NOWHERE: Self = Self(0);

    /// Counts from zero, and returns `None` off the board.
    /// ```
    /// use rules::{Point, Size};
    /// assert!(Point::new(8, 8, Size::NINE).is_some());
    /// assert_eq!(Point::new(9, 0, Size::NINE), None);
    /// ```
    #[inline]
    pub fn new(column: u8, row: u8, size: Size) -> Option<Self> {
        (column.max(row) < size.lines()).then(|| Self::at(column, row))
    }

    #[inline]
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self((row as u16 + 1) * STRIDE + column as u16 + 1)
    }

    #[inline]
    pub(crate) fn slot(self) -> usize {
        usize::from(self.0) % SLOTS
    }

    #[inline]
    pub fn column(self) -> u8 {
        (self.0 % STRIDE).wrapping_sub(1) as u8
    }

    #[inline]
    pub fn row(self) -> u8 {
        (self.0 / STRIDE).wrapping_sub(1) as u8
    }

    /// Its place in [`Size::points`].
    #[inline]
    pub fn index(self, size: Size) -> usize {
        usize::from(self.row()) * usize::from(size.lines()) + usize::from(self.column())
    }

    /// Up, left, right and down. Some may be on the edge.
    #[inline]
    pub fn neighbors(self) -> [Self; 4] {
        let at = self.0;
        [Self(at - STRIDE), Self(at - 1), Self(at + 1), Self(at + STRIDE)]
    }

    /// Up-left, up-right, down-left and down-right. Some may be on the edge.
    #[inline]
    pub fn diagonals(self) -> [Self; 4] {
        let (above, below) = (self.0 - STRIDE, self.0 + STRIDE);
        [Self(above - 1), Self(above + 1), Self(below - 1), Self(below + 1)]
    }

    /// The number of steps along the lines to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    /// 1 on the outermost line, 2 on the next, and so on.
    pub fn line(self, size: Size) -> u8 {
        let from_edge = |at: u8| (at + 1).min(size.lines() - at);
        from_edge(self.column()).min(from_edge(self.row()))
    }

    pub fn column_letter(self) -> char {
        COLUMNS.get(usize::from(self.column())).map_or('?', |&letter| char::from(letter))
    }

    /// The number of its row on the board's labels, where the bottom row is 1.
    pub fn row_number(self, size: Size) -> u8 {
        size.lines().wrapping_sub(self.row())
    }

    /// Its GTP vertex.
    /// ```
    /// use rules::{Point, Size};
    /// assert_eq!(Point::new(8, 0, Size::NINE).unwrap().name(Size::NINE), "J9");
    /// ```
    pub fn name(self, size: Size) -> String {
        format!("{}{}", self.column_letter(), self.row_number(size))
    }

    /// Reads a GTP vertex in either case.
    pub fn parse(text: &str, size: Size) -> Option<Self> {
        let (letter, digits) = text.as_bytes().split_first()?;
        let column = COLUMNS.iter().position(|c| c.eq_ignore_ascii_case(letter))?;
        let number = digits.iter().all(u8::is_ascii_digit).then(|| text[1..].parse().ok())??;
        Self::new(column as u8, size.lines().checked_sub(number)?, size)
    }
}

impl Size {
    /// Every point, row by row from the top left.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.lines())
            .flat_map(move |row| (0..self.lines()).map(move |column| Point::at(column, row)))
    }
}

impl std::fmt::Debug for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({}, {})", self.column(), self.row())
    }
}

/// A value for every point, the edge included.
#[derive(Clone, Debug, PartialEq)]
pub struct PointMap<T>([T; SLOTS]);

impl<T: Copy> PointMap<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; SLOTS])
    }
}

impl<T> Index<Point> for PointMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.0[point.slot()]
    }
}

impl<T> IndexMut<Point> for PointMap<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.slot()]
    }
}
