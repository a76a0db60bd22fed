//! Ataris, ladders, captures and cuts.

use rules::{Board, Color, Point, PointSet};

use super::context::MoveContext;
use super::stakes::{LIKELY, SURE};
use crate::review::Reason;
use crate::tactics::atari::after;
use crate::tactics::ladder::LadderReader;

/// Returns the stones that a move gets out of atari.
pub fn saved(board: &Board, color: Color, point: Point) -> PointSet {
    let next = after(board, color, point);
    let chains = board
        .chains(color)
        .filter(|chain| chain.in_atari() && !next.chain(chain.head()).in_atari());
    chains.flat_map(|chain| chain.stones()).collect()
}

/// Whether two chains of `color` touch `point`, and can meet nowhere else in one move.
pub fn is_cutting_point(board: &Board, color: Color, point: Point) -> bool {
    let chains: Vec<_> = board.chains_beside(point, color).collect();
    let mut pairs = chains.iter().flat_map(|a| chains.iter().map(move |b| (a, b)));
    pairs.any(|(a, b)| a.head() != b.head() && a.liberties() & b.liberties() == point.into())
}

pub fn ran_in_ladder(cx: &MoveContext) -> Option<Reason> {
    let (stones, ladders) = (cx.chain(cx.played), &mut LadderReader::default());
    let is_caught = cx.before.chains_beside(cx.played, cx.color).any(|chain| chain.in_atari())
        && !ladders.working_ataris(&cx.after, None, cx.played).is_empty();
    (is_caught && cx.stakes.ownerships(stones).1 < -LIKELY)
        .then_some(Reason::RanInLadder { stones })
}

/// The chain that the move put in atari, if the opponent's best answer gets it out for good.
fn escaping(cx: &MoveContext) -> Option<PointSet> {
    let mut preys = cx.after.chains_beside(cx.played, !cx.color);
    let prey = preys.find(|prey| prey.in_atari() && prey.last_liberty() == cx.punishment)?.head();
    let escapes = !LadderReader::default().cannot_escape(&cx.after, prey);
    Some(cx.chain(prey)).filter(|&stones| escapes && cx.stakes.ownerships(stones).1 < -LIKELY)
}

pub fn chased_in_vain(cx: &MoveContext) -> Option<Reason> {
    let (stones, run) = (escaping(cx)?, after(&cx.after, !cx.color, cx.punishment?));
    // In a ladder, each extension leaves just two liberties.
    (run.chain(stones.first()?).liberty_count() == 2).then_some(Reason::ChasedInVain { stones })
}

pub fn useless_atari(cx: &MoveContext) -> Option<Reason> {
    Some(Reason::UselessAtari { stones: escaping(cx)? })
}

pub fn left_in_atari(cx: &MoveContext) -> Option<Reason> {
    let savable = saved(cx.before, cx.color, cx.better?);
    let left = savable
        .regions()
        .filter_map(|chain| chain.first().filter(|&s| cx.after.chain(s).in_atari()));
    let stones = left.map(|stone| cx.chain(stone)).max_by_key(PointSet::len)?;
    // Stones that the better move joins to others share their fate.
    let rescue = after(cx.before, cx.color, cx.better?);
    let rescued = (stones & savable).flood(rescue.stones()[cx.color]);
    let is_lost =
        cx.stakes.ownerships(rescued).0 > 0.0 && cx.stakes.ownerships(stones & savable).1 < -LIKELY;
    is_lost.then_some(Reason::LeftInAtari { stones, captured: !stones.intersects(cx.survivors) })
}

pub fn self_atari(cx: &MoveContext) -> Option<Reason> {
    let (stones, last) = (cx.chain(cx.played), cx.after.chain(cx.played).last_liberty()?);
    let is_lost = cx.punishment == Some(last) || cx.stakes.ownerships(stones).1 < -SURE;
    (is_lost && cx.before.captures(cx.color, cx.played).is_empty() && cx.stakes.explains(stones))
        .then_some(Reason::SelfAtari { stones, captured: !stones.intersects(cx.survivors) })
}

pub fn missed_capture(cx: &MoveContext) -> Option<Reason> {
    let stones = cx.before.captures(cx.color, cx.better?);
    (stones.is_subset(cx.after.occupied()) && cx.stakes.explains(stones))
        .then_some(Reason::MissedCapture { stones })
}

fn is_cut_open(cx: &MoveContext, cut: Point) -> bool {
    is_cutting_point(&cx.after, cx.color, cut) && cx.stakes.explains(cut.into())
}

/// The better move connects.
pub fn allowed_cut(cx: &MoveContext) -> Option<Reason> {
    (cx.punishment == cx.better && is_cut_open(cx, cx.punishment?)).then_some(Reason::AllowedCut)
}

/// The better move deals with the cut in another way.
pub fn cut_elsewhere(cx: &MoveContext) -> Option<Reason> {
    let cut = cx.punishment?;
    (cx.better?.distance(cut) <= 2 && is_cut_open(cx, cut)).then_some(Reason::AllowedCut)
}

pub fn missed_cut(cx: &MoveContext) -> Option<Reason> {
    let cut = cx.better.filter(|&cut| is_cutting_point(cx.before, !cx.color, cut))?;
    let stones = cx.before.chains_beside(cut, !cx.color).flat_map(|chain| chain.stones()).collect();
    cx.stakes.explains(cut.into()).then_some(Reason::MissedCut { stones })
}

/// The largest chain that a stone of `side`'s at `point` puts in atari, if much hangs on it.
fn threatened(cx: &MoveContext, board: &Board, side: Color, point: Point) -> Option<PointSet> {
    let next = after(board, side, point);
    let preys = next.chains_beside(point, !side).filter(|chain| chain.in_atari());
    let stones = preys.max_by_key(|chain| chain.stone_count())?.stones().collect();
    cx.stakes.explains(stones).then_some(stones)
}

pub fn allowed_atari(cx: &MoveContext) -> Option<Reason> {
    Some(Reason::Atari {
        stones: threatened(cx, &cx.after, !cx.color, cx.punishment?)?,
        missed: false,
    })
}

pub fn missed_atari(cx: &MoveContext) -> Option<Reason> {
    Some(Reason::Atari { stones: threatened(cx, cx.before, cx.color, cx.better?)?, missed: true })
}
