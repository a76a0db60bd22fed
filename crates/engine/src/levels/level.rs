//! The levels of strength, and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Rank;

/// A level of strength: one for each [`Rank`], and Hard above them. As text it is its name, or else
/// its number, or else its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the levels are easy, medium, hard, the ranks from 30k to 5d, and the numbers from 1 to 12"
)]
pub struct UnknownLevel;

/// The levels that have the numbers 1 to 12.
const NUMBERED: [Level; 12] = [
    Level::EASY,
    Level::of(Rank::kyu(20)),
    Level::of(Rank::kyu(16)),
    Level::of(Rank::kyu(13)),
    Level::MEDIUM,
    Level::of(Rank::kyu(7)),
    Level::of(Rank::kyu(5)),
    Level::of(Rank::kyu(3)),
    Level::of(Rank::dan(1)),
    Level::of(Rank::dan(3)),
    Level::of(Rank::dan(5)),
    Level::HARD,
];

impl Level {
    pub const EASY: Self = Self::of(Rank::kyu(25));
    pub const MEDIUM: Self = Self::of(Rank::kyu(10));
    pub const HARD: Self = Self(Rank::STRONGEST.0 + 1);
    pub const NAMED: [Self; 3] = [Self::EASY, Self::MEDIUM, Self::HARD];

    pub const fn of(rank: Rank) -> Self {
        Self(rank.0)
    }

    /// Hard has none.
    pub fn rank(self) -> Option<Rank> {
        (self != Self::HARD).then_some(Rank(self.0))
    }

    /// Every level, from 30 kyu to Hard.
    pub fn ladder() -> impl Iterator<Item = Self> {
        (0..=Self::HARD.0).map(Self)
    }

    /// The twelve levels that have numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        NUMBERED.into_iter()
    }

    pub fn new(number: u8) -> Option<Self> {
        NUMBERED.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The number, from 1 to 12, of the nearest level that has one.
    pub fn number(self) -> u8 {
        let distances = (1..).zip(NUMBERED).map(|(number, own)| (own.0.abs_diff(self.0), number));
        distances.min().map_or(1, |(_, number)| number)
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().position(|&named| named == self).map(|at| ["easy", "medium", "hard"][at])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None if NUMBERED.contains(self) => self.number().fmt(f),
            None => Rank(self.0).fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = Self::all().find(|level| level.to_string().eq_ignore_ascii_case(text));
        let ranked = named.or_else(|| Rank::parse(text).map(Self::of));
        ranked.or_else(|| Self::new(text.parse().ok()?)).ok_or(UnknownLevel)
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
