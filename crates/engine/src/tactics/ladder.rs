//! Ladders: whether a chain can be captured by ataris alone.
//!
//! A ladder that depends on a ko counts as an escape, except where the prey's only two liberties
//! are both kos that it cannot usefully fill.

use rules::{Board, Cell, Color, Point, PointSet};

use super::atari::{counter_captures, liberties_after};

/// Past this many moves in one reading, the prey is taken to escape.
const MOVE_BUDGET: u32 = 25_000;

/// Reads ladders. It keeps its boards, so that it stops allocating once it has read a long one.
#[derive(Default)]
pub struct LadderReader {
    /// The line being read, with the point that a ko forbids in each position.
    line: Vec<(Board, Option<Point>)>,
    moves_read: u32,
}

impl LadderReader {
    /// Whether the chain at `prey` is in atari, and is captured even if it moves first.
    pub fn cannot_escape(&mut self, board: &Board, prey: Point) -> bool {
        let Some(color) = board.color_at(prey) else { return false };
        self.begin(board, None);
        !self.escapes(0, color, prey)
    }

    /// The ataris that capture the two-liberty chain at `prey`. `ko` is a point they may not use.
    pub fn working_ataris(&mut self, board: &Board, ko: Option<Point>, prey: Point) -> PointSet {
        let (Some(color), Some(liberties)) =
            (board.color_at(prey), board.chain(prey).two_liberties())
        else {
            return PointSet::EMPTY;
        };
        self.begin(board, ko);
        let works = |&atari: &Point| {
            self.moves_read = 0;
            self.play(0, !color, atari) && {
                // A first atari that takes a ko still counts.
                self.line[1].1 = None;
                !self.escapes(1, color, prey)
            }
        };
        liberties.into_iter().filter(works).collect()
    }

    fn begin(&mut self, board: &Board, ko: Option<Point>) {
        self.moves_read = 0;
        match self.line.first_mut() {
            Some(first) => *first = (board.clone(), ko),
            None => self.line.push((board.clone(), ko)),
        }
    }

    /// Makes position `depth + 1` by a move in position `depth`. Returns whether it was legal.
    fn play(&mut self, depth: usize, color: Color, point: Point) -> bool {
        let (board, ko) = &self.line[depth];
        if *ko == Some(point) || board.is_suicide(color, point) {
            return false;
        }
        if self.line.len() == depth + 1 {
            self.line.push(self.line[depth].clone());
        } else {
            let (before, after) = self.line.split_at_mut(depth + 1);
            after[0].0.clone_from(&before[depth].0);
        }
        let (board, ko) = &mut self.line[depth + 1];
        *ko = play_for_ko(board, color, point);
        self.moves_read += 1;
        true
    }

    /// Whether the prey, of `color`, escapes when it is to move.
    fn escapes(&mut self, depth: usize, color: Color, prey: Point) -> bool {
        let (board, ko) = &self.line[depth];
        let chain = board.chain(prey);
        let Some(liberty) = chain.last_liberty() else { return true };
        if ko.is_some()
            || self.moves_read >= MOVE_BUDGET
            || liberties_after(board, color, liberty) >= 3
        {
            return true;
        }
        // No ladder is this long unless it goes round in a circle.
        if depth >= board.size().area() * 3 / 2 {
            return false;
        }
        let captures: PointSet = counter_captures(board, color, chain).collect();
        let extension = Some(liberty).filter(|&liberty| !captures.contains(liberty));
        (captures.into_iter().chain(extension))
            .any(|point| self.play(depth, color, point) && !self.is_caught(depth + 1, color, prey))
    }

    /// Whether the prey is captured when the attacker is to move.
    fn is_caught(&mut self, depth: usize, color: Color, prey: Point) -> bool {
        let board = &self.line[depth].0;
        let chain = board.chain(prey);
        let Some(mut liberties) = chain.two_liberties() else { return chain.liberty_count() < 2 };
        let hopeless_ko = |&mouth: &Point| {
            takes_ko(board, !color, mouth) && liberties_after(board, color, mouth) <= 2
        };
        if liberties.iter().all(hopeless_ko)
            && counter_captures(board, color, chain).next().is_none()
        {
            return true;
        }
        // Block the more open side first, and only that one if the prey would get clear there.
        if board.empty_neighbors(liberties[1]) > board.empty_neighbors(liberties[0]) {
            liberties.reverse();
        }
        let apart = liberties[0].distance(liberties[1]) > 1;
        let clear = liberties.iter().filter(|&&side| apart && board.empty_neighbors(side) >= 3);
        let ataris = 2 - clear.count();
        liberties[..ataris]
            .iter()
            .any(|&atari| self.play(depth, !color, atari) && !self.escapes(depth + 1, color, prey))
    }
}

/// Plays a move, and returns the point where the opponent may not take back at once.
fn play_for_ko(board: &mut Board, color: Color, point: Point) -> Option<Point> {
    let ko = takes_ko(board, color, point);
    let mut taken = None;
    board.play_unchecked(color, point, |stone| taken = Some(stone));
    taken.filter(|_| ko)
}

/// Whether a stone on this empty point takes exactly one stone, and has no other liberty.
pub fn takes_ko(board: &Board, color: Color, point: Point) -> bool {
    let hostile =
        |side: Point| board.cell(side) == (!color).into() || board.cell(side) == Cell::Edge;
    let taken = board.chains_beside(point, !color).filter(|chain| chain.in_atari());
    point.neighbors().into_iter().all(hostile)
        && taken.map(|chain| chain.stone_count()).sum::<usize>() == 1
}
