//! What the player has chosen, beyond one game.

use serde::{Deserialize, Serialize};

use crate::{Choices, Language, Streak};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

/// When a first tap only aims.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SecondTap {
    /// Where the points are too close for a finger.
    Automatic,
    Always,
    Never,
}

impl SecondTap {
    pub const ALL: [Self; 3] = [Self::Automatic, Self::Always, Self::Never];

    pub fn name(self) -> &'static str {
        ["automatic", "always", "never"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Hard's thinking time for a move.
    pub think_seconds: u8,
    /// What the New game form last held.
    pub new_game: Choices,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub streak: Option<Streak>,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub vibration: bool,
    pub coordinates: bool,
    pub move_numbers: bool,
    pub second_tap: SecondTap,
    /// The names of the lessons that are done.
    pub lessons: Vec<String>,
}

impl Settings {
    pub const THINK_SECONDS: [u8; 5] = [1, 3, 5, 10, 30];

    /// Whether the player has finished neither a lesson nor a game against the computer.
    pub fn is_newcomer(&self) -> bool {
        self.lessons.is_empty() && self.streak.is_none()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            think_seconds: 3,
            new_game: Choices::default(),
            streak: None,
            language: None,
            theme: Theme::System,
            sound: false,
            vibration: false,
            coordinates: true,
            move_numbers: false,
            second_tap: SecondTap::Automatic,
            lessons: Vec::new(),
        }
    }
}
