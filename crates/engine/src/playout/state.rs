//! The state of one playout. It knows simple ko only, and allocates nothing.

use fastrand::Rng;
use rules::{Board, Color, Game, Point, PointMap, Size, Stones};

use crate::tactics::ladder::takes_ko;

#[derive(Clone)]
pub struct Playout {
    pub board: Board,
    pub to_move: Color,
    /// The point that the ko forbids.
    pub ko: Option<Point>,
    /// The last move and the one before it, unless they were passes.
    pub recent: [Option<Point>; 2],
    /// Where each side was the first to play.
    pub first_played: Stones,
    empty: EmptyPoints,
}

impl Playout {
    pub fn new(game: &Game, to_move: Color) -> Self {
        let board = game.board().clone();
        let mut turns = game.turns().iter().rev();
        let recent = [turns.next(), turns.next()].map(|turn| turn?.play.point());
        let ko = recent[0].and_then(|last| board.chain(last).last_liberty()).filter(|&point| {
            takes_ko(&board, to_move, point)
                && game.check(to_move, rules::Move::Place(point)).is_err()
        });
        let empty = EmptyPoints::of(&board);
        Self { board, to_move, ko, recent, first_played: Stones::default(), empty }
    }

    /// Plays a stone, or a pass for `None`.
    pub fn play(&mut self, point: Option<Point>) {
        let color = self.to_move;
        self.ko = None;
        if let Some(point) = point {
            let ko = takes_ko(&self.board, color, point);
            self.empty.remove(point);
            self.board.play_unchecked(color, point, |stone| {
                self.empty.push(stone);
                self.ko = ko.then_some(stone);
            });
            if !self.first_played[!color].contains(point) {
                self.first_played[color].insert(point);
            }
        }
        self.recent = [point, self.recent[0]];
        self.to_move = !color;
    }

    /// Draws empty points without replacement until `accept` takes one.
    #[inline]
    pub fn draw_point(
        &mut self,
        rng: &mut Rng,
        accept: impl Fn(&Self, Point) -> bool,
    ) -> Option<Point> {
        for untried in (1..=self.empty.len).rev() {
            let at = rng.u32(..untried as u32) as usize;
            let point = self.empty.points[at];
            if accept(self, point) {
                return Some(point);
            }
            self.empty.swap(at, untried - 1);
        }
        None
    }
}

/// The empty points in no order, for drawing one at random.
#[derive(Clone)]
struct EmptyPoints {
    points: [Point; 361],
    len: usize,
    places: PointMap<u16>,
}

impl EmptyPoints {
    fn of(board: &Board) -> Self {
        let any = Size::NINE.all().first().expect("a board has points");
        let mut empty = Self { points: [any; 361], len: 0, places: PointMap::filled(0) };
        board.empty_points().into_iter().for_each(|point| empty.push(point));
        empty
    }

    fn put(&mut self, at: usize, point: Point) {
        self.points[at] = point;
        self.places[point] = at as u16;
    }

    fn push(&mut self, point: Point) {
        self.put(self.len, point);
        self.len += 1;
    }

    fn remove(&mut self, point: Point) {
        self.len -= 1;
        self.put(self.places[point].into(), self.points[self.len]);
    }

    fn swap(&mut self, a: usize, b: usize) {
        let (first, second) = (self.points[a], self.points[b]);
        self.put(a, second);
        self.put(b, first);
    }
}
