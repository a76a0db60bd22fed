//! This tab's view of the database: the rows that it has read, and its edits on top of them.
//!
//! An edit shows at once, and is kept until the database confirms it. Each write says what it expects
//! to find. If another tab got there first, the reply brings the rows as they are, and the edits are
//! applied to those instead.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;

use super::connection::{Connection, Problem};
use super::database::{
    Key, ObjectStore, Reply, Request, Row, Snapshot, StorageEvent, Value, gathered,
};
use super::edit::{Edit, Edited, Journal};
use super::format;
use crate::effect::{Effect, Timer};

/// In bytes. `sessionStorage` holds about 5 MB.
const LARGEST_JOURNAL: usize = 1_000_000;
const RETRY_WHEN_FULL: Duration = Duration::from_secs(4);

#[derive(Default)]
struct Pending {
    edits: Vec<Edit>,
    /// Whether the write that is under way has all of `edits`.
    is_sent: bool,
}

/// While the device is full, rows are written one by one, so that a large one holds up no other.
#[derive(Clone, Copy, PartialEq)]
enum Space {
    Enough,
    Short,
    /// Even the smallest edit failed. The next attempt waits for a timer or a new edit.
    Exhausted,
}

pub struct Store {
    connection: Connection,
    /// Rows as the database last had them.
    cache: BTreeMap<Key, Option<Value>>,
    pending: BTreeMap<Key, Pending>,
    to_read: BTreeSet<Key>,
    /// Cached rows that another tab may have changed. [`Self::load`] reads them again.
    stale: BTreeSet<Key>,
    game_ids: Option<BTreeSet<String>>,
    /// The next read lists the games again. An opened file is found by that list, on any screen.
    game_ids_are_stale: bool,
    wants_snapshot: bool,
    snapshot: Option<Snapshot>,
    space: Space,
    /// The ids of games that went on under another, since a second tab had changed them.
    forks: Vec<(String, String)>,
    revision: u64,
    rng: Rng,
}

impl Store {
    pub fn new(journal: Journal, rng: Rng) -> Self {
        let unsent = |(key, edits)| (key, Pending { edits, is_sent: false });
        Self {
            connection: Connection::new(),
            cache: BTreeMap::new(),
            pending: gathered(journal.into_iter().map(unsent)),
            to_read: BTreeSet::new(),
            stale: BTreeSet::new(),
            game_ids: None,
            game_ids_are_stale: true,
            wants_snapshot: false,
            snapshot: None,
            space: Space::Enough,
            forks: Vec::new(),
            revision: 0,
            rng,
        }
    }

