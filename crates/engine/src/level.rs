//! The levels of strength. A level weakens the choice of a move, and nothing else.

use std::fmt;
use std::str::FromStr;

use rules::Size;
use serde::{Deserialize, Serialize};

/// A level of strength, from 1 for Easy to 12 for Hard. As text it is its name, or else its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard, and the numbers from 1 to 12")]
pub struct UnknownLevel;

/// How a level below Hard plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    pub visits: u32,
    /// The probability that the level notices a move with a low prior, far from the last move.
    pub notice_probability: f32,
}

/// The fewest visits with which the engine passes at the right time.
const MIN_VISITS: u32 = 12;

const fn notices(notice_probability: f32) -> Skill {
    Skill { visits: MIN_VISITS, notice_probability }
}

const fn searches(visits: u32) -> Skill {
    Skill { visits, notice_probability: 1.0 }
}

/// Levels 1 to 11 on 9 x 9, 13 x 13 and 19 x 19. `docs/levels.md` has the matches behind them.
#[rustfmt::skip]
const SKILLS: [[Skill; 11]; 3] = [
    [
        notices(0.01), notices(0.052), notices(0.1), notices(0.15), notices(0.205), notices(0.275),
        notices(0.37), notices(0.58), searches(25), searches(85), searches(260),
    ],
    [
        notices(0.06), notices(0.1), notices(0.14), notices(0.185), notices(0.23), notices(0.29),
        notices(0.38), notices(0.57), searches(14), searches(40), searches(115),
    ],
    [
        notices(0.09), notices(0.114), notices(0.14), notices(0.167), notices(0.195), notices(0.235),
        notices(0.3), notices(0.45), searches(12), searches(26), searches(68),
    ],
];

impl Level {
    pub const EASY: Self = Self(1);
    pub const MEDIUM: Self = Self(5);
    pub const HARD: Self = Self(12);
    pub const NAMED: [Self; 3] = [Self::EASY, Self::MEDIUM, Self::HARD];

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASY.0..=Self::HARD.0).map(Self)
    }

    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// The level's number, from 1 to 12.
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().position(|&named| named == self).map(|at| ["easy", "medium", "hard"][at])
    }

    /// Returns `None` for Hard, which uses its whole budget. Other sizes follow the nearest usual
    /// one.
    pub(crate) fn skill(self, size: Size) -> Option<Skill> {
        let board = usize::from(size.lines() > 10) + usize::from(size.lines() > 15);
        SKILLS[board].get(usize::from(self.0 - 1)).copied()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => self.0.fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = Self::all().find(|level| level.to_string().eq_ignore_ascii_case(text));
        named.or_else(|| Self::new(text.parse().ok()?)).ok_or(UnknownLevel)
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownLevel;

    fn try_from(text: String) -> Result<Self, UnknownLevel> {
        text.parse()
    }
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.to_string()
    }
}
