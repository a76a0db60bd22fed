//! A run of wins or losses at one level, after which the site suggests the next.

use rules::Size;
use serde::{Deserialize, Serialize};
use worker::Level;

use crate::{Opponent, Setup, Table};

const LONG_ENOUGH: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    size: Size,
    level: Level,
    pub won: bool,
    pub games: u8,
    /// A game that is resumed and ends again counts once.
    last_game: String,
}

impl Streak {
    /// Counts a game that has ended. One with a handicap, from a record, or with a count that the player overruled,
    /// says nothing about the level.
    pub fn record(streak: &mut Option<Self>, table: &Table) {
        let Setup { size, handicap, opponent } = table.setup();
        let (Opponent::Computer { level, color }, Some(winner)) = (opponent, table.winner()) else {
            return;
        };
        let is_counted = streak.as_ref().is_some_and(|streak| streak.last_game == table.id);
        if table.is_over()
            && handicap == 0
            && table.origin.is_none()
            && !table.is_overruled()
            && !is_counted
        {
            let won = winner != color;
            let same = streak.take().filter(|s| (s.size, s.level, s.won) == (size, level, won));
            let games = same.map_or(1, |same| same.games.saturating_add(1));
            *streak = Some(Self { size, level, won, games, last_game: table.id.clone() });
        }
    }

    /// The game to offer after `table`, if that one made the run long enough.
    pub fn suggestion(&self, table: &Table) -> Option<Setup> {
        let is_due = table.is_over() && self.last_game == table.id && self.games >= LONG_ENOUGH;
        let rung = if self.won { self.level.rung() + 1 } else { self.level.rung() - 1 };
        let (level, color) = (Level::new(rung)?, table.setup().computer()?);
        is_due.then_some(Setup { opponent: Opponent::Computer { level, color }, ..table.setup() })
    }
}
