//! What the pages have shown the player as theirs, which the database must hold in the end.

use std::collections::BTreeSet;

use app::Theme;
use app::screens::library::Summary;
use app::storage::database::Key;
use app::storage::format::{Entry, read_annotations};
use rules::Turn;

use crate::indexed_db::IndexedDb;
use crate::player::names;

#[derive(Default)]
pub struct Ledger {
    /// Each game as it stood after each move of the player's.
    pub games: Vec<Vec<Turn>>,
    /// The player's name in each pasted file, which no other file has.
    pub files: Vec<String>,
    /// A game's id, and the point of a move that was tried in it.
    pub tried_moves: Vec<(String, String)>,
    pub deleted: BTreeSet<String>,
    pub theme: Option<Theme>,
    pub think_seconds: Option<u8>,
    pub lessons: BTreeSet<&'static str>,
}

impl Ledger {
    /// Only the first `kept` of a game's turns still have to be stored.
    pub fn take_back(&mut self, turns: &[Turn], kept: usize) {
        self.games.retain(|game| game.len() <= kept || !turns.starts_with(game));
    }

    /// The library shows only a game's last position, so its moves are looked up in `held_games`.
    pub fn delete(&mut self, id: &str, summary: &Summary, held_games: &[String]) {
        for tree in held_games.iter().flat_map(|text| sgf::read(text).unwrap().games) {
            let game = tree.replay(tree.end()).game;
            if *game.board().stones() == summary.board.stones {
                self.take_back(game.turns(), 0);
            }
        }
        self.files.retain(|player| !summary.title.contains(player));
        self.deleted.insert(id.into());
    }

    pub fn check(&self, database: &IndexedDb) {
        let played = database.played();
        for turns in &self.games {
            assert!(
                played.iter().any(|stored| stored.starts_with(turns)),
                "the game {} is lost",
                names(turns)
            );
        }
        let entries: Vec<_> = database.entries().collect();
        for player in &self.files {
            let has_it =
                |entry: &Entry| matches!(entry, Entry::File(file) if file.sgf.contains(player));
            assert!(entries.iter().any(has_it), "the file of {player} is lost");
        }
        for (id, point) in self.tried_moves.iter().filter(|(id, _)| !self.deleted.contains(id)) {
            let variations =
                database.rows.get(&Key::variations(id)).map(|row| read_annotations(row).unwrap());
            let has_it = variations
                .unwrap_or_default()
                .variations
                .iter()
                .any(|variation| variation.path.contains(point));
            assert!(has_it, "{point} is lost from the variations of {id}");
        }
        let settings = database.settings();
        assert_eq!(self.theme.unwrap_or(settings.theme), settings.theme);
        assert_eq!(self.think_seconds.unwrap_or(settings.think_seconds), settings.think_seconds);
        for lesson in &self.lessons {
            assert!(
                settings.lessons.iter().any(|done| done == lesson),
                "the lesson {lesson} is not done"
            );
        }
    }
}
