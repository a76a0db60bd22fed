//! Where the player was in each of the tab's history entries.
//!
//! An entry's own state is only its number, since browsers limit how often that may be replaced.

use serde::{Deserialize, Serialize};

/// Browsers keep 50 to 100 entries for a tab.
const MOST_ENTRIES: usize = 100;

/// A position on a screen. Each screen uses the fields that it needs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The move, the problem, or the number of games listed. `None` is where the screen starts.
    pub index: Option<usize>,
    /// Which of a file's games.
    pub game: usize,
    /// The line of play that `index` counts along.
    pub line: String,
    /// What was switched on or open there, in the screen's own words.
    #[serde(default)]
    pub mode: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub number: u32,
    pub position: Position,
    pub scroll: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub current: Entry,
    /// The most recently visited last.
    others: Vec<Entry>,
}

impl History {
    /// Makes the entry with this number the current one. An unknown one starts afresh.
    pub fn visit(&mut self, number: u32) {
        self.others.push(std::mem::take(&mut self.current));
        self.current = match self.others.iter().position(|entry| entry.number == number) {
            Some(at) => self.others.remove(at),
            None => Entry { number, ..Entry::default() },
        };
        self.others.drain(..self.others.len().saturating_sub(MOST_ENTRIES));
    }
}
