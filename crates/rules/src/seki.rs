//! Finds the eyes of groups in seki, which territory scoring does not count.
//!
//! The players have agreed which stones are dead, so every other group lives. One that could not
//! have two eyes, even with all the dame that it touches, can only be living in seki.

use crate::{Board, Color, PointSet, territory};

/// An eye space of this size makes two eyes, whatever its shape.
const ROOMY: usize = 7;

/// The points of [`territory`] that belong to groups in seki.
pub(crate) fn eyes_in_seki(board: &Board, dead: PointSet) -> PointSet {
    let territory = territory(board, dead);
    let open = board.empty_points() | dead & board.occupied();
    let dame = open - territory[Color::Black] - territory[Color::White];
    let mut in_seki = PointSet::EMPTY;
    for color in Color::BOTH {
        let stones = board.stones()[color] - dead;
        for group in (stones | territory[color] | dame).regions() {
            let spaces = group & territory[color];
            let eyes: usize = spaces.regions().map(|space| eyes(space, group, dead)).sum();
            if eyes < 2 && group.intersects(dame) {
                in_seki |= spaces;
            }
        }
    }
    in_seki
}

/// How many eyes, up to two, `group` can make of one surrounded space.
fn eyes(space: PointSet, group: PointSet, dead: PointSet) -> usize {
    let splits = |whole: PointSet, part: PointSet| (whole - part).regions().nth(1).is_some();
    match space.len() {
        // A false eye is all that joins its neighbours, so it would have to be filled.
        1 => usize::from(!splits(group, space)),
        ROOMY.. => 2,
        6 if !space.intersects(dead) => 2,
        _ => {
            let vital: PointSet =
                space.into_iter().filter(|&point| splits(space, point.into())).collect();
            1 + usize::from(vital.len() > 1 || !vital.is_subset(dead))
        }
    }
}
