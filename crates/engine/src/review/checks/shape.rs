//! Bad shapes that have names.

use rules::{Board, Color, Point, PointSet};

use super::context::MoveContext;
use super::stakes::within;
use crate::review::{BadShape, Reason};
use crate::tactics::atari::after;

/// The four squares of two by two that hold `point`.
fn squares(point: Point) -> [PointSet; 4] {
    let ([up, left, right, down], corners) = (point.neighbors(), point.diagonals());
    let sides = [[up, left], [up, right], [down, left], [down, right]];
    [0, 1, 2, 3].map(|at| sides[at].into_iter().chain([point, corners[at]]).collect())
}

/// The dumpling or empty triangle that the stone at `point` is part of.
fn lump(board: &Board, color: Color, point: Point) -> Option<(BadShape, PointSet)> {
    let own = board.stones()[color];
    let is_triangle =
        |square: &PointSet| (*square & own).len() == 3 && square.intersects(board.empty_points());
    match squares(point).into_iter().find(|square| square.is_subset(own)) {
        Some(square) => Some((BadShape::Dumpling, square)),
        None => {
            Some((BadShape::EmptyTriangle, squares(point).into_iter().find(is_triangle)? & own))
        }
    }
}

/// The two stones that the opponent's answer bends around, from two of its own beside them.
fn head_of_two(cx: &MoveContext) -> Option<PointSet> {
    let (hane, theirs) = (cx.punishment?, cx.after.stones()[!cx.color]);
    let pair = |direction: usize| {
        let head = Some(hane.neighbors()[direction])
            .filter(|&at| cx.after.color_at(at) == Some(cx.color))?;
        let stones = [head, head.neighbors()[direction]];
        let across = if matches!(direction, 0 | 3) { [1, 2] } else { [0, 3] };
        let is_pressed =
            |side: usize| stones.iter().all(|stone| theirs.contains(stone.neighbors()[side]));
        Some(cx.chain(head)).filter(|&chain| {
            chain == stones.into_iter().collect() && across.into_iter().any(is_pressed)
        })
    };
    (0..4).find_map(pair).filter(|&stones| cx.stakes.explains(stones))
}

pub fn bad_shape(cx: &MoveContext) -> Option<Reason> {
    if let Some(stones) = head_of_two(cx) {
        return Some(Reason::BadShape { shape: BadShape::HeadOfTwo, stones });
    }
    let (better, (shape, stones)) = (cx.better?, lump(&cx.after, cx.color, cx.played)?);
    let is_avoidable = lump(&after(cx.before, cx.color, better), cx.color, better).is_none();
    (is_avoidable && cx.before.captures(cx.color, cx.played).is_empty())
        .then_some(Reason::BadShape { shape, stones })
}

/// The same, where the better move does the same job in a good shape.
pub fn bad_shape_nearby(cx: &MoveContext) -> Option<Reason> {
    bad_shape(cx).filter(|_| cx.better_beyond(3).is_none())
}

fn is_early(board: &Board) -> bool {
    board.occupied().len() * 4 < board.size().area()
}

pub fn on_the_edge(cx: &MoveContext) -> Option<Reason> {
    let size = cx.before.size();
    let is_alone = !within(2, cx.played, cx.before).intersects(cx.before.occupied());
    (cx.played.line(size) == 1 && is_alone && is_early(cx.before) && cx.better?.line(size) > 1)
        .then_some(Reason::OnTheEdge)
}

pub fn too_low(cx: &MoveContext) -> Option<Reason> {
    let size = cx.before.size();
    let is_fighting = cx.before.chains_beside(cx.played, !cx.color).next().is_some();
    (cx.played.line(size) <= 2 && cx.better?.line(size) > 2 && is_early(cx.before) && !is_fighting)
        .then_some(Reason::BadShape { shape: BadShape::TooLow, stones: PointSet::EMPTY })
}
