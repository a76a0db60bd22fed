//! Finds the problems in a position that does not say which stones are at stake.

use rules::{Board, ByColor, Color, Point, PointSet};

use super::Problem;
use super::order::sort_by_key;
use crate::benson::pass_alive_area;

/// A group with this many points to itself is taken to be safe.
const ROOMY: usize = 22;
/// A larger area is no problem of life and death.
const MOST_AREA: usize = 70;
/// A chain with more liberties is in no danger of a ladder or a net.
const MOST_LIBERTIES: usize = 3;
pub const ESCAPE_LIBERTIES: u8 = 5;

/// Stones of one colour, with the empty points that are nearer to them than to the opponent's.
struct Group {
    color: Color,
    stones: PointSet,
    area: PointSet,
}

/// The empty points that each side's stones reach first.
pub fn nearest(empty: PointSet, mut reached: ByColor<PointSet>) -> ByColor<PointSet> {
    let mut open = empty - reached[Color::Black] - reached[Color::White];
    loop {
        let next = ByColor::from_fn(|color| reached[color].grown() & open);
        if (next[Color::Black] | next[Color::White]).is_empty() {
            return ByColor::from_fn(|c| (reached[c] - reached[!c]) & empty);
        }
        for color in Color::BOTH {
            reached[color] |= next[color];
            open -= next[color];
        }
    }
}

/// Every group, the points of each side's safe ones, and each side's largest area.
fn groups(board: &Board) -> (Vec<Group>, ByColor<PointSet>, ByColor<usize>) {
    let (stones, empty) = (board.stones(), board.empty_points());
    let (areas, mut groups) = (nearest(empty, *stones), Vec::new());
    let mut strong = ByColor::from_fn(|color| pass_alive_area(board, color));
    let mut roomiest = ByColor::from_fn(|_| 0);
    for color in Color::BOTH {
        for whole in (stones[color] | areas[color]).regions() {
            let group = Group { color, stones: whole - areas[color], area: whole & areas[color] };
            roomiest[color] = group.area.len().max(roomiest[color]);
            if group.area.len() >= ROOMY {
                strong[color] |= whole;
            }
            groups.push(group);
        }
    }
    (groups, strong, roomiest)
}

impl Problem {
    /// The life of the group that `stone` belongs to, and whether it is enclosed. Only then is an
    /// answer without a proof worth much.
    pub fn of_group(board: &Board, stone: Point) -> Option<(Self, bool)> {
        let (groups, strong, _) = groups(board);
        let group = groups.into_iter().find(|group| group.stones.contains(stone))?;
        let safe = (strong[group.color] & board.stones()[group.color]) - group.stones;
        Some((
            Self { target: group.stones, safe, escape_liberties: None },
            group.area.len() < ROOMY,
        ))
    }
}

/// The enclosed groups, likeliest first.
pub fn enclosed(board: &Board) -> Vec<Problem> {
    let (stones, empty) = (board.stones(), board.empty_points());
    let (groups, strong, roomiest) = groups(board);
    let mut problems: Vec<(usize, Problem)> = Vec::new();
    for group in groups {
        let (defender, area) = (group.color, group.area.len());
        if area > MOST_AREA || area >= roomiest[!defender] {
            continue;
        }
        let safe = strong[defender] - group.stones - group.area;
        let weak = (stones[defender] - safe) | (stones[!defender] - strong[!defender]);
        let between = ((stones[defender] - safe).grown() & empty) - safe - strong[!defender];
        let target = (group.stones | group.area).flood(weak | between) & stones[defender];
        let weight = target.len()
            * ((target.grown() & board.size().all()).grown() & strong[!defender]).len();
        if weight > 0 && problems.iter().all(|(_, known)| known.target != target) {
            let safe = safe & stones[defender];
            problems.push((weight, Problem { target, safe, escape_liberties: None }));
        }
    }
    sort_by_key(&mut problems, |&(weight, _)| std::cmp::Reverse(weight));
    problems.into_iter().map(|(_, problem)| problem).collect()
}

/// The chains that are short of liberties, largest first.
pub fn short_of_liberties(board: &Board) -> Vec<Problem> {
    let chains = Color::BOTH.into_iter().flat_map(|color| board.chains(color));
    let mut short: Vec<_> =
        chains.filter(|chain| chain.liberty_count() <= MOST_LIBERTIES).collect();
    sort_by_key(&mut short, |chain| {
        (std::cmp::Reverse(chain.stone_count()), chain.liberty_count())
    });
    let problem = |chain: rules::Chain| Problem {
        target: chain.stones().collect(),
        safe: PointSet::EMPTY,
        escape_liberties: Some(ESCAPE_LIBERTIES),
    };
    short.into_iter().map(problem).collect()
}
