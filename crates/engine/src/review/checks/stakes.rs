//! What hangs on a move: the difference between the ownership with it and without it. Reviews
//! compare the better move with the one that was played, and hints compare it with none.

use rules::{Board, Color, Point, PointSet};

use crate::Ownership;
use crate::review::Zone;

/// A side is expected to keep a point whose ownership is above this, and to lose one below its
/// negative.
pub const LIKELY: f32 = 0.3;
/// The ownership threshold for claims of life and death.
pub const CLEAR: f32 = 0.55;
/// The ownership threshold for claims that are stated as certain.
pub const SURE: f32 = 0.7;
/// A group counts as unsettled once its ownership drops by this much.
const UNSETTLING_DROP: f32 = 0.45;
/// A point belongs to the area at stake once its ownership drops by this much.
const AREA_DROP: f32 = 0.25;
/// An explanation accounts for at least this share of the points that were lost.
const MOST_OF_THE_LOSS: f32 = 0.3;

/// The points within `steps` of these.
pub fn within(steps: usize, points: impl Into<PointSet>, board: &Board) -> PointSet {
    (0..steps).fold(points.into(), |near, _| near.grown() & board.size().all())
}

/// Ownership is from the view of `color`, the mover.
pub struct Stakes<'a> {
    pub color: Color,
    /// The board before the move.
    pub board: &'a Board,
    pub loss: f32,
    pub with_better: &'a Ownership,
    pub without: &'a Ownership,
}

impl Stakes<'_> {
    /// The mean ownership of `points` with the better move, and without it.
    pub fn ownerships(&self, points: PointSet) -> (f32, f32) {
        (self.with_better.mean(self.color, points), self.without.mean(self.color, points))
    }

    /// The points that the mover loses among `points`.
    pub fn lost_in(&self, points: PointSet) -> f32 {
        let lost =
            |point| self.with_better.of(self.color, point) - self.without.of(self.color, point);
        (points & self.board.size().all()).into_iter().map(lost).sum()
    }

    pub fn is_much(&self, points: f32) -> bool {
        points >= MOST_OF_THE_LOSS * self.loss
    }

    /// Whether much of the loss lies around these stones.
    pub fn explains(&self, stones: PointSet) -> bool {
        !stones.is_empty() && self.is_much(self.lost_in(within(2, stones, self.board)))
    }

    /// Returns the largest group of `side`'s nearby chains whose two ownerships satisfy
    /// `has_changed`.
    fn group(&self, side: Color, has_changed: fn((f32, f32)) -> bool) -> Option<(PointSet, Zone)> {
        let (stones, size) = (self.board.stones(), self.board.size());
        let changed = stones[side].regions().filter(|&chain| has_changed(self.ownerships(chain)));
        let changed = changed.fold(PointSet::EMPTY, |all, chain| all | chain);
        let reach = changed.grown() & (size.all() - stones[!side]);
        let group = reach.regions().map(|region| region & changed).max_by_key(PointSet::len)?;
        let zone = Zone::all().max_by_key(|zone| (zone.points(size) & group).len())?;
        self.explains(group).then_some((group, zone))
    }

    /// A group of `side`'s that is the mover's with the better move, and the opponent's without.
    pub fn changing_hands(&self, side: Color) -> Option<(PointSet, Zone)> {
        self.group(side, |(with, without)| with > CLEAR && without < -CLEAR)
    }

    /// A group of `side`'s that is in danger if the other side gets its way.
    pub fn weak_group(&self, side: Color) -> Option<(PointSet, Zone)> {
        match side == self.color {
            true => self.group(side, |(with, without)| {
                with - without > UNSETTLING_DROP && without < LIKELY
            }),
            false => self
                .group(side, |(with, without)| with - without > UNSETTLING_DROP && with > -LIKELY),
        }
    }

    /// The empty points around `point` that depend on the move, if they are worth much.
    pub fn area_at(&self, point: Point) -> Option<PointSet> {
        let near = within(4, point, self.board).into_iter();
        let falling: PointSet = near.filter(|&at| self.lost_in(at.into()) > AREA_DROP).collect();
        let area = (within(1, point, self.board) & falling).flood(falling);
        let empty = area & self.board.empty_points();
        (empty.len() >= 2 && self.is_much(self.lost_in(area))).then_some(empty)
    }

    /// The area that `side` takes from its opponent by playing at `point`, and whether that is an
    /// invasion. A stone that is close to others of its side, or high above the edge, is a reduction.
    pub fn entry(&self, side: Color, point: Point) -> Option<(PointSet, bool)> {
        let area = self.area_at(point)?;
        let kept_out = if side == self.color { self.without } else { self.with_better };
        let friends = within(2, point, self.board) & self.board.stones()[side];
        // A move that only has lost stones beside it is about those stones.
        if !friends.is_empty() && friends.into_iter().all(|at| kept_out.of(side, at) < 0.0) {
            return None;
        }
        let is_invasion = point.line(self.board.size()) <= 4 && friends.is_empty();
        let needed = if is_invasion { area | point.into() } else { area };
        (kept_out.mean(!side, needed) > LIKELY).then_some((area, is_invasion))
    }
}
