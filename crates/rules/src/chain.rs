//! A chain is a set of connected stones of one colour, which share their liberties.

use crate::{Board, Cell, Point, PointSet};

/// What the board keeps up to date for each chain.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub stones: u16,
    pub liberties: u16,
    /// The XOR of all liberties, which names the last one without a search.
    liberty_xor: u16,
}

impl Counts {
    pub const ONE_STONE: Self = Self { stones: 1, liberties: 0, liberty_xor: 0 };

    #[inline]
    pub fn gain(&mut self, liberty: Point) {
        self.liberties += 1;
        self.liberty_xor ^= liberty.0;
    }

    #[inline]
    pub fn lose(&mut self, liberty: Point) {
        self.liberties -= 1;
        self.liberty_xor ^= liberty.0;
    }
}

/// A view of one chain on a board.
#[derive(Clone, Copy)]
pub struct Chain<'a> {
    pub(crate) board: &'a Board,
    pub(crate) head: Point,
}

impl<'a> Chain<'a> {
    /// One of its stones, the same whichever stone led here. It identifies the chain.
    #[inline]
    pub fn head(self) -> Point {
        self.head
    }

    #[inline]
    pub fn stone_count(self) -> usize {
        self.board.counts[self.head].stones.into()
    }

    #[inline]
    pub fn liberty_count(self) -> usize {
        self.board.counts[self.head].liberties.into()
    }

    #[inline]
    pub fn in_atari(self) -> bool {
        self.liberty_count() == 1
    }

    /// Its only liberty, if it is in atari.
    #[inline]
    pub fn last_liberty(self) -> Option<Point> {
        self.in_atari().then_some(Point(self.board.counts[self.head].liberty_xor))
    }

    /// The second liberty of a chain that has exactly two, of which `known` is one.
    #[inline]
    pub fn other_liberty(self, known: Point) -> Point {
        debug_assert_eq!(self.liberty_count(), 2);
        Point(self.board.counts[self.head].liberty_xor ^ known.0)
    }

    /// Both liberties, if it has exactly two.
    #[inline]
    pub fn two_liberties(self) -> Option<[Point; 2]> {
        if self.liberty_count() != 2 {
            return None;
        }
        let first = self.border().find(|&point| self.board.cell(point) == Cell::Empty)?;
        Some([first, self.other_liberty(first)])
    }

    #[inline]
    pub fn stones(self) -> impl Iterator<Item = Point> + 'a {
        let next = move |&stone: &Point| Some(self.board.next[stone]).filter(|&s| s != self.head);
        std::iter::successors(Some(self.head), next)
    }

    /// The neighbours of each of its stones, with repeats.
    #[inline]
    pub fn border(self) -> impl Iterator<Item = Point> + 'a {
        self.stones().flat_map(Point::neighbors)
    }

    pub fn liberties(self) -> PointSet {
        self.border().filter(|&point| self.board.cell(point) == Cell::Empty).collect()
    }
}
