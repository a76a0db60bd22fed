//! The captures and escapes that Medium always plays, and that every level above it notices.

use rules::{Board, Color, Point, PointSet};

use crate::search::Search;
use crate::tactics::atari::{after, counter_captures};
use crate::tactics::ladder::LadderReader;

/// A chain is left in atari if its ownership is below this even with its owner to move.
const BEYOND_SAVING: f32 = -0.85;

/// The moves that capture or save stones, each with their number, in the search's order.
pub fn answers(search: &Search) -> Vec<(Point, usize)> {
    let (board, color) = (search.root().game.board(), search.root().to_move);
    let mut ladders = LadderReader::default();
    let mut stakes = |point: Point| {
        let worth_saving =
            |chain: &PointSet| search.ownership().mean(color, *chain) > BEYOND_SAVING;
        let saved =
            chains_saved(board, color, point, &mut ladders).into_iter().filter(worth_saving);
        saved.map(|chain| chain.len()).sum::<usize>() + safe_captures(board, color, point)
    };
    let points = search.candidates().into_iter().filter_map(|candidate| candidate.play.point());
    points.map(|point| (point, stakes(point))).filter(|&(_, stakes)| stakes > 0).collect()
}

/// How many stones a move captures, unless it walks into a snapback.
fn safe_captures(board: &Board, color: Color, point: Point) -> usize {
    let taken = board.captures(color, point).len();
    if taken == 1 {
        let after = after(board, color, point);
        let chain = after.chain(point);
        if chain.in_atari() && chain.stone_count() > 1 {
            return 0;
        }
    }
    taken
}

/// The chains in atari that a move gets clear of both atari and ladder.
fn chains_saved(
    board: &Board,
    color: Color,
    point: Point,
    ladders: &mut LadderReader,
) -> Vec<PointSet> {
    let helped = board.chains(color).filter(|&chain| {
        let mut captures = counter_captures(board, color, chain);
        chain.last_liberty().is_some_and(|liberty| liberty == point || captures.any(|c| c == point))
    });
    let saved = helped.filter(|chain| {
        let after = after(board, color, point);
        after.chain(chain.head()).liberty_count() >= 2
            && ladders.working_ataris(&after, None, chain.head()).is_empty()
    });
    saved.map(|chain| chain.stones().collect()).collect()
}