    /// Grows whenever a row, or the list of games, may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn problem(&self) -> Option<Problem> {
        match self.space {
            _ if self.connection.is_failing() => Some(Problem::Unavailable),
            Space::Enough => None,
            Space::Short | Space::Exhausted => Some(Problem::Full),
        }
    }

    pub fn is_unavailable(&self) -> bool {
        self.connection.is_failing()
    }

    /// Whether the database has been unavailable for several attempts.
    pub fn keeps_failing(&self) -> bool {
        self.connection.keeps_failing()
    }

    /// Starts to read a row if that is needed, and returns whether it is up to date.
    pub fn load(&mut self, key: &Key) -> bool {
        let key = self.resolve(key);
        let is_loaded = self.cache.contains_key(&key) && !self.stale.contains(&key);
        if !is_loaded {
            self.to_read.insert(key);
        }
        is_loaded
    }

    /// Makes the next [`Self::load`] ask the database.
    pub fn invalidate(&mut self, key: Key) {
        self.stale.insert(key);
    }

    /// A row with this tab's edits. One that has not been read counts as missing.
    pub fn get(&self, key: &Key) -> Option<Value> {
        let key = self.resolve(key);
        self.edited(&key, self.cached(&key))
    }

    pub fn get_text(&self, key: &Key) -> Option<String> {
        Some(self.get(key)?.text()?.to_string())
    }

    /// Whether the row belongs to a newer Hoshi. This one then keeps its own beside it.
    pub fn is_newer(&self, key: &Key) -> bool {
        key.store != ObjectStore::Games && self.cached(key).as_ref().is_some_and(format::is_newer)
    }

    pub fn edit(&mut self, key: Key, edit: Edit) {
        let key = self.resolve(&key);
        let pending = self.pending.entry(key).or_default();
        edit.append_to(&mut pending.edits);
        pending.is_sent = false;
        self.revision += 1;
        self.retry_when_full();
    }

    /// Whether the database has confirmed every edit of the row.
    pub fn is_saved(&self, key: &Key) -> bool {
        !self.pending.contains_key(key)
    }

    pub fn is_all_saved(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn has_game_ids(&self) -> bool {
        self.game_ids.is_some()
    }

    /// The games that are known to exist, the oldest first.
    pub fn game_ids(&self) -> BTreeSet<String> {
        let mut ids = self.game_ids.clone().unwrap_or_default();
        for key in self.cache.keys().chain(self.pending.keys()) {
            if key.store != ObjectStore::Games || self.is_saved(key) && self.game_ids.is_some() {
                continue;
            }
            match self.get(key) {
                Some(_) => ids.insert(key.id.clone()),
                None => ids.remove(&key.id),
            };
        }
        ids
    }

    /// Asks for every row. Returns them, with this tab's edits, once they have been read.
    pub fn poll_snapshot(&mut self) -> Option<Snapshot> {
        let rows = self.snapshot.take();
        self.wants_snapshot = rows.is_none();
        rows.map(|rows| self.with_edits(rows))
    }

    /// Gives up on [`Self::poll_snapshot`], and returns the rows that this tab has in memory.
    pub fn partial_snapshot(&mut self) -> Snapshot {
        self.wants_snapshot = false;
        let cached =
            self.cache.iter().filter_map(|(key, value)| Some((key.clone(), value.clone()?)));
        self.with_edits(gathered(cached))
    }

    pub fn take_forks(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.forks)
    }

    /// The unconfirmed edits, as many as fit.
    pub fn journal(&self) -> Journal {
        let mut room = LARGEST_JOURNAL;
        let fits = |(key, pending): &(&Key, &Pending)| {
            let left = room.checked_sub(pending.size()).filter(|_| **key != Key::database_id());
            room = left.unwrap_or(room);
            left.is_some()
        };
        let entry = |(key, pending): (&Key, &Pending)| (key.clone(), pending.edits.clone());
        self.pending.iter().filter(fits).map(entry).collect()
    }

    pub fn receive(&mut self, event: StorageEvent, effects: &mut Vec<Effect>) {
        self.revision += 1;
        let (request, reply) = match event {
            StorageEvent::Closed => return self.connection.close(),
            StorageEvent::ChangedElsewhere => return self.invalidate_all(),
            StorageEvent::Reply(number, reply) => {
                let Some(request) = self.connection.receive(number, &reply, effects) else {
                    return;
                };
                (request, reply)
            }
        };
        match (request, reply) {
            (_, Reply::Opened) => self.invalidate_all(),
            (_, Reply::Rows { rows, game_ids }) => {
                self.learn(rows);
                if let Some(ids) = game_ids {
                    self.game_ids = Some(gathered(ids));
                    self.game_ids_are_stale = false;
                }
            }
            (_, Reply::All(rows)) if self.wants_snapshot => self.snapshot = Some(rows),
            (Request::Write { expected, rows }, Reply::Written) => {
                self.confirm(expected, rows, effects)
            }
            (_, Reply::Full) if self.space == Space::Enough => self.space = Space::Short,
            (_, Reply::Full) => {
                self.space = Space::Exhausted;
                effects.push(Effect::StartTimer(Timer::StorageRetry, RETRY_WHEN_FULL));
            }
            _ => {}
        }
    }

    pub fn time_out(&mut self, request: u32, effects: &mut Vec<Effect>) {
        self.connection.time_out(request, effects);
    }

    pub fn retry(&mut self) {
        self.connection.retry();
        self.retry_when_full();
    }

    /// Sends the next request, if one is due. Writes go first, since a closing tab would lose them.
    pub fn poll(&mut self, effects: &mut Vec<Effect>) {
        if !self.connection.poll_ready(effects) {
            return;
        }
        let request = if self.space != Space::Exhausted && !self.pending.is_empty() {
            self.next_write()
        } else if !self.to_read.is_empty() || self.game_ids_are_stale {
            let keys = self.to_read.iter().cloned().chain([Key::database_id()]).collect();
            Request::Read { keys, list_games: self.game_ids_are_stale }
        } else if self.wants_snapshot && self.snapshot.is_none() {
            Request::ReadAll
        } else {
            return;
        };
        self.connection.send(request, effects);
    }

    fn cached(&self, key: &Key) -> Option<Value> {
        self.cache.get(key).cloned().flatten()
    }

    fn resolve(&self, key: &Key) -> Key {
        if self.is_newer(key) { self.resolve(&key.beside()) } else { key.clone() }
    }

    /// After a conflict the stored value stands, and the edits will go beside it.
    fn edited(&self, key: &Key, stored: Option<Value>) -> Option<Value> {
        let Some(pending) = self.pending.get(key) else { return stored };
        Edited::new(stored.clone(), &pending.edits).map_or(stored, |row| row.value)
    }

    fn with_edits(&self, mut rows: Snapshot) -> Snapshot {
        for key in self.pending.keys() {
            let stored = rows.remove(key);
            rows.extend(self.edited(key, stored).map(|value| (key.clone(), value)));
        }
        rows
    }

    fn retry_when_full(&mut self) {
        if self.space == Space::Exhausted {
            self.space = Space::Short;
        }
    }

    fn invalidate_all(&mut self) {
        self.stale = gathered(self.cache.keys().cloned());
        self.game_ids_are_stale = true;
        self.to_read.insert(Key::database_id());
    }

    fn next_write(&mut self) -> Request {
        let keys: Vec<Key> = match self.space {
            Space::Enough => self.pending.keys().cloned().collect(),
            _ => {
                let smallest = self.pending.iter().min_by_key(|(_, pending)| pending.size());
                smallest.into_iter().map(|(key, _)| key.clone()).collect()
            }
        };
        self.pending.values_mut().for_each(|pending| pending.is_sent = false);
        let mut expected = vec![(Key::database_id(), self.cached(&Key::database_id()))];
        let mut rows = Vec::new();
        for key in keys {
            let stored = self.cached(&key);
            let pending = self.pending.get_mut(&key).expect("the keys are of pending rows");
            let Ok(Edited { value, set_aside }) = Edited::new(stored.clone(), &pending.edits)
            else {
                self.move_beside(&key);
                continue;
            };
            pending.is_sent = true;
            if set_aside.is_some() {
                let id = format!("{}/{}/{:x}", key.store.name(), key.id, self.rng.u64(..));
                rows.push((Key::new(ObjectStore::SetAside, &id), set_aside));
            }
            rows.extend((value != stored).then(|| (key.clone(), value)));
            expected.push((key, stored));
        }
        Request::Write { expected, rows }
    }

    /// Moves the edits of a row that is in conflict to a key of their own.
    fn move_beside(&mut self, key: &Key) {
        let mut beside = key.beside();
        let is_game = key.store == ObjectStore::Games;
        while is_game && (self.pending.contains_key(&beside) || self.cached(&beside).is_some()) {
            beside = beside.beside();
        }
        for edit in self.pending.remove(key).unwrap_or_default().edits {
            match edit {
                Edit::Game { value, .. } => self.edit(beside.clone(), Edit::game(None, value)),
                // This edit never overwrites a row, so it stays. If it brings a newer Hoshi's row,
                // moving it along would repeat the conflict under every key.
                Edit::PutIfMissing(_) => self.edit(key.clone(), edit),
                _ if is_game => {}
                edit => self.edit(beside.clone(), edit),
            }
        }
        self.forks.extend(is_game.then(|| (key.id.clone(), beside.id)));
    }

    fn confirm(&mut self, expected: Vec<Row>, rows: Vec<Row>, effects: &mut Vec<Effect>) {
        self.pending.retain(|_, pending| !pending.is_sent);
        if self.pending.is_empty() {
            self.space = Space::Enough;
        }
        if !rows.is_empty() {
            effects.push(Effect::TellOtherTabs);
        }
        expected.into_iter().chain(rows).for_each(|row| self.remember(row));
        self.ensure_database_id();
    }

    fn learn(&mut self, rows: Vec<Row>) {
        let id = Key::database_id();
        let known = self.cached(&id);
        if known.is_some() && rows.iter().any(|(key, found)| *key == id && *found != known) {
            self.restore();
        }
        rows.into_iter().for_each(|row| self.remember(row));
        self.ensure_database_id();
    }

    fn remember(&mut self, (key, value): Row) {
        if let (ObjectStore::Games, Some(ids)) = (key.store, &mut self.game_ids) {
            _ = if value.is_some() { ids.insert(key.id.clone()) } else { ids.remove(&key.id) };
        }
        self.to_read.remove(&key);
        self.stale.remove(&key);
        self.cache.insert(key, value);
    }

    fn ensure_database_id(&mut self) {
        if self.get(&Key::database_id()).is_none() {
            let id = format!("{:x}", self.rng.u64(..));
            self.edit(Key::database_id(), Edit::PutIfMissing(id[..].into()));
        }
    }

    /// The database has been cleared, so every row in memory is written again.
    fn restore(&mut self) {
        self.cache.remove(&Key::database_id());
        for (key, value) in std::mem::take(&mut self.cache) {
            let Some(value) = value else { continue };
            let later = self.pending.remove(&key).unwrap_or_default().edits;
            self.edit(key.clone(), Edit::restore(&key, value));
            later.into_iter().for_each(|edit| self.edit(key.clone(), edit));
        }
        self.game_ids_are_stale = true;
    }
}

impl Pending {
    fn size(&self) -> usize {
        self.edits.iter().map(Edit::size).fold(0, usize::saturating_add)
    }
}
