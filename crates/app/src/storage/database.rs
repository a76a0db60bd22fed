//! The requests that the browser runs on IndexedDB, and their replies.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ObjectStore {
    /// Played games and opened files, by an id that sorts by time.
    Games,
    /// The annotations of a game, by its id.
    Variations,
    /// The rows that the constructors of [`Key`] name.
    State,
    /// Damaged rows, unchanged.
    SetAside,
}

impl ObjectStore {
    pub const ALL: [Self; 4] = [Self::Games, Self::Variations, Self::State, Self::SetAside];

    /// `static/database.js` creates the stores under these names.
    pub fn name(self) -> &'static str {
        ["games", "variations", "state", "set-aside"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    pub store: ObjectStore,
    pub id: String,
}

impl Key {
    pub fn new(store: ObjectStore, id: &str) -> Self {
        Self { store, id: id.into() }
    }

    pub fn game(id: &str) -> Self {
        Self::new(ObjectStore::Games, id)
    }

    pub fn variations(id: &str) -> Self {
        Self::new(ObjectStore::Variations, id)
    }

    pub fn settings() -> Self {
        Self::new(ObjectStore::State, "settings")
    }

    /// The player's progress in problems.
    pub fn problems() -> Self {
        Self::new(ObjectStore::State, "problems")
    }

    /// The rated games and the practice cards.
    pub fn logbook() -> Self {
        Self::new(ObjectStore::State, "logbook")
    }

    /// The position that was last set up, as a link.
    pub fn editor() -> Self {
        Self::new(ObjectStore::State, "editor")
    }

    /// The id of the game that a new tab opens on.
    pub fn current_game() -> Self {
        Self::new(ObjectStore::State, "current-game")
    }

    /// The current game while nobody has played in it, which keeps it out of the library.
    pub fn blank_game() -> Self {
        Self::new(ObjectStore::State, "blank-game")
    }

    /// The id of the file that was opened last.
    pub fn last_file() -> Self {
        Self::new(ObjectStore::State, "last-file")
    }

    /// Format 1 kept the text of one opened file here.
    pub fn opened_file() -> Self {
        Self::new(ObjectStore::State, "opened-file")
    }

    /// The player's network file.
    pub fn network() -> Self {
        Self::new(ObjectStore::State, "network")
    }

    /// Present while the browser refuses persistent storage.
    pub fn persistence_refused() -> Self {
        Self::new(ObjectStore::State, "persistence-refused")
    }

    /// A random text. If it changes or goes missing, the database has been cleared.
    pub fn database_id() -> Self {
        Self::new(ObjectStore::State, "database-id")
    }

    /// Where a value goes when this key holds one that must not be overwritten.
    pub(crate) fn beside(&self) -> Self {
        Self { store: self.store, id: format!("{}x", self.id) }
    }
}

/// Stands for a file, or another JavaScript value, that the browser holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Text(Rc<str>),
    /// Anything else, such as a network file.
    #[serde(skip)]
    Opaque(Handle),
}

impl Value {
    pub fn text(&self) -> Option<&Rc<str>> {
        match self {
            Self::Text(text) => Some(text),
            Self::Opaque(_) => None,
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// A key and its value, or `None` where there is no row.
pub type Row = (Key, Option<Value>);

/// Every row of the database.
pub type Snapshot = BTreeMap<Key, Value>;

/// Whether a row is as a write expects it. Opaque values cannot be compared, so they count as equal.
pub fn is_as_expected(found: &Option<Value>, expected: &Option<Value>) -> bool {
    found.as_ref().map(Value::text) == expected.as_ref().map(Value::text)
}

/// Each request is one transaction.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Drops any earlier connection.
    Open,
    /// With `list_games`, also reads the ids of all games.
    Read {
        keys: Vec<Key>,
        list_games: bool,
    },
    ReadAll,
    /// Writes `rows` if every row of `expected` is so, and else replies with those as they are.
    Write {
        expected: Vec<Row>,
        rows: Vec<Row>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Opened,
    Rows {
        rows: Vec<Row>,
        game_ids: Option<Vec<String>>,
    },
    All(Snapshot),
    Written,
    /// The database can be read, but refused the write, as it does when the device is full.
    Full,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageEvent {
    /// With the number of its request.
    Reply(u32, Reply),
    /// The browser has closed the connection.
    Closed,
    /// Another tab has written something, or may have.
    ChangedElsewhere,
}

/// Collects into a `BTreeMap` or a `BTreeSet`, whose own `collect` adds a sort to the download.
pub(crate) fn gathered<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}
