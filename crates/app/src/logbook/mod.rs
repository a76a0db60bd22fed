//! What the player has achieved over time: the games that count for the rank, and the practice cards.

mod card;
mod even_game;
mod rating;
mod turned;

pub use card::Card;
pub use even_game::even_game;
pub use rating::{PLACEMENT_GAMES, RatedGame, Standing};
use serde::{Deserialize, Serialize};
use worker::Rank;

/// Two of these merge in any order, so tabs and devices agree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Logbook {
    /// Both lists are in the order of time.
    pub games: Vec<RatedGame>,
    pub cards: Vec<Card>,
}

impl Logbook {
    pub fn of_game(game: RatedGame) -> Self {
        Self { games: vec![game], cards: Vec::new() }
    }

    pub fn of_cards(cards: Vec<Card>) -> Self {
        Self { games: Vec::new(), cards }
    }

    pub fn game(&self, id: &str) -> Option<&RatedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    /// The player's rank, once the first games have placed them.
    pub fn rank(&self) -> Option<Rank> {
        Standing::history(&self.games).pop().filter(|own| !own.is_provisional).map(Standing::rank)
    }

    pub fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// Of two versions of a game or a card the earlier stands, with what the other adds.
    pub fn merge(&mut self, other: Self) {
        for mut game in other.games {
            if let Some(known) = take(&mut self.games, |known| known.id == game.id) {
                let played_like = known.played_like.or(game.played_like);
                game =
                    RatedGame { played_like, ..if known.time <= game.time { known } else { game } };
            }
            let at = self.games.partition_point(|own| (own.time, &own.id) < (game.time, &game.id));
            self.games.insert(at, game);
        }
        for mut card in other.cards {
            if let Some(mut known) = take(&mut self.cards, |known| known.id == card.id) {
                if known.time <= card.time {
                    std::mem::swap(&mut known, &mut card);
                }
                known.answers.into_iter().for_each(|answer| card.add(answer));
            }
            let at = self.cards.partition_point(|own| (own.time, &own.id) < (card.time, &card.id));
            self.cards.insert(at, card);
        }
    }

    /// About how many bytes it takes.
    pub fn size(&self) -> usize {
        120 * self.games.len() + self.cards.iter().map(|card| 150 + card.sgf.len()).sum::<usize>()
    }
}

fn take<T>(list: &mut Vec<T>, is_wanted: impl FnMut(&T) -> bool) -> Option<T> {
    let at = list.iter().rposition(is_wanted)?;
    Some(list.remove(at))
}
