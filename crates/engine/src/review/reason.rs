//! Why a move was a mistake. Each reason is a claim that has been checked on the board or in the two
//! searches, and the first that holds is given.

use rules::{Board, Color, Game, Move, Point, PointSet};

use super::Zone;
use super::motive::{is_border, is_cutting_point, saved};
use crate::benson::pass_alive_area;
use crate::tactics::atari::after;
use crate::tactics::ladder::LadderReader;
use crate::{Analysis, Ownership};

/// A side is expected to keep a point if its hold is above this, and to lose it below the negative.
const LIKELY: f32 = 0.3;
/// The same, for claims of life and death.
const CLEAR: f32 = 0.55;
/// The same, for claims that leave no room for doubt.
const SURE: f32 = 0.7;
/// A hold that falls by this much has been put in doubt.
const SHAKEN: f32 = 0.5;
/// An explanation accounts for at least this share of the points that were lost.
const MOST_OF_THE_LOSS: f32 = 0.3;

/// `captured` says that the stones were in fact taken by the next move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    PassedEarly,
    /// It ran from atari, and is still caught.
    RanInLadder {
        stones: PointSet,
    },
    /// It gave atari to stones that get away.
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
    /// The stones that it speaks of.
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

struct Scene<'a> {
    color: Color,
    played: Point,
    better: Option<Point>,
    punishment: Option<Point>,
    loss: f32,
    before: &'a Board,
    after: Board,
    /// With the better move, and with the one that was played.
    hoped: &'a Ownership,
    feared: &'a Ownership,
    /// The mover's stones after the game's next move.
    survivors: PointSet,
}

pub fn find(
    game: &Game,
    turn: usize,
    (hoped, feared): (&Analysis, &Analysis),
    loss: f32,
) -> Option<Reason> {
    let (color, before) =
        (hoped.to_move, &Board::with_stones(game.size(), game.stones_after(turn)));
    let Move::Place(played) = game.turns()[turn].play else { return Some(Reason::PassedEarly) };
    // A record under other rules may have moves that none of this fits.
    if before.color_at(played).is_some() || before.is_suicide(color, played) {
        return None;
    }
    let scene = Scene {
        color,
        played,
        better: hoped.best()?.point(),
        punishment: feared.best()?.point(),
        loss,
        before,
        after: after(before, color, played),
        hoped: &hoped.ownership,
        feared: &feared.ownership,
        survivors: game.stones_after(turn + 2)[color],
    };
    let checks = [
        Scene::ran_in_ladder,
        Scene::chased_in_vain,
        Scene::left_in_atari,
        Scene::self_atari,
        Scene::missed_capture,
        Scene::group_died,
        Scene::missed_kill,
        Scene::allowed_cut,
        Scene::inside_own_area,
        Scene::cannot_live,
        Scene::on_the_edge,
        Scene::lost_ground,
    ];
    checks.into_iter().find_map(|check| check(&scene))
}

fn changes_hands(hoped: f32, feared: f32) -> bool {
    hoped > CLEAR && feared < -CLEAR
}

impl Scene<'_> {
    /// The mover's hold on some points with the better move, and with the one that was played.
    fn holds(&self, points: PointSet) -> (f32, f32) {
        (self.hoped.mean(self.color, points), self.feared.mean(self.color, points))
    }

    /// The points that the mover loses among `points`.
    fn lost_in(&self, points: PointSet) -> f32 {
        let lost = |point| self.hoped.of(self.color, point) - self.feared.of(self.color, point);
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
        (is_caught && self.holds(stones).1 < -LIKELY).then_some(Reason::RanInLadder { stones })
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
        (is_ladder && escapes && self.holds(stones).1 < -LIKELY)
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
        let (hoped, feared) = (self.holds(rescued).0, self.holds(stones & savable).1);
        let captured = !stones.intersects(self.survivors);
        let is_lost = hoped > 0.0 && feared < -LIKELY;
        is_lost.then_some(Reason::LeftInAtari { stones, captured })
    }

    fn self_atari(&self) -> Option<Reason> {
        let (stones, last) =
            (self.chain(self.played), self.after.chain(self.played).last_liberty()?);
        let captured = !stones.intersects(self.survivors);
        let is_lost = self.punishment == Some(last) || self.holds(stones).1 < -SURE;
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

    /// The largest group of `side`'s chains, close together, whose holds each pass `turns`.
    fn group(&self, side: Color, turns: impl Fn(f32, f32) -> bool) -> Option<(PointSet, Zone)> {
        let chains = (self.before.stones()[side] & self.after.stones()[side]).regions();
        let turned = chains
            .filter(|&chain| matches!(self.holds(chain), (hoped, feared) if turns(hoped, feared)));
        let stones = turned.fold(PointSet::EMPTY, |all, chain| all | chain);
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
        let is_inside = around.into_iter().all(|point| self.hoped.of(self.color, point) > SURE)
            && !around.grown().intersects(self.before.stones()[!self.color]);
        let better = self.better.filter(|better| better.distance(self.played) > 1)?;
        is_inside.then(|| Reason::InsideOwnArea {
            border_is_open: is_border(self.before, self.color, better, self.hoped),
        })
    }

    fn cannot_live(&self) -> Option<Reason> {
        let (hoped, feared) = self.holds(self.chain(self.played));
        (hoped < -LIKELY && feared < -SURE).then_some(Reason::CannotLive)
    }

    fn on_the_edge(&self) -> Option<Reason> {
        let (size, occupied) = (self.before.size(), self.before.occupied());
        let is_alone = !PointSet::from(self.played).grown().grown().intersects(occupied);
        let is_early = occupied.len() * 4 < size.area() && self.better?.line(size) > 1;
        (self.played.line(size) == 1 && is_alone && is_early).then_some(Reason::OnTheEdge)
    }

    fn lost_ground(&self) -> Option<Reason> {
        // Where the loss is a group that is only in doubt, the network has often misread it.
        let is_in_doubt = |hoped: f32, feared: f32| hoped - feared > SHAKEN && feared < LIKELY;
        if Color::BOTH.into_iter().any(|side| self.group(side, is_in_doubt).is_some()) {
            return None;
        }
        let zones = Zone::all().map(|zone| (zone, self.lost_in(zone.points(self.before.size()))));
        let (zone, points) = zones.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (points >= (MOST_OF_THE_LOSS * self.loss).max(2.0))
            .then_some(Reason::LostGround { zone, points })
    }
}
