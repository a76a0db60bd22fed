//! Why a move was a mistake. Each reason is a claim that has been checked on the board or in the two
//! searches, and the first that holds is given.

use rules::{Board, Color, Game, Move, Point, PointSet};

use super::Zone;
use super::motive::{is_border, is_cutting_point, saved};
use crate::benson::pass_alive_area;
use crate::tactics::atari::after;
use crate::tactics::ladder::LadderReader;
use crate::{Analysis, Ownership};

/// A side is expected to keep a point whose ownership is above this, and to lose one below its
/// negative.
const LIKELY: f32 = 0.3;
/// The ownership threshold for claims of life and death.
const CLEAR: f32 = 0.55;
/// The ownership threshold for claims that are stated as certain.
const SURE: f32 = 0.7;
/// A group counts as unsettled once its ownership drops by this much.
const UNSETTLING_DROP: f32 = 0.5;
/// An explanation accounts for at least this share of the points that were lost.
const MOST_OF_THE_LOSS: f32 = 0.3;

/// Why a move was a mistake. `captured` says that the game's next move took the stones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    PassedEarly,
    /// The move ran from atari in a ladder that still works.
    RanInLadder {
        stones: PointSet,
    },
    /// The move gave atari in a ladder that does not work.
    ChasedInVain {
        stones: PointSet,
    },
    SelfAtari {
        stones: PointSet,
        captured: bool,
    },
    LeftInAtari {
        stones: PointSet,
        captured: bool,
    },
    MissedCapture {
        stones: PointSet,
    },
    /// With `two_eyes`, the better move makes them live whatever follows.
    GroupDied {
        stones: PointSet,
        zone: Zone,
        two_eyes: bool,
    },
    MissedKill {
        stones: PointSet,
        zone: Zone,
    },
    InsideOwnArea {
        border_is_open: bool,
    },
    AllowedCut,
    /// The stone joins others, or stands alone, where they will be captured.
    CannotLive,
    OnTheEdge,
    LostGround {
        zone: Zone,
        points: f32,
    },
}

impl Reason {
    /// The stones that the reason is about.
    pub fn stones(self) -> PointSet {
        match self {
            Self::RanInLadder { stones }
            | Self::ChasedInVain { stones }
            | Self::SelfAtari { stones, .. }
            | Self::LeftInAtari { stones, .. }
            | Self::MissedCapture { stones }
            | Self::GroupDied { stones, .. }
            | Self::MissedKill { stones, .. } => stones,
            _ => PointSet::EMPTY,
        }
    }
}

/// The positions and ownership around one mistake.
struct MoveContext<'a> {
    color: Color,
    played: Point,
    better: Option<Point>,
    punishment: Option<Point>,
    loss: f32,
    before: &'a Board,
    after: Board,
    /// The ownership after the better move, and after the move that was played.
    if_better: &'a Ownership,
    if_played: &'a Ownership,
    /// The mover's stones after the game's next move.
    survivors: PointSet,
}

pub fn find(
    game: &Game,
    turn: usize,
    (if_better, if_played): (&Analysis, &Analysis),
    loss: f32,
) -> Option<Reason> {
    let (color, before) =
        (if_better.to_move, &Board::with_stones(game.size(), game.stones_after(turn)));
    let Move::Place(played) = game.turns()[turn].play else { return Some(Reason::PassedEarly) };
    // A record under other rules may have moves that none of this fits.
    if before.color_at(played).is_some() || before.is_suicide(color, played) {
        return None;
    }
    let context = MoveContext {
        color,
        played,
        better: if_better.best()?.point(),
        punishment: if_played.best()?.point(),
        loss,
        before,
        after: after(before, color, played),
        if_better: &if_better.ownership,
        if_played: &if_played.ownership,
        survivors: game.stones_after(turn + 2)[color],
    };
    let checks = [
        MoveContext::ran_in_ladder,
        MoveContext::chased_in_vain,
        MoveContext::left_in_atari,
        MoveContext::self_atari,
        MoveContext::missed_capture,
        MoveContext::group_died,
        MoveContext::missed_kill,
        MoveContext::allowed_cut,
        MoveContext::inside_own_area,
        MoveContext::cannot_live,
        MoveContext::on_the_edge,
        MoveContext::lost_ground,
    ];
    checks.into_iter().find_map(|check| check(&context))
}

