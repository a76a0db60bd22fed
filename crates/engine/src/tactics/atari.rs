//! Chains with one liberty: making them, and saving them.

use rules::{Board, Cell, Chain, Color, Point};

use super::nakade::Shape;

/// If a stone on this empty point would capture nothing and be in atari, its last liberty.
#[inline]
pub fn self_atari(board: &Board, color: Color, point: Point) -> Option<Point> {
    let mut last = None;
    for neighbor in point.neighbors() {
        let chain = board.chain(neighbor);
        let liberty = match board.cell(neighbor) {
            Cell::Empty => neighbor,
            Cell::Edge => continue,
            cell if cell != color.into() && chain.in_atari() => return None,
            cell if cell != color.into() => continue,
            _ => match chain.liberty_count() {
                ..=1 => continue,
                2 => chain.other_liberty(point),
                _ => return None,
            },
        };
        if *last.get_or_insert(liberty) != liberty {
            return None;
        }
    }
    last
}

/// Whether a stone here throws stones away, as filling a liberty of a seki does. A throw-in of one
/// stone does not, nor does filling a big eye with a killing shape once the outside is filled.
#[inline]
pub fn is_bad_self_atari(board: &Board, color: Color, point: Point) -> bool {
    let Some(last) = self_atari(board, color, point) else { return false };
    let friends = || board.chains_beside(point, color);
    if friends().next().is_none() {
        return false;
    }
    let mut shape = Shape::new(point);
    let small = friends().flat_map(Chain::stones).all(|stone| shape.add(stone).is_some());
    if !small || !shape.kills() || friends().any(Chain::in_atari) {
        return true;
    }
    // A wall with a liberty elsewhere is not the group being killed: this is a seki, or too early.
    let around = friends().flat_map(Chain::border).chain(point.neighbors());
    let mut walls = around.filter(|&stone| board.cell(stone) == (!color).into());
    walls.any(|stone| board.chain(stone).two_liberties().is_none_or(|two| !two.contains(&last)))
}

/// The moves that capture a neighbour of `chain`, which is of `color`. They may repeat.
#[inline]
pub fn counter_captures<'a>(
    board: &'a Board,
    color: Color,
    chain: Chain<'a>,
) -> impl Iterator<Item = Point> + 'a {
    let hostile = chain.border().filter(move |&stone| board.cell(stone) == (!color).into());
    hostile.filter_map(|stone| board.chain(stone).last_liberty())
}

/// How many liberties a stone on this empty point would have, up to three. A captured stone counts
/// only where it touches the point.
#[inline]
pub fn liberties_after(board: &Board, color: Color, point: Point) -> usize {
    let (mut seen, mut count) = ([point; 3], 0);
    // Returns whether that makes three.
    let mut add = |liberty: Point| {
        if liberty != point && !seen.contains(&liberty) {
            seen[count] = liberty;
            count += 1;
        }
        count == 3
    };
    let is_empty = |point: &Point| board.cell(*point) == Cell::Empty;
    let is_freed = |point: &Point| {
        is_empty(point) || board.cell(*point) == (!color).into() && board.chain(*point).in_atari()
    };
    let plenty = point.neighbors().into_iter().filter(is_freed).any(&mut add)
        || board.chains_beside(point, color).any(|chain| match chain.liberty_count() {
            ..=1 => false,
            2 => add(chain.other_liberty(point)),
            3 => chain.border().filter(is_empty).any(&mut add),
            _ => true,
        });
    if plenty { 3 } else { count }
}

/// The board after a stone on this empty point.
pub fn after(board: &Board, color: Color, point: Point) -> Board {
    let mut after = board.clone();
    after.play_unchecked(color, point, |_| {});
    after
}
