//! Star points, and the handicap stones that stand on them.

use crate::{Color, Move, Point, PointSet, Size};

/// Where `stones` handicap stones go, as GTP's `fixed_handicap` defines it. Returns `None` for a
/// number that the board has no layout for: it takes 2 to 9 on odd sizes from 9, and 2 to 4 on
/// even ones and on 7.
pub fn handicap_points(size: Size, stones: u8) -> Option<PointSet> {
    let lines = size.lines();
    let most = match lines {
        ..7 => 0,
        9.. if lines % 2 == 1 => 9,
        _ => 4,
    };
    if !(2..=most).contains(&stones) {
        return None;
    }
    let near = if lines < 13 { 2 } else { 3 };
    let (middle, far) = (lines / 2, lines - 1 - near);
    let corners = [(near, far), (far, near), (near, near), (far, far)];
    let sides = [(near, middle), (far, middle), (middle, far), (middle, near)];
    let center = (stones >= 5 && stones % 2 == 1).then_some((middle, middle));
    let others = usize::from(stones) - center.iter().len();
    let points = corners.into_iter().chain(sides).take(others).chain(center);
    Some(points.map(|(column, row)| Point::at(column, row)).collect())
}

/// The fixed layout as far as it goes, and then the points with the most room around them.
pub fn free_handicap_points(size: Size, count: usize) -> PointSet {
    let fixed = (2..=count.min(9) as u8).rev().find_map(|count| handicap_points(size, count));
    let mut stones = fixed.unwrap_or_default();
    for _ in stones.len()..count {
        let room = |&point: &Point| {
            let nearest = stones.into_iter().map(|stone| stone.distance(point)).min();
            (nearest.unwrap_or(u8::MAX).min(2 * point.line(size) - 1), point.line(size))
        };
        stones |= (size.all() - stones).into_iter().max_by_key(room).into_iter().collect();
    }
    stones
}

/// The handicap of a game that begins with `set_up` black stones and no white ones, and goes on with
/// `moves`. Without such stones, it is Black's opening run of moves. A run of White's that follows
/// shows that a position is being set up, which is no handicap.
pub fn implied_handicap(set_up: usize, moves: impl IntoIterator<Item = (Color, Move)>) -> u16 {
    let (mut moves, mut run, mut has_white_passed) = (moves.into_iter(), 0, false);
    let has_white_played = loop {
        match moves.next() {
            Some((Color::Black, Move::Place(_))) => run += 1,
            Some((Color::White, Move::Pass)) => has_white_passed = true,
            other => break matches!(other, Some((Color::White, _))),
        }
    };
    // Some servers put a pass between the stones. A White who only passes has given no handicap.
    let is_run = !has_white_passed || has_white_played && run <= 9;
    let stones = if set_up == 0 && is_run { run } else { set_up };
    let is_set_up =
        has_white_played && matches!(moves.next(), Some((Color::White, Move::Place(_))));
    if stones < 2 || is_set_up { 0 } else { stones.try_into().unwrap_or(0) }
}

/// The dots on the board: nine on the largest, and five or four on the others.
pub fn star_points(size: Size) -> PointSet {
    let most = if size.lines() >= 15 { 9 } else { 5 };
    handicap_points(size, most).or(handicap_points(size, 4)).unwrap_or_default()
}
