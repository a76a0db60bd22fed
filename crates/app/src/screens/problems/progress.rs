//! The problems that a player has tried, and the rating that follows from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::storage::database::gathered;

const FIRST_RATING: f32 = 400.0;
const LOWEST_RATING: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Of the first try, in milliseconds since 1970.
    pub time: u64,
    /// The problem's own. There is none for a player's file, or after a hint.
    pub rating: Option<u16>,
    /// Whether the first try solved it, with no hint.
    pub first_try: bool,
    pub solved: bool,
}

/// Two of these merge in any order, so tabs and devices agree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By the fingerprint of the position.
    problems: BTreeMap<String, Record>,
}

impl Progress {
    pub fn of(id: String, record: Record) -> Self {
        Self { problems: gathered([(id, record)]) }
    }

    pub fn get(&self, id: &str) -> Option<Record> {
        self.problems.get(id).copied()
    }

    pub fn tried(&self) -> usize {
        self.problems.len()
    }

    pub fn solved(&self) -> usize {
        self.problems.values().filter(|record| record.solved).count()
    }

    pub fn merge(&mut self, other: Self) {
        for (id, new) in other.problems {
            let known = self.problems.entry(id).or_insert(new);
            let first = std::cmp::min_by_key(*known, new, |record| (record.time, record.first_try));
            *known = Record { solved: known.solved || new.solved, ..first };
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.problems.values()
    }

    pub fn rating(&self) -> u16 {
        self.ratings().pop().unwrap_or(FIRST_RATING).round() as u16
    }

    /// An Elo rating at the start, and after each first try. Its steps start large, to place a new player quickly.
    pub fn ratings(&self) -> Vec<f32> {
        let rated = |record: &Record| Some((record.time, record.rating?, record.first_try));
        let mut tries: Vec<_> = self.records().filter_map(rated).collect();
        tries.sort_unstable();
        let mut rating = FIRST_RATING;
        let update = |(count, (_, difficulty, has_won)): (usize, (u64, u16, bool))| {
            let expected = 1.0 / (1.0 + 10f32.powf((f32::from(difficulty) - rating) / 400.0));
            let step = (2400.0 / (count as f32 + 8.0)).max(32.0);
            rating = (rating + step * (f32::from(has_won) - expected)).max(LOWEST_RATING);
            rating
        };
        [FIRST_RATING].into_iter().chain(tries.into_iter().enumerate().map(update)).collect()
    }
}
