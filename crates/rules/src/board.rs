//! The stones of one position, with chains and exact liberty counts kept up move by move.
//!
//! A board has no history, so it knows nothing of ko: that is [`Game`](crate::Game)'s part.
//! Nothing here allocates.

use crate::chain_counts::Counts;
use crate::{ByColor, Color, Point, PointMap, PointSet, Size, zobrist};

/// Where each side's stones stand. Unlike a [`Board`], it is small and holds nothing derived.
pub type Stones = ByColor<PointSet>;

/// What is at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Black,
    White,
    Empty,
    /// Beyond the outermost line.
    Edge,
}

impl From<Color> for Cell {
    #[inline]
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

#[derive(Clone)]
pub struct Board {
    size: Size,
    hash: u64,
    stones: Stones,
    cells: PointMap<Cell>,
    /// The head of each stone's chain, and `NOWHERE` where there is no stone.
    heads: PointMap<Point>,
    /// Links the stones of each chain in a ring.
    next: PointMap<Point>,
    /// Each chain's counts, which are valid at its head.
    counts: PointMap<Counts>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        let mut cells = PointMap::filled(Cell::Edge);
        size.points().for_each(|point| cells[point] = Cell::Empty);
        Self {
            size,
            hash: 0,
            stones: Stones::default(),
            cells,
            heads: PointMap::filled(Point::NOWHERE),
            next: PointMap::filled(Point::NOWHERE),
            counts: PointMap::filled(Counts::default()),
        }
    }

    /// Sets stones down without capturing, so a chain may have no liberties. Stones off the board
    /// are left out, and a point that both sides claim goes to Black.
    pub fn with_stones(size: Size, stones: &Stones) -> Self {
        let mut board = Self::new(size);
        for color in Color::BOTH {
            for point in stones[color] & board.empty_points() {
                board.put(color, point);
            }
        }
        board
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// A hash of the stones alone.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub fn stones(&self) -> &Stones {
        &self.stones
    }

    #[inline]
    pub fn occupied(&self) -> PointSet {
        self.stones[Color::Black] | self.stones[Color::White]
    }

    #[inline]
    pub fn empty_points(&self) -> PointSet {
        self.size.all() - self.occupied()
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.cells[point]
    }

