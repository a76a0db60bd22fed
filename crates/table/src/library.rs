//! The games that are kept: a line about each, and the file that carries them all elsewhere.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stored::{Unreadable, read_game};
use crate::{Opponent, Phase, Picture, Table, narration, say};

const FORMAT: u32 = 1;
/// About 50,000 long games.
pub const LARGEST_ARCHIVE: usize = 100_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub picture: Picture,
    /// In milliseconds since 1970.
    pub started: f64,
    pub opponent: String,
    pub result: String,
    pub is_over: bool,
    pub was_helped: bool,
}

impl Summary {
    pub fn of(table: &Table) -> Self {
        let level = match table.setup().opponent {
            Opponent::Computer { level, .. } => level.to_string(),
            Opponent::Person => "none".into(),
        };
        Self {
            picture: Picture {
                dead: table.phase().dead().unwrap_or_default(),
                ..Picture::of_board(table.game().board())
            },
            started: table.started(),
            opponent: say!("library-opponent", size = table.game().size().lines(), level = level),
            result: match table.phase() {
                Phase::Over(_) => narration::prompt(table).headline,
                _ => say!("library-unfinished", moves = table.game().turns().len()),
            },
            is_over: table.is_over(),
            was_helped: table.was_helped,
        }
    }
}

/// Each game is the very text that was stored, so even one that cannot be read is carried whole.
#[derive(Serialize, Deserialize)]
struct Archive {
    hoshi_library: u32,
    games: BTreeMap<String, String>,
}

pub fn export(games: BTreeMap<String, String>) -> String {
    serde_json::to_string_pretty(&Archive { hoshi_library: FORMAT, games })
        .expect("texts are valid JSON")
}

pub fn is_archive(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    text.starts_with('{') && text.contains("\"hoshi_library\"")
}

#[derive(Debug, Default, PartialEq)]
pub struct Import {
    /// The games to store, by id. None replaces one that is there.
    pub new: BTreeMap<String, String>,
    pub known: usize,
    pub unreadable: usize,
}

/// A game that differs from the one under its id comes in beside it.
pub fn import(text: &str, kept: &BTreeMap<String, String>) -> Result<Import, Unreadable> {
    let archive: Archive = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Unreadable::Damaged(error.to_string()))?;
    if archive.hoshi_library > FORMAT {
        return Err(Unreadable::Newer(archive.hoshi_library));
    }
    let mut import = Import::default();
    for (mut id, game) in archive.games {
        // An id goes into URLs.
        let is_plain = (1..100).contains(&id.len())
            && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        while kept.get(&id).or(import.new.get(&id)).is_some_and(|other| *other != game) {
            id.push('x');
        }
        if kept.contains_key(&id) {
            import.known += 1;
        } else if is_plain && read_game(id.clone(), &game).is_ok() {
            import.new.insert(id, game);
        } else {
            import.unreadable += 1;
        }
    }
    Ok(import)
}
