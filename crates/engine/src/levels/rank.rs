//! Amateur ranks.

use std::fmt;

use serde::{Deserialize, Serialize};

const KYU_RANKS: u8 = 30;

/// A rank from 30 kyu to 5 dan. As text it is such as `12k` or `3d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub(super) u8);

impl Rank {
    pub const WEAKEST: Self = Self(0);
    pub const STRONGEST: Self = Self(34);

    /// The rank that is nearest to this many ranks above 30 kyu.
    pub fn nearest(steps: f32) -> Self {
        Self(steps.round() as u8).min(Self::STRONGEST)
    }

    /// How many ranks it stands above 30 kyu.
    pub fn steps(self) -> u8 {
        self.0
    }

    pub fn is_dan(self) -> bool {
        self.0 >= KYU_RANKS
    }

    /// The 12 of 12 kyu, or the 3 of 3 dan.
    pub fn number(self) -> u8 {
        if self.is_dan() { self.0 + 1 - KYU_RANKS } else { KYU_RANKS - self.0 }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut all = (0..=Self::STRONGEST.0).map(Self);
        all.find(|rank| rank.to_string().eq_ignore_ascii_case(text))
    }

    pub(super) const fn kyu(number: u8) -> Self {
        Self(KYU_RANKS - number)
    }

    pub(super) const fn dan(number: u8) -> Self {
        Self(KYU_RANKS + number - 1)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.number(), if self.is_dan() { 'd' } else { 'k' })
    }
}

/// A rank, as one game suggests it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankEstimate {
    /// As [`Rank::steps`] counts.
    pub steps: f32,
    /// The standard error, in ranks.
    pub error: f32,
}

impl RankEstimate {
    pub fn rank(self) -> Rank {
        Rank::nearest(self.steps)
    }

    /// The ranks one standard error below and above, which hold about two players in three.
    pub fn range(self) -> [Rank; 2] {
        [-self.error, self.error].map(|offset| Rank::nearest(self.steps + offset))
    }
}
