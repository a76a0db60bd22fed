//! Why a move was a mistake. `checks/` says when each reason holds.

use rules::PointSet;

use super::Zone;

/// Why a move was a mistake. `captured` says that the game's next move took the stones, and
/// `proved` that the solver has proved their fate after the mistake and after the better move.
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
    /// The move gave atari to stones that get out.
    UselessAtari {
        stones: PointSet,
    },
    /// With `missed` the better move gives atari, and otherwise the opponent's answer does.
    Atari {
        stones: PointSet,
        missed: bool,
    },
    /// The move ignored a stone that the opponent had just played against these.
    UnansweredContact {
        stones: PointSet,
    },
    /// With `two_eyes`, the better move makes them live whatever follows.
    GroupDied {
        stones: PointSet,
        zone: Zone,
        two_eyes: bool,
        proved: bool,
    },
    MissedKill {
        stones: PointSet,
        zone: Zone,
        proved: bool,
    },
    /// The better move makes the group safer. With `left_alone`, the move was far from it.
    WeakGroup {
        stones: PointSet,
        zone: Zone,
        left_alone: bool,
    },
    MissedAttack {
        stones: PointSet,
        zone: Zone,
    },
    InsideOwnArea {
        border_is_open: bool,
    },
    /// The stones were safe even with the opponent moving first.
    NeedlessDefence {
        stones: PointSet,
    },
    /// The move was spent on the opponent's stones, which were dead already.
    TookDeadStones {
        stones: PointSet,
    },
    AllowedCut,
    MissedCut {
        stones: PointSet,
    },
    /// The stone joins others, or stands alone, where they will be captured.
    CannotLive,
    /// The same, where that is only likely.
    Overplay {
        stones: PointSet,
    },
    OnTheEdge,
    BadShape {
        shape: BadShape,
        stones: PointSet,
    },
    /// `size` is the worth of the better move, in points. The move itself was worth its loss less.
    SmallMove {
        zone: Zone,
        size: f32,
    },
    /// The move answered one that needed no answer.
    LostSente,
    /// The better move forces an answer, and the move can still be played after that.
    MissedSente,
    /// With `missed` the mover could have invaded, and otherwise the opponent now can.
    Invasion {
        area: PointSet,
        zone: Zone,
        missed: bool,
    },
    Reduction {
        area: PointSet,
        zone: Zone,
        missed: bool,
    },
    /// The opponent's best answer is the better move's own point.
    KeyPoint,
    /// The better move is close by, but further from the mover's stones, and gains `area`.
    TooSlow {
        area: PointSet,
    },
    LostGround {
        zone: Zone,
        points: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadShape {
    EmptyTriangle,
    /// A solid lump of stones.
    Dumpling,
    /// The opponent can play hane at the head of two stones.
    HeadOfTwo,
    /// On the first or second line, early in the game.
    TooLow,
}

/// What a player who makes a kind of mistake should work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Atari,
    LifeAndDeath,
    WeakGroups,
    Cuts,
    Shape,
    BigMoves,
    Borders,
}

impl Theme {
    pub fn name(self) -> &'static str {
        ["atari", "life", "weak-groups", "cuts", "shape", "big-moves", "borders"][self as usize]
    }
}

/// A reason as plain fields, for words and for storing. Those that it lacks are empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facts {
    /// It never changes.
    pub name: &'static str,
    /// The stones or the area that the reason is about.
    pub marked: PointSet,
    pub zone: Zone,
    pub points: f32,
    pub flag: bool,
}

impl Reason {
    /// The stones that the reason is about.
    pub fn stones(self) -> PointSet {
        if self.theme() == Theme::Borders { PointSet::EMPTY } else { self.facts().marked }
    }

    pub fn theme(self) -> Theme {
        use Reason::*;
        match self {
            RanInLadder { .. }
            | ChasedInVain { .. }
            | SelfAtari { .. }
            | LeftInAtari { .. }
            | MissedCapture { .. }
            | UselessAtari { .. }
            | Atari { .. } => Theme::Atari,
            GroupDied { .. } | MissedKill { .. } | CannotLive => Theme::LifeAndDeath,
            WeakGroup { .. } | MissedAttack { .. } | Overplay { .. } | UnansweredContact { .. } => {
                Theme::WeakGroups
            }
            AllowedCut | MissedCut { .. } => Theme::Cuts,
            BadShape { .. } | OnTheEdge | KeyPoint => Theme::Shape,
            InsideOwnArea { .. }
            | NeedlessDefence { .. }
            | TookDeadStones { .. }
            | SmallMove { .. }
            | LostSente
            | MissedSente => Theme::BigMoves,
            PassedEarly
            | Invasion { .. }
            | Reduction { .. }
            | TooSlow { .. }
            | LostGround { .. } => Theme::Borders,
        }
    }

