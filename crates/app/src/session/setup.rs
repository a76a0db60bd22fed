//! Who plays on what board: as the player chooses it, and as a game then has it.

use rules::{Color, Game, PointSet, Rules, Size, free_handicap_points};
use serde::{Deserialize, Serialize};
use worker::Level;

use super::terms::{Terms, is_komi};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer {
        level: Level,
        color: Color,
    },
    /// Two people share the device.
    Person,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub size: Size,
    /// 0, or 2 to 9 stones.
    pub handicap: u8,
    pub opponent: Opponent,
    pub terms: Terms,
}

impl Default for Setup {
    fn default() -> Self {
        Choices::default().setup(Color::Black)
    }
}

impl Setup {
    /// The largest handicap that leaves room for a game.
    pub fn most_handicap(size: Size) -> u8 {
        Some((size.area() / 4).min(9) as u8).filter(|&stones| stones >= 2).unwrap_or(0)
    }

    /// How many handicap stones a person places. The computer takes the usual points.
    pub(crate) fn stones_to_place(self) -> usize {
        let is_free = self.terms.free_handicap && self.computer() != Some(Color::Black);
        if is_free { self.handicap.into() } else { 0 }
    }

    /// The game before its first move. `placed` are the handicap stones that Black has placed so far.
    pub(crate) fn first_position(self, placed: PointSet) -> Game {
        let stones = match self.stones_to_place() {
            0 => free_handicap_points(self.size, self.handicap.into()),
            _ => placed,
        };
        let mut game = Game::with_handicap(self.size, stones);
        game.set_rules(self.terms.rules.rules());
        game.set_komi(komi(self.terms, self.handicap));
        if placed.len() < self.stones_to_place() {
            game.set_to_move(Color::Black);
        }
        game
    }

    /// The computer's level, if it plays.
    pub fn level(self) -> Option<Level> {
        match self.opponent {
            Opponent::Computer { level, .. } => Some(level),
            Opponent::Person => None,
        }
    }

    /// The computer's colour, if it plays.
    pub fn computer(self) -> Option<Color> {
        match self.opponent {
            Opponent::Computer { color, .. } => Some(color),
            Opponent::Person => None,
        }
    }
}

fn komi(terms: Terms, handicap: u8) -> f32 {
    terms.komi.unwrap_or(if handicap > 0 { Game::HANDICAP_KOMI } else { terms.rules.komi() })
}

/// The fields of the New game form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub size: Size,
    /// `None` is two people.
    pub level: Option<Level>,
    /// The player's colour. `None` is random.
    pub color: Option<Color>,
    pub handicap: u8,
    #[serde(default, skip_serializing_if = "Terms::are_plain")]
    pub terms: Terms,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            size: Size::NINE,
            level: Some(Level::EASY),
            color: Some(Color::Black),
            handicap: 0,
            terms: Terms::default(),
        }
    }
}

/// A URL parameter with a value that it cannot take.
#[derive(Clone, Debug, PartialEq)]
pub struct BadLink {
    pub name: String,
    pub value: String,
}

impl Choices {
    /// `coin` is the player's colour if they left it to chance.
    pub fn setup(self, coin: Color) -> Setup {
        let color = !self.color.unwrap_or(coin);
        let opponent =
            self.level.map_or(Opponent::Person, |level| Opponent::Computer { level, color });
        Setup { size: self.size, handicap: self.handicap, opponent, terms: self.terms }
    }

    pub fn komi(self) -> f32 {
        komi(self.terms, self.handicap)
    }

    /// Reads a URL's query. Returns `None` if it has none of our parameters.
    pub fn from_query(query: &str) -> Result<Option<Self>, BadLink> {
        let mut choices = None;
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            let (so_far, text): (Self, _) = (choices.unwrap_or_default(), value.trim());
            let read = match &*name {
                "size" => text.parse().ok().map(|size| Self { size, ..so_far }),
                "rules" => (text.parse::<Rules>().ok()).map(|rules| Self {
                    terms: Terms { rules: rules.name, ..so_far.terms },
                    ..so_far
                }),
                "komi" => (text.parse().ok().filter(|&komi| is_komi(komi))).map(|komi| Self {
                    terms: Terms { komi: Some(komi), ..so_far.terms },
                    ..so_far
                }),
                "level" if text.eq_ignore_ascii_case("none") => {
                    Some(Self { level: None, ..so_far })
                }
                "level" => text.parse().ok().map(|level| Self { level: Some(level), ..so_far }),
                "color" => Color::parse(text).map(|color| Self { color: Some(color), ..so_far }),
                _ => continue,
            };
            let bad =
                || BadLink { name: name.to_string(), value: value.chars().take(24).collect() };
            choices = Some(read.ok_or_else(bad)?);
        }
        Ok(choices)
    }
}
