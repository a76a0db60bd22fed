//! Life, death and weak groups.

use rules::{Color, PointSet};

use super::context::MoveContext;
use super::stakes::{CLEAR, LIKELY, SURE, within};
use crate::benson::pass_alive_area;
use crate::review::evidence::{After, Probe};
use crate::review::{Reason, Zone};
use crate::solver::{Problem, Verdict};
use crate::tactics::atari::after;

/// Fewer stones are a matter of capture, not of eyes.
const FEWEST_FOR_THE_SOLVER: usize = 4;

/// A group of `side`'s that the move decides, and whether the solver proves that. There is none if
/// it proves the opposite.
fn decided(cx: &MoveContext, side: Color) -> Option<(PointSet, Zone, bool)> {
    let (stones, zone) =
        cx.stakes.changing_hands(side).filter(|group| group.0.is_subset(cx.after.occupied()))?;
    let if_better = after(cx.before, cx.color, cx.better?);
    if stones.len() < FEWEST_FOR_THE_SOLVER || !stones.is_subset(if_better.occupied()) {
        return Some((stones, zone, false));
    }
    let is_safe = |chain: &PointSet| {
        [cx.stakes.with_better, cx.stakes.without].iter().all(|of| of.mean(side, *chain) > SURE)
    };
    let safe = cx.before.stones()[side].regions().filter(is_safe).flatten().collect();
    let problem = Problem { target: stones, safe, escape_liberties: None };
    let mut proved = true;
    for (after, lives) in [(After::Played, side != cx.color), (After::Better, side == cx.color)] {
        match cx.probes.proof(Probe::Solve(after, problem)).map(|proof| proof.verdict) {
            Some(verdict)
                if if lives { verdict >= Verdict::Seki } else { verdict == Verdict::Dead } => {}
            Some(_) => return None,
            None => proved = false,
        }
    }
    Some((stones, zone, proved))
}

pub fn group_died(cx: &MoveContext) -> Option<Reason> {
    let (stones, zone, proved) = decided(cx, cx.color)?;
    let safe = pass_alive_area(&after(cx.before, cx.color, cx.better?), cx.color);
    Some(Reason::GroupDied { stones, zone, two_eyes: stones.is_subset(safe), proved })
}

pub fn missed_kill(cx: &MoveContext) -> Option<Reason> {
    let (stones, zone, proved) = decided(cx, !cx.color)?;
    Some(Reason::MissedKill { stones, zone, proved })
}

pub fn cannot_live(cx: &MoveContext) -> Option<Reason> {
    let (if_better, if_played) = cx.stakes.ownerships(cx.chain(cx.played));
    (if_better < -LIKELY && if_played < -SURE).then_some(Reason::CannotLive)
}

pub fn overplay(cx: &MoveContext) -> Option<Reason> {
    let stones = cx.chain(cx.played);
    (cx.stakes.ownerships(stones).1 < -CLEAR).then_some(Reason::Overplay { stones })
}

/// A weak group of `side`'s that the better move is close to.
fn weak(cx: &MoveContext, side: Color) -> Option<(PointSet, Zone)> {
    let (stones, zone) = cx.stakes.weak_group(side)?;
    let is_about_it = within(3, stones, cx.before).contains(cx.better?);
    (is_about_it && stones.is_subset(cx.after.occupied())).then_some((stones, zone))
}

pub fn weak_group(cx: &MoveContext) -> Option<Reason> {
    let (stones, zone) = weak(cx, cx.color)?;
    let left_alone = !within(2, stones, cx.before).contains(cx.played);
    Some(Reason::WeakGroup { stones, zone, left_alone })
}

pub fn missed_attack(cx: &MoveContext) -> Option<Reason> {
    let (stones, zone) = weak(cx, !cx.color)?;
    Some(Reason::MissedAttack { stones, zone })
}

/// The better move stands beside stones that are lost without it, and gives them a chance.
pub fn missed_rescue(cx: &MoveContext) -> Option<Reason> {
    let (better, own) = (cx.better?, cx.before.stones()[cx.color]);
    let is_helped = |chain: &PointSet| {
        let (with, without) = cx.stakes.ownerships(*chain);
        without < 0.0 && with - without > LIKELY
    };
    let near = (within(2, better, cx.before) & own).flood(own);
    let stones: PointSet = near.regions().filter(is_helped).flatten().collect();
    let (zone, left_alone) = (
        Zone::of(stones.first()?, cx.before.size()),
        !within(2, stones, cx.before).contains(cx.played),
    );
    cx.stakes.explains(stones).then_some(Reason::WeakGroup { stones, zone, left_alone })
}