    pub fn facts(self) -> Facts {
        let (none, nowhere) = (PointSet::EMPTY, Zone::CENTRE);
        let of = |name, marked, zone, flag| Facts { name, marked, zone, points: 0.0, flag };
        let about = |name, stones| of(name, stones, nowhere, false);
        match self {
            Self::PassedEarly => about("passed-early", none),
            Self::RanInLadder { stones } => about("ran-in-ladder", stones),
            Self::ChasedInVain { stones } => about("chased-in-vain", stones),
            Self::SelfAtari { stones, captured } => of("self-atari", stones, nowhere, captured),
            Self::LeftInAtari { stones, captured } => {
                of("left-in-atari", stones, nowhere, captured)
            }
            Self::MissedCapture { stones } => about("missed-capture", stones),
            Self::UselessAtari { stones } => about("useless-atari", stones),
            Self::GroupDied { stones, zone, two_eyes, proved } => {
                of(if two_eyes { "two-eyes" } else { "group-died" }, stones, zone, proved)
            }
            Self::MissedKill { stones, zone, proved } => of("missed-kill", stones, zone, proved),
            Self::WeakGroup { stones, zone, left_alone } => {
                of("weak-group", stones, zone, left_alone)
            }
            Self::MissedAttack { stones, zone } => of("missed-attack", stones, zone, false),
            Self::InsideOwnArea { border_is_open } => of("own-area", none, nowhere, border_is_open),
            Self::NeedlessDefence { stones } => about("needless-defence", stones),
            Self::TookDeadStones { stones } => about("took-dead-stones", stones),
            Self::Atari { stones, missed } => of("atari", stones, nowhere, missed),
            Self::UnansweredContact { stones } => about("unanswered-contact", stones),
            Self::AllowedCut => about("allowed-cut", none),
            Self::MissedCut { stones } => about("missed-cut", stones),
            Self::CannotLive => about("cannot-live", none),
            Self::Overplay { stones } => about("overplay", stones),
            Self::OnTheEdge => about("on-the-edge", none),
            Self::BadShape { shape, stones } => about(
                ["empty-triangle", "dumpling", "head-of-two", "too-low"][shape as usize],
                stones,
            ),
            Self::SmallMove { zone, size } => {
                Facts { points: size, ..of("small-move", none, zone, false) }
            }
            Self::LostSente => about("lost-sente", none),
            Self::MissedSente => about("missed-sente", none),
            Self::Invasion { area, zone, missed } => of("invasion", area, zone, missed),
            Self::Reduction { area, zone, missed } => of("reduction", area, zone, missed),
            Self::KeyPoint => about("key-point", none),
            Self::TooSlow { area } => about("too-slow", area),
            Self::LostGround { zone, points } => {
                Facts { points, ..of("lost-ground", none, zone, false) }
            }
        }
    }

    /// The reverse of [`Self::facts`].
    pub(super) fn of_facts(
        name: &str,
        marked: PointSet,
        zone: Zone,
        points: f32,
        flag: bool,
    ) -> Option<Self> {
        let (stones, area) = (marked, marked);
        let shape = |shape| Self::BadShape { shape, stones };
        Some(match name {
            "passed-early" => Self::PassedEarly,
            "ran-in-ladder" => Self::RanInLadder { stones },
            "chased-in-vain" => Self::ChasedInVain { stones },
            "self-atari" => Self::SelfAtari { stones, captured: flag },
            "left-in-atari" => Self::LeftInAtari { stones, captured: flag },
            "missed-capture" => Self::MissedCapture { stones },
            "useless-atari" => Self::UselessAtari { stones },
            "two-eyes" | "group-died" => {
                Self::GroupDied { stones, zone, two_eyes: name == "two-eyes", proved: flag }
            }
            "missed-kill" => Self::MissedKill { stones, zone, proved: flag },
            "weak-group" => Self::WeakGroup { stones, zone, left_alone: flag },
            "missed-attack" => Self::MissedAttack { stones, zone },
            "own-area" => Self::InsideOwnArea { border_is_open: flag },
            "needless-defence" => Self::NeedlessDefence { stones },
            "took-dead-stones" => Self::TookDeadStones { stones },
            "atari" => Self::Atari { stones, missed: flag },
            "unanswered-contact" => Self::UnansweredContact { stones },
            "allowed-cut" => Self::AllowedCut,
            "missed-cut" => Self::MissedCut { stones },
            "cannot-live" => Self::CannotLive,
            "overplay" => Self::Overplay { stones },
            "on-the-edge" => Self::OnTheEdge,
            "empty-triangle" => shape(BadShape::EmptyTriangle),
            "dumpling" => shape(BadShape::Dumpling),
            "head-of-two" => shape(BadShape::HeadOfTwo),
            "too-low" => shape(BadShape::TooLow),
            "small-move" => Self::SmallMove { zone, size: points },
            "lost-sente" => Self::LostSente,
            "missed-sente" => Self::MissedSente,
            "invasion" => Self::Invasion { area, zone, missed: flag },
            "reduction" => Self::Reduction { area, zone, missed: flag },
            "key-point" => Self::KeyPoint,
            "too-slow" => Self::TooSlow { area },
            "lost-ground" => Self::LostGround { zone, points },
            _ => return None,
        })
    }
}
