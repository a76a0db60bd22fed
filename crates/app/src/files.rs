//! Opened files as games of the library.
//!
//! A file's id is the time when it was added and the hash of its text, so it joins the library once
//! however often it is opened.

use crate::context::Context;
use crate::storage::database::Key;
use crate::storage::format::{self, StoredFile};
use crate::storage::{Edit, hash};

fn suffix(sgf: &str) -> String {
    format!("-{:016x}", hash(&sgf.into()))
}

/// The id that the library has for this text.
pub fn find(cx: &Context, sgf: &str) -> Option<String> {
    let suffix = suffix(sgf);
    cx.store.game_ids().into_iter().find(|id| id.ends_with(&suffix))
}

/// Returns the file's id. One that is listed is written too, since another tab may have deleted it.
pub fn add(cx: &mut Context, sgf: String) -> String {
    let time_of = |id: String| u64::from_str_radix(id.split_once('-')?.0, 16).ok();
    let added = find(cx, &sgf).and_then(time_of).unwrap_or(cx.now as u64);
    let id = format!("{added:011x}{}", suffix(&sgf));
    let file = format::write_file(&StoredFile { added: added as f64, sgf });
    cx.store.edit(Key::game(&id), Edit::game(None, Some(file)));
    id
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
                let id = add(cx, sgf);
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
