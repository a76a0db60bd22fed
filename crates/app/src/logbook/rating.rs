//! The player's own rank, by Glicko-2. A rank is a number of steps above 30 kyu, with a fraction.

use rules::Size;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use worker::Rank;

use super::even_game::opposition;
use crate::session::{GameSession, Opponent};

/// In these first games the rank also rests on how the player's moves look, and is provisional.
pub const PLACEMENT_GAMES: usize = 3;
const ELO_PER_RANK: f64 = 70.0;
/// The deviations of a level's rating and of a new player's, in Elo.
const LEVEL_DEVIATION: f64 = 60.0;
const FIRST_DEVIATION: f64 = 320.0;
/// The rank never gets surer than this, since players improve.
const LEAST_DEVIATION: f64 = 110.0;
/// A player may stand this far below 30 kyu, and then gets a handicap.
const LOWEST: f64 = -8.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedGame {
    pub id: String,
    /// When the game ended, in milliseconds since 1970.
    pub time: u64,
    /// The rank that would have had an even chance, given the level, the handicap and the komi.
    pub opposition: f32,
    pub won: bool,
    /// The rank that the player's moves suggest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_like: Option<f32>,
}

impl RatedGame {
    /// A game counts if it was played out against a level, from its start, with no help and no undo.
    pub fn of(session: &GameSession, now: f64) -> Option<Self> {
        let (setup, game) = (session.setup(), session.game());
        let Opponent::Computer { level, color } = setup.opponent else { return None };
        let counts = session.is_over()
            && !(session.was_helped || session.was_undone || session.is_overruled())
            && session.origin.is_none()
            && !setup.terms.first_capture
            && setup.size.lines() >= Size::NINE.lines()
            && game.turns().len() > setup.size.lines().into();
        let won = session.winner().filter(|_| counts)? != color;
        let opposition = opposition(level, !color, game);
        Some(Self { id: session.id.clone(), time: now as u64, opposition, won, played_like: None })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub steps: f32,
    pub is_provisional: bool,
}

impl Standing {
    pub fn rank(self) -> Rank {
        Rank::nearest(self.steps)
    }

    /// The standing after each game.
    pub fn history(games: &[RatedGame]) -> Vec<Self> {
        let mut rating = Glicko2Rating::new();
        let after = |(at, game): (usize, &RatedGame)| {
            let placing = &games[..=at];
            rating = match at < PLACEMENT_GAMES {
                true => placing.iter().fold(start(placing), updated),
                false => updated(rating, game),
            };
            let steps = (rating.rating / ELO_PER_RANK) as f32;
            Self { steps, is_provisional: placing.len() < PLACEMENT_GAMES }
        };
        games.iter().enumerate().map(after).collect()
    }
}

fn rating(steps: f32, deviation: f64) -> Glicko2Rating {
    Glicko2Rating {
        rating: ELO_PER_RANK * f64::from(steps.clamp(-50.0, 80.0)),
        deviation,
        ..Glicko2Rating::new()
    }
}

/// How the player played, or where that is not known, whom they chose to play.
fn start(games: &[RatedGame]) -> Glicko2Rating {
    let mut ranks: Vec<f32> = games.iter().filter_map(|game| game.played_like).collect();
    if ranks.is_empty() {
        ranks.extend(games.iter().map(|game| game.opposition));
    }
    rating(ranks.iter().sum::<f32>() / ranks.len() as f32, FIRST_DEVIATION)
}

fn updated(own: Glicko2Rating, game: &RatedGame) -> Glicko2Rating {
    let outcome = if game.won { Outcomes::WIN } else { Outcomes::LOSS };
    let level = rating(game.opposition, LEVEL_DEVIATION);
    let (new, _) = glicko2(&own, &level, &outcome, &Glicko2Config::new());
    Glicko2Rating {
        rating: new.rating.max(LOWEST * ELO_PER_RANK),
        deviation: new.deviation.max(LEAST_DEVIATION),
        ..new
    }
}
