//! The playout policy. It answers the last move if a rule below applies, and otherwise plays a
//! sensible move at random.

use fastrand::Rng;
use rules::{Cell, Point};

use super::patterns::{around, is_urgent};
use super::state::Playout;
use crate::tactics::atari::{counter_captures, is_bad_self_atari, liberties_after, self_atari};
use crate::tactics::eye::is_eye;
use crate::tactics::nakade::Shape;

/// A rule offers its replies to the move at a point.
type Rule = fn(&Playout, Point, &mut Choice);

/// The rules in order, each with the percentage of moves on which it is tried. None is always
/// tried, so that the playouts do not all share one blind spot.
const RULES: [(Rule, u8); 4] = [(ataris, 92), (vital_points, 90), (races, 70), (shapes, 85)];

/// A uniform choice among the sensible points offered.
struct Choice<'a> {
    rng: &'a mut Rng,
    offers: u32,
    point: Option<Point>,
}

impl Choice<'_> {
    fn offer(&mut self, playout: &Playout, point: Point) {
        if is_sensible(playout, point) {
            self.offers += 1;
            if self.offers == 1 || self.rng.u32(..self.offers) == 0 {
                self.point = Some(point);
            }
        }
    }
}

/// Plays until both sides pass. The move limit ends cycles such as a triple ko.
pub fn play_out(playout: &mut Playout, rng: &mut Rng) {
    let mut passes = 0;
    for _ in 0..3 * playout.board.size().area() {
        let point = choose(playout, rng);
        // A side that passes because of a ko may have a move next time.
        passes = if point.is_some() || playout.ko.is_some() { 0 } else { passes + 1 };
        if passes == 2 {
            break;
        }
        playout.play(point);
    }
}

/// Returns the next move, or `None` for a pass.
#[inline]
pub fn choose(playout: &mut Playout, rng: &mut Rng) -> Option<Point> {
    reply(playout, rng).or_else(|| {
        let point = playout.draw_point(rng, is_sensible)?;
        Some(improve(playout, point))
    })
}

/// Returns a reply to the last move from the first rule that offers one.
fn reply(playout: &Playout, rng: &mut Rng) -> Option<Point> {
    let last = playout.recent[0]?;
    let mut choice = Choice { rng, offers: 0, point: None };
    RULES.into_iter().find_map(|(rule, percent)| {
        if choice.rng.u8(..100) < percent {
            rule(playout, last, &mut choice);
        }
        choice.point
    })
}

/// Whether a move on this empty point is legal, and neither fills an eye nor breaks a seki.
#[inline]
fn is_sensible(playout: &Playout, point: Point) -> bool {
    let (board, color) = (&playout.board, playout.to_move);
    board.empty_neighbors(point) >= 2
        || playout.ko != Some(point)
            && !is_eye(board, color, point)
            && !board.is_suicide(color, point)
            && !is_bad_self_atari(board, color, point)
}

/// Moves a random stone that fell in a big eye to the eye's vital point.
fn improve(playout: &Playout, point: Point) -> Point {
    vital_point(playout, point).filter(|&vital| is_sensible(playout, vital)).unwrap_or(point)
}

fn vital_point(playout: &Playout, inside: Point) -> Option<Point> {
    Shape::of_eye(&playout.board, inside)?.vital_point()
}

/// Captures the last stone, or saves what it put in atari.
fn ataris(playout: &Playout, last: Point, choice: &mut Choice) {
    let (board, color) = (&playout.board, playout.to_move);
    if let Some(capture) = board.chain(last).last_liberty() {
        choice.offer(playout, capture);
    }
    for chain in board.chains_beside(last, color) {
        let Some(liberty) = chain.last_liberty() else { continue };
        counter_captures(board, color, chain).for_each(|capture| choice.offer(playout, capture));
        // Two liberties along the edge are no escape.
        let needed =
            if liberty.line(board.size()) == 1 && chain.stone_count() == 1 { 3 } else { 2 };
        if liberties_after(board, color, liberty) >= needed {
            choice.offer(playout, liberty);
        }
    }
}

/// Takes the vital point of a big eye that the last move made.
fn vital_points(playout: &Playout, last: Point, choice: &mut Choice) {
    for inside in last.neighbors().into_iter().filter(|&n| playout.board.cell(n) == Cell::Empty) {
        if let Some(vital) = vital_point(playout, inside) {
            choice.offer(playout, vital);
        }
    }
}

/// Fights between chains with two liberties: gains a third, or gives an atari that captures.
fn races(playout: &Playout, last: Point, choice: &mut Choice) {
    let (board, color) = (&playout.board, playout.to_move);
    let attack = |stone: Point, choice: &mut Choice| {
        let Some([a, b]) = board.chain(stone).two_liberties() else { return };
        for (atari, escape) in [(a, b), (b, a)] {
            let room = 2 + usize::from(atari.distance(escape) == 1);
            if liberties_after(board, !color, escape) < room
                && self_atari(board, color, atari).is_none()
            {
                choice.offer(playout, atari);
            }
        }
    };
    attack(last, choice);
    for chain in board.chains_beside(last, color) {
        let Some(liberties) = chain.two_liberties() else { continue };
        counter_captures(board, color, chain).for_each(|capture| choice.offer(playout, capture));
        for liberty in liberties {
            if liberties_after(board, color, liberty) >= 3 {
                choice.offer(playout, liberty);
            }
        }
        for stone in chain.border().filter(|&stone| board.cell(stone) == (!color).into()) {
            attack(stone, choice);
        }
    }
}

/// Plays an urgent 3 x 3 shape beside the last move.
fn shapes(playout: &Playout, last: Point, choice: &mut Choice) {
    let board = &playout.board;
    for point in around(last) {
        if board.cell(point) == Cell::Empty
            && is_urgent(board, point)
            && self_atari(board, playout.to_move, point).is_none()
        {
            choice.offer(playout, point);
        }
    }
}
