//! Star points, and the handicap stones that stand on them.

use crate::{Point, PointSet, Size};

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

/// The dots on the board: nine on the largest, and five or four on the others.
pub fn star_points(size: Size) -> PointSet {
    let most = if size.lines() >= 15 { 9 } else { 5 };
    handicap_points(size, most).or(handicap_points(size, 4)).unwrap_or_default()
}
