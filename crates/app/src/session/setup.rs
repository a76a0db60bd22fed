//! Who plays on what board: as the player chooses it, and as a game then has it.

use rules::{Color, Game, Size, handicap_points};
use serde::{Deserialize, Serialize};
use worker::Level;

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
}

impl Default for Setup {
    fn default() -> Self {
        Choices::default().setup(Color::Black)
    }
}

impl Setup {
    pub(crate) fn first_position(self) -> Game {
        match handicap_points(self.size, self.handicap) {
            Some(stones) => Game::with_handicap(self.size, stones),
            None => Game::new(self.size),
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

/// The fields of the New game form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub size: Size,
    /// `None` is two people.
    pub level: Option<Level>,
    /// The player's colour. `None` is random.
    pub color: Option<Color>,
    pub handicap: u8,
}

impl Default for Choices {
    fn default() -> Self {
        Self { size: Size::NINE, level: Some(Level::EASY), color: Some(Color::Black), handicap: 0 }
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
        Setup { size: self.size, handicap: self.handicap, opponent }
    }

    /// Reads a URL's query. Returns `None` if it has none of our parameters.
    pub fn from_query(query: &str) -> Result<Option<Self>, BadLink> {
        let mut choices = None;
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            let (so_far, text): (Self, _) = (choices.unwrap_or_default(), value.trim());
            let read = match &*name {
                "size" => (text.parse().ok().filter(|size| Size::USUAL.contains(size)))
                    .map(|size| Self { size, ..so_far }),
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
