//! What the player has chosen, beyond one game.

use serde::{Deserialize, Serialize};

use crate::{Choices, Streak};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Hard's thinking time for a move.
    pub think_seconds: u8,
    /// What the New game form last held.
    pub new_game: Choices,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub streak: Option<Streak>,
}

impl Settings {
    pub const THINK_SECONDS: [u8; 5] = [1, 3, 5, 10, 30];
}

impl Default for Settings {
    fn default() -> Self {
        Self { think_seconds: 3, new_game: Choices::default(), streak: None }
    }
}
