//! A run of wins or losses at one level, after which the site suggests the next.

use rules::Size;
use serde::{Deserialize, Serialize};
use worker::Level;

use crate::session::{GameSession, Opponent, Setup};

const LONG_ENOUGH: u8 = 3;

/// How a game against the computer ended for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    id: String,
    size: Size,
    level: Level,
    won: bool,
}

impl GameResult {
    /// A game with a handicap or another komi, from a record, or with a count that the player overruled has none,
    /// since it says nothing about the level.
    pub(crate) fn of(session: &GameSession) -> Option<Self> {
        let Setup { size, handicap: 0, opponent: Opponent::Computer { level, color }, terms } =
            session.setup()
        else {
            return None;
        };
        let won = session.winner()? != color;
        let counts = session.is_over()
            && terms.komi.is_none()
            && session.origin.is_none()
            && !session.is_overruled();
        counts.then(|| Self { id: session.id.clone(), size, level, won })
    }
}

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
    pub(crate) fn after(
        streak: Option<Self>,
        GameResult { id, size, level, won }: GameResult,
    ) -> Self {
        let games = match streak {
            Some(streak) if streak.last_game == id => return streak,
            Some(streak) if (streak.size, streak.level, streak.won) == (size, level, won) => {
                streak.games.saturating_add(1)
            }
            _ => 1,
        };
        Self { size, level, won, games, last_game: id }
    }

    /// The game to offer after `session`, if that one made the run long enough.
    pub(crate) fn suggestion(&self, session: &GameSession) -> Option<Setup> {
        let is_due = session.is_over() && self.last_game == session.id && self.games >= LONG_ENOUGH;
        let number = if self.won { self.level.number() + 1 } else { self.level.number() - 1 };
        let (level, color) = (Level::new(number)?, session.setup().computer()?);
        is_due.then_some(Setup { opponent: Opponent::Computer { level, color }, ..session.setup() })
    }
}
