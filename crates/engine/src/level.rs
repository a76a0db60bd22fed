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
    [sees(0.01), sees(0.046), sees(0.085), sees(0.125), sees(0.165), sees(0.22), sees(0.3), sees(0.45), sees(0.95), reads(45), reads(170)],
    [sees(0.05), sees(0.082), sees(0.117), sees(0.155), sees(0.195), sees(0.245), sees(0.33), sees(0.47), sees(0.85), reads(32), reads(100)],
    [sees(0.115), sees(0.138), sees(0.162), sees(0.188), sees(0.217), sees(0.25), sees(0.32), sees(0.46), sees(0.85), reads(24), reads(72)],
];

impl Level {
    pub const EASY: Self = Self(1);
    pub const MEDIUM: Self = Self(6);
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
