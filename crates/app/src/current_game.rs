//! This tab's game, and its row in the store.

use crate::session::GameSession;
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Unreadable};
use crate::storage::{Edit, Store};

pub struct CurrentGame {
    pub session: GameSession,
    /// Its stored form as this tab last read or wrote it. The game of a first visit has none until
    /// the player moves.
    saved: Option<Value>,
    /// Whether the database may still bring the game that the player left off in.
    is_restoring: bool,
}

impl CurrentGame {
    /// `kept` is the tab's own game from before a reload.
    pub fn new(kept: Option<(String, Value)>, fresh: GameSession) -> Self {
        let read = |(id, value): (String, Value)| {
            Some((format::read_game(&id, &value).ok()?, Some(value)))
        };
        let (session, saved) = kept.and_then(read).unwrap_or((fresh, None));
        Self { session, saved, is_restoring: true }
    }

    pub fn kept(&self) -> Option<(String, Value)> {
        Some((self.session.id.clone(), self.saved.clone()?))
    }

    pub fn is_restoring(&self) -> bool {
        self.is_restoring
    }

    /// Takes up the stored game once it has been read: the tab's own, or else the last one of any tab.
    /// Returns whether it just did.
    pub fn restore(&mut self, store: &mut Store) -> Result<bool, Unreadable> {
        if !self.is_restoring {
            return Ok(false);
        }
        let id = match &self.saved {
            Some(_) => Some(self.session.id.clone()),
            None if !(store.load(&Key::current_game()) & store.load(&Key::blank_game())) => {
                return Ok(false);
            }
            None => store.get_text(&Key::current_game()),
        };
        let key = id.as_deref().map(Key::game);
        self.is_restoring = key.as_ref().is_some_and(|key| !store.load(key));
        let Some(key) = key.filter(|_| !self.is_restoring) else { return Ok(!self.is_restoring) };
        if self.saved.is_some() && !store.is_saved(&key) {
            return Ok(true);
        }
        let blank = || store.get(&Key::blank_game()).filter(|_| self.saved.is_none());
        let Some(value) = store.get(&key).or_else(blank) else {
            // The row is gone, but the tab still has the game.
            if self.saved.take().is_some() {
                self.save(store);
            }
            return Ok(true);
        };
        self.session = format::read_game(&key.id, &value).inspect_err(|why| {
            if matches!(why, Unreadable::Damaged(_)) {
                store.edit(key.clone(), Edit::SetAsideGame);
            }
        })?;
        self.saved = Some(value);
        Ok(true)
    }

    /// `stored` is the row that `session` was read from, if it is a game of the library.
    pub fn replace(&mut self, session: GameSession, stored: Option<Value>, store: &mut Store) {
        *self = Self { session, saved: stored, is_restoring: false };
        self.write(format::write_game(&self.session), store);
    }

    /// Stores the game if it has changed.
    pub fn save(&mut self, store: &mut Store) {
        let value = format::write_game(&self.session);
        if self.saved.as_ref() != Some(&value) {
            self.write(value, store);
        }
    }

    /// Whether another tab has gone on with the game, so that this one shows an old position.
    pub fn is_outdated(&self, store: &mut Store) -> bool {
        let key = Key::game(&self.session.id);
        store.load(&key);
        store.get(&key).is_some_and(|row| Some(row) != self.saved)
    }

    /// Moves to the id under which the game went on, if another tab had changed it. Returns
    /// whether it did.
    pub fn follow_forks(&mut self, store: &mut Store) -> bool {
        let mut has_forked = false;
        for (from, to) in store.take_forks() {
            if from == self.session.id && store.get(&Key::game(&to)) == self.saved {
                store.edit(Key::current_game(), Edit::Put(Some(to[..].into())));
                (self.session.id, has_forked) = (to, true);
            }
        }
        has_forked
    }

    fn write(&mut self, value: Value, store: &mut Store) {
        let (id, is_blank) = (&self.session.id, self.session.is_blank());
        store.edit(
            Key::game(id),
            Edit::game(self.saved.as_ref(), (!is_blank).then(|| value.clone())),
        );
        store.edit(Key::blank_game(), Edit::Put(is_blank.then(|| value.clone())));
        store.edit(Key::current_game(), Edit::Put(Some(id[..].into())));
        (self.saved, self.is_restoring) = (Some(value), false);
    }
}