fn changes_hands(if_better: f32, if_played: f32) -> bool {
    if_better > CLEAR && if_played < -CLEAR
}

impl MoveContext<'_> {
    /// The mover's mean ownership of `points` after the better move, and after the played one.
    fn ownerships(&self, points: PointSet) -> (f32, f32) {
        (self.if_better.mean(self.color, points), self.if_played.mean(self.color, points))
    }

    /// The points that the mover loses among `points`.
    fn lost_in(&self, points: PointSet) -> f32 {
        let lost =
            |point| self.if_better.of(self.color, point) - self.if_played.of(self.color, point);
        (points & self.before.size().all()).into_iter().map(lost).sum()
    }

    fn explains(&self, stones: PointSet) -> bool {
        !stones.is_empty() && self.lost_in(stones.grown().grown()) >= MOST_OF_THE_LOSS * self.loss
    }

    fn chain(&self, stone: Point) -> PointSet {
        self.after.chain(stone).stones().collect()
    }

    fn ran_in_ladder(&self) -> Option<Reason> {
        let (stones, ladders) = (self.chain(self.played), &mut LadderReader::default());
        let is_caught =
            self.before.chains_beside(self.played, self.color).any(|chain| chain.in_atari())
                && !ladders.working_ataris(&self.after, None, self.played).is_empty();
        (is_caught && self.ownerships(stones).1 < -LIKELY).then_some(Reason::RanInLadder { stones })
    }

    fn chased_in_vain(&self) -> Option<Reason> {
        let mut preys = self.after.chains_beside(self.played, !self.color);
        let prey = preys.find(|prey| prey.in_atari() && prey.last_liberty() == self.punishment)?;
        // In a ladder, each extension leaves just two liberties.
        let is_ladder =
            after(&self.after, !self.color, self.punishment?).chain(prey.head()).liberty_count()
                == 2;
        let stones = self.chain(prey.head());
        let escapes = !LadderReader::default().cannot_escape(&self.after, prey.head());
        (is_ladder && escapes && self.ownerships(stones).1 < -LIKELY)
            .then_some(Reason::ChasedInVain { stones })
    }

    fn left_in_atari(&self) -> Option<Reason> {
        let savable = saved(self.before, self.color, self.better?);
        let left = savable
            .regions()
            .map(|chain| chain.first())
            .filter_map(|stone| stone.filter(|&s| self.after.chain(s).in_atari()));
        let stones = left.map(|stone| self.chain(stone)).max_by_key(PointSet::len)?;
        // Stones that the better move joins to others share their fate.
        let rescue = after(self.before, self.color, self.better?);
        let rescued = (stones & savable).flood(rescue.stones()[self.color]);
        let (if_better, if_played) =
            (self.ownerships(rescued).0, self.ownerships(stones & savable).1);
        let captured = !stones.intersects(self.survivors);
        let is_lost = if_better > 0.0 && if_played < -LIKELY;
        is_lost.then_some(Reason::LeftInAtari { stones, captured })
    }

    fn self_atari(&self) -> Option<Reason> {
        let (stones, last) =
            (self.chain(self.played), self.after.chain(self.played).last_liberty()?);
        let captured = !stones.intersects(self.survivors);
        let is_lost = self.punishment == Some(last) || self.ownerships(stones).1 < -SURE;
        (is_lost
            && self.before.captures(self.color, self.played).is_empty()
            && self.explains(stones))
        .then_some(Reason::SelfAtari { stones, captured })
    }

    fn missed_capture(&self) -> Option<Reason> {
        let stones = self.before.captures(self.color, self.better?);
        (stones.is_subset(self.after.occupied()) && self.explains(stones))
            .then_some(Reason::MissedCapture { stones })
    }

    /// Returns the largest group of `side`'s nearby chains whose two ownerships satisfy
    /// `has_changed`.
    fn group(
        &self,
        side: Color,
        has_changed: impl Fn(f32, f32) -> bool,
    ) -> Option<(PointSet, Zone)> {
        let chains = (self.before.stones()[side] & self.after.stones()[side]).regions();
        let changed = chains
            .filter(|&chain| matches!(self.ownerships(chain), (if_better, if_played) if has_changed(if_better, if_played)));
        let stones = changed.fold(PointSet::EMPTY, |all, chain| all | chain);
        let reach = stones.grown() & (self.before.size().all() - self.before.stones()[!side]);
        let group = reach.regions().map(|region| region & stones).max_by_key(PointSet::len)?;
        let size = self.before.size();
        let zone = Zone::all().max_by_key(|zone| (zone.points(size) & group).len())?;
        self.explains(group).then_some((group, zone))
    }

    fn group_died(&self) -> Option<Reason> {
        let (stones, zone) = self.group(self.color, changes_hands)?;
        let safe = pass_alive_area(&after(self.before, self.color, self.better?), self.color);
        Some(Reason::GroupDied { stones, zone, two_eyes: stones.is_subset(safe) })
    }

    fn missed_kill(&self) -> Option<Reason> {
        let (stones, zone) = self.group(!self.color, changes_hands)?;
        self.better.map(|_| Reason::MissedKill { stones, zone })
    }

    fn allowed_cut(&self) -> Option<Reason> {
        let cut = self.punishment.filter(|&cut| Some(cut) == self.better)?;
        (is_cutting_point(&self.after, self.color, cut) && self.explains(cut.into()))
            .then_some(Reason::AllowedCut)
    }

    fn inside_own_area(&self) -> Option<Reason> {
        let around = PointSet::from(self.played).grown() & self.before.size().all();
        let is_inside = around.into_iter().all(|point| self.if_better.of(self.color, point) > SURE)
            && !around.grown().intersects(self.before.stones()[!self.color]);
        let better = self.better.filter(|better| better.distance(self.played) > 1)?;
        is_inside.then(|| Reason::InsideOwnArea {
            border_is_open: is_border(self.before, self.color, better, self.if_better),
        })
    }

    fn cannot_live(&self) -> Option<Reason> {
        let (if_better, if_played) = self.ownerships(self.chain(self.played));
        (if_better < -LIKELY && if_played < -SURE).then_some(Reason::CannotLive)
    }

    fn on_the_edge(&self) -> Option<Reason> {
        let (size, occupied) = (self.before.size(), self.before.occupied());
        let is_alone = !PointSet::from(self.played).grown().grown().intersects(occupied);
        let is_early = occupied.len() * 4 < size.area() && self.better?.line(size) > 1;
        (self.played.line(size) == 1 && is_alone && is_early).then_some(Reason::OnTheEdge)
    }

    fn lost_ground(&self) -> Option<Reason> {
        // Give no reason if the loss is a group that is only unsettled: the network often misreads
        // those.
        let is_unsettled = |if_better: f32, if_played: f32| {
            if_better - if_played > UNSETTLING_DROP && if_played < LIKELY
        };
        if Color::BOTH.into_iter().any(|side| self.group(side, is_unsettled).is_some()) {
            return None;
        }
        let zones = Zone::all().map(|zone| (zone, self.lost_in(zone.points(self.before.size()))));
        let (zone, points) = zones.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (points >= (MOST_OF_THE_LOSS * self.loss).max(2.0))
            .then_some(Reason::LostGround { zone, points })
    }
}
