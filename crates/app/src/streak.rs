//! A run of wins or losses at one level, after which the site suggests the next.

use rules::Size;
use serde::{Deserialize, Serialize};
use worker::{Level, Rank};

use crate::session::{GameSession, Opponent, Setup};

const LONG_ENOUGH: u8 = 3;
/// The suggested level is this many ranks away.
const STEP: usize = 3;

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
            && !terms.first_capture
            && session.origin.is_none()
            && !session.is_overruled();
        counts.then(|| Self { id: session.id.clone(), size, level, won })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    size: Size,
    pub level: Level,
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

    /// The game to offer after `session`, if that one made the run long enough. Up to Easy, one loss is.
    /// It is at the player's `own` level, if that lies the same way.
    pub(crate) fn suggestion(&self, session: &GameSession, own: Option<Level>) -> Option<Setup> {
        let is_beaten_early = !self.won && self.level <= Level::EASY;
        let is_due = self.games >= LONG_ENOUGH || is_beaten_early;
        let levels = Level::ladder()
            .filter(|&level| (level > self.level) == self.won && level != self.level);
        let levels: Vec<Level> = levels.collect();
        let level = match self.won {
            _ if let Some(own) = own.filter(|own| levels.contains(own)) => own,
            _ if is_beaten_early => Level::of(Rank::WEAKEST),
            true => *levels.iter().take(STEP).next_back()?,
            false => levels[levels.len().saturating_sub(STEP)],
        };
        let opponent = Opponent::Computer { level, color: session.setup().computer()? };
        (is_due && session.is_over() && self.last_game == session.id && level != self.level)
            .then_some(Setup { opponent, ..session.setup() })
    }
}
