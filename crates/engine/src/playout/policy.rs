//! How a simulated game picks its moves: it answers the last move if a rule below applies, and
//! otherwise plays a sensible move at random.

use fastrand::Rng;
use rules::{Cell, Point};

use super::patterns::{around, is_urgent};
use super::simulation::Simulation;
use crate::tactics::atari::{counter_captures, is_bad_self_atari, liberties_after, self_atari};
use crate::tactics::eye::is_eye;
use crate::tactics::nakade::Shape;

/// Offers the answers to the move at a point.
type Rule = fn(&Simulation, Point, &mut Choice);

/// In order, each with the percentage of moves on which it is tried. None is certain, so that the
/// simulations do not all share one blind spot.
const RULES: [(Rule, u8); 4] = [(ataris, 92), (vital_points, 90), (races, 70), (shapes, 85)];

/// A uniform choice among the sensible points offered.
struct Choice<'a> {
    rng: &'a mut Rng,
    offers: u32,
    point: Option<Point>,
}

impl Choice<'_> {
    fn offer(&mut self, game: &Simulation, point: Point) {
        if is_sensible(game, point) {
            self.offers += 1;
            if self.offers == 1 || self.rng.u32(..self.offers) == 0 {
                self.point = Some(point);
            }
        }
    }
}

pub fn answer(game: &Simulation, rng: &mut Rng) -> Option<Point> {
    let last = game.recent[0]?;
    let mut choice = Choice { rng, offers: 0, point: None };
    RULES.into_iter().find_map(|(rule, percent)| {
        if choice.rng.u8(..100) < percent {
            rule(game, last, &mut choice);
        }
        choice.point
    })
}

/// Whether a move on this empty point is legal, and neither fills an eye nor breaks a seki.
#[inline]
pub fn is_sensible(game: &Simulation, point: Point) -> bool {
    let (board, color) = (&game.board, game.to_move);
    board.empty_neighbors(point) >= 2
        || game.ko != Some(point)
            && !is_eye(board, color, point)
            && !board.is_suicide(color, point)
            && !is_bad_self_atari(board, color, point)
}

/// Moves a random stone that fell in a big eye to the eye's vital point.
pub fn improve(game: &Simulation, point: Point) -> Point {
    vital_point(game, point).filter(|&vital| is_sensible(game, vital)).unwrap_or(point)
}

fn vital_point(game: &Simulation, inside: Point) -> Option<Point> {
    Shape::of_eye(&game.board, inside)?.vital_point()
}

/// Captures the last stone, or saves what it put in atari.
fn ataris(game: &Simulation, last: Point, choice: &mut Choice) {
    let (board, color) = (&game.board, game.to_move);
    if let Some(capture) = board.chain(last).last_liberty() {
        choice.offer(game, capture);
    }
    for chain in board.chains_beside(last, color) {
        let Some(liberty) = chain.last_liberty() else { continue };
        counter_captures(board, color, chain).for_each(|capture| choice.offer(game, capture));
        // Two liberties along the edge are no escape.
        let needed =
            if liberty.line(board.size()) == 1 && chain.stone_count() == 1 { 3 } else { 2 };
        if liberties_after(board, color, liberty) >= needed {
            choice.offer(game, liberty);
        }
    }
}

/// Takes the vital point of a big eye that the last move made.
fn vital_points(game: &Simulation, last: Point, choice: &mut Choice) {
    for inside in last.neighbors().into_iter().filter(|&n| game.board.cell(n) == Cell::Empty) {
        if let Some(vital) = vital_point(game, inside) {
            choice.offer(game, vital);
        }
    }
}

/// Fights between chains with two liberties: gains a third, or gives an atari that captures.
fn races(game: &Simulation, last: Point, choice: &mut Choice) {
    let (board, color) = (&game.board, game.to_move);
    let attack = |stone: Point, choice: &mut Choice| {
        let Some([a, b]) = board.chain(stone).two_liberties() else { return };
        for (atari, escape) in [(a, b), (b, a)] {
            let room = 2 + usize::from(atari.distance(escape) == 1);
            if liberties_after(board, !color, escape) < room
                && self_atari(board, color, atari).is_none()
            {
                choice.offer(game, atari);
            }
        }
    };
    attack(last, choice);
    for chain in board.chains_beside(last, color) {
        let Some(liberties) = chain.two_liberties() else { continue };
        counter_captures(board, color, chain).for_each(|capture| choice.offer(game, capture));
        for liberty in liberties {
            if liberties_after(board, color, liberty) >= 3 {
                choice.offer(game, liberty);
            }
        }
        for stone in chain.border().filter(|&stone| board.cell(stone) == (!color).into()) {
            attack(stone, choice);
        }
    }
}

/// Plays an urgent 3 x 3 shape beside the last move.
fn shapes(game: &Simulation, last: Point, choice: &mut Choice) {
    let board = &game.board;
    for point in around(last) {
        if board.cell(point) == Cell::Empty
            && is_urgent(board, point)
            && self_atari(board, game.to_move, point).is_none()
        {
            choice.offer(game, point);
        }
    }
}
