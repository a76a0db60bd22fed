//! The ladder of levels. A level weakens the choice of a move, and nothing else.

use std::fmt;
use std::str::FromStr;

use rules::Size;
use serde::{Deserialize, Serialize};

/// A rung of the ladder, from 1 for Easy to 12 for Hard. As text it is its name, or else its number.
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
    /// The chance that it notices a move which is neither obvious nor near the last one.
    pub sight: f32,
}

/// The fewest visits that judge passing well.
const GLANCE: u32 = 12;

const fn sees(sight: f32) -> Skill {
    Skill { visits: GLANCE, sight }
}

const fn reads(visits: u32) -> Skill {
    Skill { visits, sight: 1.0 }
}

/// Levels 1 to 11 on 9 x 9, 13 x 13 and 19 x 19. `docs/levels.md` has the matches behind them.
#[rustfmt::skip]
const SKILLS: [[Skill; 11]; 3] = [
    [sees(0.01), sees(0.052), sees(0.1), sees(0.15), sees(0.205), sees(0.275), sees(0.37), sees(0.58), reads(25), reads(85), reads(260)],
    [sees(0.06), sees(0.1), sees(0.14), sees(0.185), sees(0.23), sees(0.29), sees(0.38), sees(0.57), reads(14), reads(40), reads(115)],
    [sees(0.09), sees(0.114), sees(0.14), sees(0.167), sees(0.195), sees(0.235), sees(0.3), sees(0.45), reads(12), reads(26), reads(68)],
];

impl Level {
    pub const EASY: Self = Self(1);
    pub const MEDIUM: Self = Self(5);
    pub const HARD: Self = Self(12);
    pub const NAMED: [Self; 3] = [Self::EASY, Self::MEDIUM, Self::HARD];

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASY.0..=Self::HARD.0).map(Self)
    }

    pub fn new(rung: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == rung)
    }

    pub fn rung(self) -> u8 {
        self.0
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().position(|&named| named == self).map(|at| ["easy", "medium", "hard"][at])
    }

    /// Hard has none: it uses what it is given. Other boards go by the nearest usual one.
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
