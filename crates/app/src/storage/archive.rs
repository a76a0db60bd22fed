//! The file that carries a player's games, variations, settings, results and cards to another device.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::database::{Key, ObjectStore, Snapshot, Value, gathered};
use super::format::{Entry, Unreadable, damaged, is_newer, read_entry};

const FORMAT: u32 = 2;
/// In bytes: about 50,000 long games.
pub const LARGEST_ARCHIVE: usize = 100_000_000;

type Texts = BTreeMap<String, Rc<str>>;

/// Each value is the very text that was stored, so even one that cannot be read is carried whole.
#[derive(Serialize, Deserialize)]
pub struct Archive {
    hoshi_library: u32,
    games: Texts,
    #[serde(default)]
    variations: Texts,
    #[serde(default)]
    settings: Option<Rc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    problems: Option<Rc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    editor: Option<Rc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    logbook: Option<Rc<str>>,
    #[serde(default)]
    set_aside: Texts,
}

#[derive(Debug, Default, PartialEq)]
pub struct Import {
    /// The rows to bring in. No game among them has the id of another.
    pub rows: Snapshot,
    pub new: usize,
    pub known: usize,
    pub unreadable: usize,
}

fn is_blank(entry: &Result<Entry, Unreadable>) -> bool {
    matches!(entry, Ok(Entry::Played(session)) if session.is_blank())
}

pub fn export(rows: &Snapshot) -> String {
    let texts = |store| -> Texts {
        let own = rows.iter().filter(|(key, _)| key.store == store);
        gathered(own.filter_map(|(key, value)| Some((key.id.clone(), value.text()?.clone()))))
    };
    let mut games = texts(ObjectStore::Games);
    games.retain(|id, text| !is_blank(&read_entry(id, &Value::Text(text.clone()))));
    let mut variations = texts(ObjectStore::Variations);
    variations.retain(|id, _| games.contains_key(id));
    let own_row = |key: Key| {
        let keys = std::iter::successors(Some(key), |key| Some(key.beside()));
        keys.map_while(|key| rows.get(&key)).find(|value| !is_newer(value))?.text().cloned()
    };
    let archive = Archive {
        hoshi_library: FORMAT,
        games,
        variations,
        settings: own_row(Key::settings()),
        problems: own_row(Key::problems()),
        editor: own_row(Key::editor()),
        logbook: own_row(Key::logbook()),
        set_aside: texts(ObjectStore::SetAside),
    };
    serde_json::to_string_pretty(&archive).expect("texts are valid JSON")
}

impl Archive {
    /// Returns `None` for a text that is not meant as an archive.
    pub fn parse(text: &str) -> Option<Result<Self, Unreadable>> {
        #[derive(Deserialize)]
        struct Header {
            hoshi_library: u32,
        }
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let parse = || match serde_json::from_str::<Header>(text).map_err(damaged)?.hoshi_library {
            ..=FORMAT => serde_json::from_str(text).map_err(damaged),
            newer => Err(Unreadable::Newer(newer)),
        };
        (text.starts_with('{') && text.contains("\"hoshi_library\"")).then(parse)
    }

    /// Whether the text is JSON that ends too early.
    pub fn is_cut(text: &str) -> bool {
        let parsed = serde_json::from_str::<IgnoredAny>(text.trim_start_matches('\u{feff}'));
        parsed.is_err_and(|error| error.is_eof())
    }

    /// Chooses what to add to the rows in `kept`. A game that differs from the one under its id comes
    /// in beside it.
    pub fn import(mut self, kept: &Snapshot) -> Import {
        let mut import = Import::default();
        for (id, text) in self.games {
            let (mut key, game) = (Key::game(&id), Value::Text(text));
            while kept.get(&key).or(import.rows.get(&key)).is_some_and(|other| *other != game) {
                key = key.beside();
            }
            // An id goes into URLs.
            let is_plain = (1..100).contains(&id.len())
                && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            let variations = Key::variations(&key.id);
            match read_entry(&id, &game) {
                entry if is_blank(&entry) => continue,
                _ if kept.contains_key(&key) || import.rows.contains_key(&key) => import.known += 1,
                Ok(_) if is_plain => {
                    import.new += 1;
                    import.rows.insert(key, game);
                }
                _ => {
                    import.unreadable += 1;
                    continue;
                }
            }
            import
                .rows
                .extend(self.variations.remove(&id).map(|text| (variations, Value::Text(text))));
        }
        let set_aside = self
            .set_aside
            .into_iter()
            .map(|(id, text)| (Key::new(ObjectStore::SetAside, &id), text));
        let state = [
            (Key::settings(), self.settings),
            (Key::problems(), self.problems),
            (Key::editor(), self.editor),
            (Key::logbook(), self.logbook),
        ];
        let others =
            set_aside.chain(state.into_iter().filter_map(|(key, text)| Some((key, text?))));
        import.rows.extend(others.map(|(key, text)| (key, Value::Text(text))));
        import
    }
}