    #[inline]
    pub fn color_at(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.cells[point] == color.into())
    }

    /// The chain of the stone at `stone`. Where there is none, it counts no stones or liberties.
    #[inline]
    pub fn chain(&self, stone: Point) -> Chain<'_> {
        Chain { board: self, head: self.heads[stone] }
    }

    /// Each of a side's chains, once.
    pub fn chains(&self, color: Color) -> impl Iterator<Item = Chain<'_>> {
        let heads = self.stones[color].into_iter().filter(|&stone| self.heads[stone] == stone);
        heads.map(|head| self.chain(head))
    }

    /// A side's chains next to `point`. One that touches it twice comes twice.
    #[inline]
    pub fn chains_beside(&self, point: Point, color: Color) -> impl Iterator<Item = Chain<'_>> {
        let stones = point.neighbors().into_iter().filter(move |&n| self.cells[n] == color.into());
        stones.map(|stone| self.chain(stone))
    }

    /// How many of a point's four neighbours are empty.
    #[inline]
    pub fn empty_neighbors(&self, point: Point) -> usize {
        point.neighbors().into_iter().filter(|&n| self.cells[n] == Cell::Empty).count()
    }

    /// Whether a stone on this empty point would capture nothing and have no liberties.
    #[inline]
    pub fn is_suicide(&self, color: Color, point: Point) -> bool {
        point.neighbors().into_iter().all(|neighbor| match self.cells[neighbor] {
            Cell::Empty => false,
            Cell::Edge => true,
            cell => self.chain(neighbor).in_atari() == (cell == color.into()),
        })
    }

    /// The stones that a stone on this empty point would capture.
    pub fn captures(&self, color: Color, point: Point) -> PointSet {
        let doomed = self.chains_beside(point, !color).filter(|chain| chain.in_atari());
        doomed.flat_map(Chain::stones).collect()
    }

    /// The chain that a stone on this empty point would be part of.
    pub fn chain_after(&self, color: Color, point: Point) -> PointSet {
        self.chains_beside(point, color).flat_map(Chain::stones).chain([point]).collect()
    }

    /// Places a stone on an empty point, and reports each stone that it captures. It checks
    /// neither suicide nor ko.
    #[inline]
    pub fn play_unchecked(&mut self, color: Color, point: Point, mut captured: impl FnMut(Point)) {
        self.put(color, point);
        for neighbor in point.neighbors() {
            if self.cells[neighbor] == (!color).into() && self.chain(neighbor).liberty_count() == 0
            {
                self.lift(!color, neighbor, &mut captured);
            }
        }
    }

    /// Adds a stone and joins it to its neighbours.
    fn put(&mut self, color: Color, point: Point) {
        debug_assert_eq!(self.cells[point], Cell::Empty);
        self.for_each_chain_beside(point, |counts| counts.lose(point));
        self.cells[point] = color.into();
        self.stones[color].insert(point);
        self.hash ^= zobrist::key(color, point);
        self.heads[point] = point;
        self.next[point] = point;
        let mut counts = Counts::ONE_STONE;
        for neighbor in point.neighbors() {
            if self.cells[neighbor] == Cell::Empty {
                counts.gain(neighbor);
            }
        }
        self.counts[point] = counts;
        for neighbor in point.neighbors() {
            if self.cells[neighbor] == color.into() && self.heads[neighbor] != self.heads[point] {
                self.join(self.heads[neighbor], self.heads[point]);
            }
        }
    }

    /// Moves the stones of the smaller chain into the larger.
    fn join(&mut self, a: Point, b: Point) {
        let (large, small) =
            if self.counts[a].stones >= self.counts[b].stones { (a, b) } else { (b, a) };
        self.counts[large].stones += self.counts[small].stones;
        let mut stone = small;
        loop {
            for liberty in stone.neighbors() {
                if self.cells[liberty] == Cell::Empty
                    && liberty.neighbors().iter().all(|&n| self.heads[n] != large)
                {
                    self.counts[large].gain(liberty);
                }
            }
            self.heads[stone] = large;
            stone = self.next[stone];
            if stone == small {
                break;
            }
        }
        (self.next[large], self.next[small]) = (self.next[small], self.next[large]);
    }

    /// Takes a whole chain off the board.
    pub(crate) fn lift(&mut self, color: Color, first: Point, lifted: &mut impl FnMut(Point)) {
        let mut stone = first;
        loop {
            self.cells[stone] = Cell::Empty;
            self.heads[stone] = Point::NOWHERE;
            self.stones[color].remove(stone);
            self.hash ^= zobrist::key(color, stone);
            self.for_each_chain_beside(stone, |counts| counts.gain(stone));
            lifted(stone);
            stone = self.next[stone];
            if stone == first {
                break;
            }
        }
    }

    /// Visits each chain next to `point` once.
    #[inline]
    fn for_each_chain_beside(&mut self, point: Point, mut visit: impl FnMut(&mut Counts)) {
        let heads = point.neighbors().map(|neighbor| self.heads[neighbor]);
        for (at, &head) in heads.iter().enumerate() {
            if head != Point::NOWHERE && heads[..at].iter().all(|&seen| seen != head) {
                visit(&mut self.counts[head]);
            }
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.stones) == (other.size, &other.stones)
    }
}

/// A view of one chain on a board: connected stones of one colour, which share their liberties.
#[derive(Clone, Copy)]
pub struct Chain<'a> {
    board: &'a Board,
    head: Point,
}

impl<'a> Chain<'a> {
    /// The stone that identifies the chain. It is the same whichever stone the chain was found by.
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
