//! What a tab keeps for itself across a reload, in `sessionStorage`.

use serde::{Deserialize, Serialize};

use crate::history::History;
use crate::storage::Journal;
use crate::storage::database::Value;
use crate::timekeeper::TurnTime;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TabState {
    /// The id and the stored form of the tab's game, once the player has one.
    pub game: Option<(String, Value)>,
    pub history: History,
    pub journal: Journal,
    #[serde(default)]
    pub turn_time: TurnTime,
}

impl TabState {
    /// A state that cannot be read is another build's. The database has all that matters of it.
    pub fn read(text: Option<&str>) -> Self {
        text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("the journal holds only text")
    }
}
