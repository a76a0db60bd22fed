//! Moves that were too small, and sente. A move's size is what it gains over doing nothing.

use rules::{Move, Point, PointSet};

use super::areas::is_border;
use super::context::MoveContext;
use super::stakes::{SURE, within};
use crate::review::evidence::{After, Probe};
use crate::review::{Reason, Zone};
use crate::{Analysis, Ownership};

/// An answer is within this many steps of the move that it answers.
const LOCAL: u8 = 2;
/// A move this many steps away is in another part of the board.
const ELSEWHERE: u8 = 4;
/// In points, for each line of the board.
const LARGEST_SMALL_MOVE: f32 = 0.7;

/// The size of the better move, in points.
fn size_of_better(cx: &MoveContext) -> Option<f32> {
    // The loss leads from the played move to the better one, so that all three figures agree.
    let lead = |after| cx.probes.analysis(Probe::Search(after)).map(Analysis::black_lead);
    Some(
        (cx.color.sign() * (lead(After::Played)? - lead(After::Nothing)?) + cx.stakes.loss).round(),
    )
}

pub fn inside_own_area(cx: &MoveContext) -> Option<Reason> {
    let (around, ownership) = (within(1, cx.played, cx.before), cx.stakes.with_better);
    let is_inside = around.into_iter().all(|point| ownership.of(cx.color, point) > SURE)
        && !around.grown().intersects(cx.before.stones()[!cx.color]);
    let better = cx.better_beyond(2).filter(|_| is_inside)?;
    Some(Reason::InsideOwnArea {
        border_is_open: is_border(cx.before, cx.color, better, ownership),
    })
}

/// The stones beside the move were the mover's even if the opponent had played there first.
pub fn needless_move(cx: &MoveContext) -> Option<Reason> {
    let (stones, around) = (cx.before.stones(), within(1, cx.played, cx.before));
    let touched = around | cx.played.diagonals().into_iter().collect();
    let chains = |color, near: PointSet| (near & stones[color]).flood(stones[color]);
    let (own, theirs) = (chains(cx.color, touched), chains(!cx.color, around));
    let is_held = |ownership: &Ownership| {
        (own | theirs).regions().all(|chain| ownership.mean(cx.color, chain) > SURE)
            && ownership.of(cx.color, cx.played) > SURE
    };
    let holds_after =
        |probe| cx.probes.analysis(probe).is_some_and(|analysis| is_held(&analysis.ownership));
    let is_needless = cx.better.is_none_or(|better| better.distance(cx.played) > LOCAL)
        && !(own | theirs).is_empty()
        && is_held(cx.stakes.with_better)
        && holds_after(Probe::Attack(around & cx.before.empty_points()));
    is_needless.then_some(match theirs.is_empty() {
        true => Reason::NeedlessDefence { stones: own },
        false => Reason::TookDeadStones { stones: theirs },
    })
}

pub fn missed_sente(cx: &MoveContext) -> Option<Reason> {
    let &[Move::Place(better), Move::Place(answer), Move::Place(next), ..] = cx.better_line else {
        return None;
    };
    let is_forcing = answer.distance(better) <= LOCAL && answer.distance(cx.played) > LOCAL;
    (is_forcing && next == cx.played && cx.better_beyond(LOCAL + 1).is_some())
        .then_some(Reason::MissedSente)
}

pub fn lost_sente(cx: &MoveContext) -> Option<Reason> {
    let previous = cx.previous.filter(|previous| previous.distance(cx.played) <= LOCAL)?;
    let is_elsewhere =
        |point: Point| point.distance(previous).min(point.distance(cx.played)) >= ELSEWHERE;
    (is_elsewhere(cx.better?) && is_elsewhere(cx.punishment?)).then_some(Reason::LostSente)
}

pub fn small_move(cx: &MoveContext) -> Option<Reason> {
    let zone = Zone::of(cx.better_beyond(LOCAL + 1)?, cx.before.size());
    let (size, loss) = (size_of_better(cx)?, cx.stakes.loss);
    // A move that is worse than none has another fault, and one of nearly the same size is not small.
    let is_small = size - loss <= LARGEST_SMALL_MOVE * f32::from(cx.before.size().lines());
    (is_small && (0.25 * size..=1.25 * size).contains(&loss))
        .then_some(Reason::SmallMove { zone, size })
}
