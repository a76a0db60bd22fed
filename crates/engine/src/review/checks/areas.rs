//! Invasions, reductions and other ways to lose ground.

use rules::{Board, Color, Point, PointSet};

use super::context::MoveContext;
use crate::Ownership;
use crate::review::{Reason, Zone};

/// Whether `point` lies between living stones of both sides, and beside empty area of `color`'s.
pub fn is_border(board: &Board, color: Color, point: Point, ownership: &Ownership) -> bool {
    let around = || point.neighbors().into_iter().chain(point.diagonals());
    let touches =
        |side| around().any(|p| board.color_at(p) == Some(side) && ownership.of(side, p) > 0.6);
    let mut open = (PointSet::from(point).grown() & board.empty_points()).into_iter();
    touches(color) && touches(!color) && open.any(|p| p != point && ownership.of(color, p) > 0.6)
}

/// The opponent's after the mistake, or the mover's in its place: whichever is worth more.
pub fn invasion_or_reduction(cx: &MoveContext) -> Option<Reason> {
    let entry = |(side, point): (Color, Option<Point>)| {
        let (area, is_invasion) = cx.stakes.entry(side, point?)?;
        let (zone, missed) = (Zone::of(point?, cx.before.size()), side == cx.color);
        let reason = match is_invasion {
            true => Reason::Invasion { area, zone, missed },
            false => Reason::Reduction { area, zone, missed },
        };
        Some((cx.stakes.lost_in(area), reason))
    };
    let entries = [(!cx.color, cx.punishment), (cx.color, cx.better)].into_iter().filter_map(entry);
    entries.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, reason)| reason)
}

pub fn key_point(cx: &MoveContext) -> Option<Reason> {
    (cx.better? == cx.punishment?).then_some(Reason::KeyPoint)
}

pub fn too_slow(cx: &MoveContext) -> Option<Reason> {
    let better = cx.better.filter(|_| cx.better_beyond(5).is_none())?;
    let reach = |point: Point| {
        cx.before.stones()[cx.color].into_iter().map(|own| own.distance(point)).min()
    };
    let area = cx.stakes.area_at(better).filter(|_| reach(better) > reach(cx.played))?;
    Some(Reason::TooSlow { area })
}

pub fn lost_ground(cx: &MoveContext) -> Option<Reason> {
    // Give no figure if the loss is a group that is only unsettled: the network often misreads those.
    if Color::BOTH.into_iter().any(|side| cx.stakes.weak_group(side).is_some()) {
        return None;
    }
    let zones = Zone::all().map(|zone| (zone, cx.stakes.lost_in(zone.points(cx.before.size()))));
    let (zone, points) = zones.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (points >= (cx.stakes.loss / 2.0).min(2.0) && cx.stakes.is_much(points))
        .then_some(Reason::LostGround { zone, points: points.round() })
}

/// The opponent has just played against the mover's stones, and the better move answers in contact.
pub fn unanswered_contact(cx: &MoveContext) -> Option<Reason> {
    let (contact, own) = (cx.previous?, cx.before.stones()[cx.color]);
    let stones = (PointSet::from(contact).grown() & own).flood(own);
    let is_answer = |point: Point| point.distance(contact) <= 2;
    (is_answer(cx.better?) && !is_answer(cx.played) && cx.stakes.explains(stones))
        .then_some(Reason::UnansweredContact { stones })
}
