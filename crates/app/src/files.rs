//! Opened files as games of the library.
//!
//! A file's id is the time when it was added and the hash of its text as it was first decoded, so it joins the library once
//! however often it is opened.

use std::collections::HashMap;

use crate::context::Context;
use crate::storage::database::Key;
use crate::storage::format::{self, StoredFile};
use crate::storage::{Edit, hash};

/// Finds a file's id by its text. It maps the hash in each id to the time in it.
pub struct KnownFiles(HashMap<String, String>);

fn suffix(sgf: &str) -> String {
    format!("{:016x}", hash(&sgf.into()))
}

impl KnownFiles {
    pub fn of(cx: &Context) -> Self {
        let split = |id: String| id.split_once('-').map(|(time, rest)| (rest.into(), time.into()));
        Self(cx.store.game_ids().into_iter().rev().filter_map(split).collect())
    }

    /// The id that the library has for this text.
    pub fn find(&self, sgf: &str) -> Option<String> {
        self.0.get_key_value(&suffix(sgf)).map(|(suffix, time)| format!("{time}-{suffix}"))
    }

    /// Returns the file's id, and whether it is new. One that is listed is written if it is missing,
    /// since another tab may have deleted it.
    pub fn add(&mut self, sgf: String, bytes: Option<&[u8]>, cx: &mut Context) -> (String, bool) {
        let suffix = suffix(&sgf);
        let is_new = !self.0.contains_key(&suffix);
        let time =
            self.0.entry(suffix.clone()).or_insert_with(|| format!("{:011x}", cx.now as u64));
        let added = u64::from_str_radix(time, 16).map_or(cx.now, |time| time as f64);
        let (id, file) = (format!("{time}-{suffix}"), StoredFile::new(added, sgf, bytes));
        cx.store.edit(Key::game(&id), Edit::PutIfMissing(format::write_file(&file)));
        (id, is_new)
    }
}

/// Moves the one opened file of format 1 into the library.
#[derive(Default)]
pub enum Migration {
    #[default]
    Reading,
    /// The old row is deleted once this one is saved.
    Saving(Key),
    Done,
}

impl Migration {
    pub fn poll(&mut self, cx: &mut Context) {
        match self {
            Self::Reading if cx.store.load(&Key::opened_file()) && cx.store.has_game_ids() => {
                let Some(sgf) = cx.store.get_text(&Key::opened_file()) else {
                    return *self = Self::Done;
                };
                let (id, _) = KnownFiles::of(cx).add(sgf, None, cx);
                cx.store.edit(Key::last_file(), Edit::PutIfMissing(id[..].into()));
                *self = Self::Saving(Key::game(&id));
            }
            Self::Saving(key) if cx.store.is_saved(key) => {
                cx.store.edit(Key::opened_file(), Edit::Put(None));
                *self = Self::Done;
            }
            _ => {}
        }
    }
}
