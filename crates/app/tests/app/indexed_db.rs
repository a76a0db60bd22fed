//! IndexedDB in memory, with the ways in which a real one fails.

use app::Settings;
use app::storage::database::{Key, ObjectStore, Reply, Request, Snapshot, Value, is_as_expected};
use app::storage::format::{Entry, read_entry, read_settings};
use rules::Turn;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Sound,
    /// Each request takes this many milliseconds.
    Slow(u64),
    /// A write that needs more room fails.
    Full,
    /// Every request fails.
    Blocked,
}

#[derive(Default)]
pub struct IndexedDb {
    pub rows: Snapshot,
    pub health: Health,
    /// Transactions run in order, across all tabs.
    busy_until: u64,
}

fn bytes(rows: &Snapshot) -> usize {
    rows.values().map(|value| value.text().map_or(1, |text| text.len())).sum()
}

impl IndexedDb {
    /// When a request that is made now has its turn.
    pub fn schedule(&mut self, now: u64) -> u64 {
        let delay = if let Health::Slow(delay) = self.health { delay } else { 5 };
        self.busy_until = self.busy_until.max(now + delay);
        self.busy_until
    }

    pub fn run(&mut self, request: Request, is_open: &mut bool) -> Reply {
        let row = |key: Key| (key.clone(), self.rows.get(&key).cloned());
        match request {
            _ if self.health == Health::Blocked => Reply::Failed,
            Request::Open => {
                *is_open = true;
                Reply::Opened
            }
            _ if !*is_open => Reply::Failed,
            Request::Read { keys, list_games } => Reply::Rows {
                rows: keys.into_iter().map(row).collect(),
                game_ids: list_games
                    .then(|| self.of(ObjectStore::Games).map(|(id, _)| id.into()).collect()),
            },
            Request::ReadAll => Reply::All(self.rows.clone()),
            Request::Write { expected, rows } => {
                let found: Vec<_> = expected.iter().map(|(key, _)| row(key.clone())).collect();
                if !found
                    .iter()
                    .zip(&expected)
                    .all(|(found, expected)| is_as_expected(&found.1, &expected.1))
                {
                    return Reply::Rows { rows: found, game_ids: None };
                }
                let mut changed = self.rows.clone();
                for (key, value) in rows {
                    changed.remove(&key);
                    changed.extend(value.map(|value| (key, value)));
                }
                if self.health == Health::Full && bytes(&changed) > bytes(&self.rows) {
                    return Reply::Full;
                }
                self.rows = changed;
                Reply::Written
            }
        }
    }

    pub fn of(&self, store: ObjectStore) -> impl Iterator<Item = (&str, &Value)> {
        self.rows
            .iter()
            .filter(move |(key, _)| key.store == store)
            .map(|(key, value)| (&key.id[..], value))
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.of(ObjectStore::Games).filter_map(|(id, value)| read_entry(id, value).ok())
    }

    /// The turns of each played game, the oldest first.
    pub fn played(&self) -> Vec<Vec<Turn>> {
        let turns = |entry| match entry {
            Entry::Played(session) => Some(session.game().turns().to_vec()),
            Entry::File(_) => None,
        };
        self.entries().filter_map(turns).collect()
    }

    pub fn settings(&self) -> Settings {
        self.rows
            .get(&Key::settings())
            .map(|value| read_settings(value).unwrap())
            .unwrap_or_default()
    }
}
