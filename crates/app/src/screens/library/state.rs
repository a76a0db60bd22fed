//! The games that the library lists, and those that were just deleted.

use std::rc::Rc;
use std::time::Duration;

use text::{Language, say};

use super::filter::Filter;
use super::{LibraryInput, Summary};
use crate::context::Context;
use crate::effect::{Effect, Timer};
use crate::history::Position;
use crate::route::Route;
use crate::storage::Edit;
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Entry};

const PAGE: usize = 24;
const UNDO_TIME: Duration = Duration::from_secs(10);

pub struct Listed {
    pub id: String,
    value: Value,
    annotations: Option<Value>,
    /// `None` is a game that cannot be read.
    pub summary: Option<Rc<Summary>>,
}

pub struct Deleted {
    pub id: String,
    value: Value,
    /// Tells this deletion from an earlier one of the same game.
    number: u32,
}

pub struct Library {
    pub(super) shown: usize,
    /// `None` until the database has listed its games.
    pub(super) count: Option<usize>,
    pub(super) filter: Filter,
    /// Whether the screen opened with a filter that should be in sight.
    pub(super) began_filtered: bool,
    /// How many games the filter lets through.
    pub(super) found: usize,
    /// The newest first.
    pub(super) games: Vec<Listed>,
    pub(super) deleted: Vec<Deleted>,
    /// The game to go on with, once it has been read again.
    resuming: Option<String>,
    /// What `games` was made from.
    made_from: Option<(u64, u64, usize, Language)>,
    has_content: bool,
}

impl Library {
    pub fn new(position: &Position) -> Self {
        let filter = Filter::read(&position.line);
        Self {
            began_filtered: filter.has_more(),
            filter,
            found: 0,
            shown: position.index.unwrap_or(PAGE),
            count: None,
            games: Vec::new(),
            deleted: Vec::new(),
            resuming: None,
            made_from: None,
            has_content: false,
        }
    }

    pub fn position(&self) -> Option<Position> {
        let line = self.filter.write();
        self.has_content.then_some(Position {
            index: Some(self.shown),
            line,
            ..Position::default()
        })
    }

    pub fn update(&mut self, input: LibraryInput, cx: &mut Context) {
        match input {
            LibraryInput::ShowMore => self.shown += PAGE,
            LibraryInput::Filter(criterion, value) => {
                self.filter.set(criterion, value);
                (self.shown, self.made_from) = (PAGE, None);
            }
            LibraryInput::ClearFilter => (self.filter, self.made_from) = (Filter::default(), None),
            LibraryInput::DismissFailures => cx.opening.failures.clear(),
            // Another tab may have gone on with the game.
            LibraryInput::Resume(id) => {
                cx.store.invalidate(Key::game(&id));
                self.resuming = Some(id);
            }
            LibraryInput::Delete(id) => self.delete(id, cx),
            LibraryInput::UndoDelete(id) => {
                if let Some(at) = self.deleted.iter().position(|deleted| deleted.id == id) {
                    cx.store.edit(
                        Key::game(&id),
                        Edit::game(None, Some(self.deleted.remove(at).value)),
                    );
                    cx.announce(say!("restored"));
                }
            }
        }
    }

    pub fn poll(&mut self, cx: &mut Context) {
        let is_read = |id: &mut String| cx.store.load(&Key::game(id)) || cx.store.is_unavailable();
        if let Some(id) = self.resuming.take_if(is_read) {
            resume(&id, cx);
        }
        // The list would change with every few files that are opened.
        if self.has_content && cx.opening.progress.is_some() {
            return;
        }
        if !self.filter.is_empty() {
            cx.index.advance(&mut cx.store, cx.device.iso_date, &mut cx.effects);
        }
        while self.made_from != Some(self.sources(cx)) {
            self.list(cx);
        }
        self.has_content |= cx.store.is_unavailable();
    }

    fn sources(&self, cx: &Context) -> (u64, u64, usize, Language) {
        (cx.store.revision(), cx.index.revision, self.shown, cx.i18n.active)
    }

    fn list(&mut self, cx: &mut Context) {
        if self.made_from.is_some_and(|(.., language)| language != cx.i18n.active) {
            self.games.clear();
        }
        self.made_from = Some(self.sources(cx));
        let (is_listed, ids) = (cx.store.has_game_ids(), cx.store.game_ids());
        self.count = is_listed.then_some(ids.len());
        let (mut earlier, mut is_complete) = (std::mem::take(&mut self.games), is_listed);
        let ids = match self.filter.is_empty() {
            true => ids.into_iter().rev().collect(),
            false => cx.index.find(self.filter.matcher()),
        };
        self.found = ids.len();
        for id in ids.into_iter().take(self.shown) {
            let key = Key::game(&id);
            is_complete &= cx.store.load(&key);
            let Some(value) = cx.store.get(&key) else { continue };
            // Only a file's edited details are listed.
            if format::is_file(&value) {
                cx.store.load(&Key::variations(&id));
            }
            let annotations = cx.store.get(&Key::variations(&id));
            let is_same = |game: &Listed| {
                game.id == id && game.value == value && game.annotations == annotations
            };
            if let Some(at) = earlier.iter().position(is_same) {
                self.games.push(earlier.swap_remove(at));
                continue;
            }
            match format::read_entry(&id, &value) {
                // Format 1 stored games in which nobody had played.
                Ok(Entry::Played(session)) if session.is_blank() => {
                    cx.store.edit(key, Edit::game(Some(&value), None))
                }
                entry => {
                    let read =
                        annotations.as_ref().and_then(|row| format::read_annotations(row).ok());
                    let details = read.unwrap_or_default().details();
                    let summary =
                        entry.ok().and_then(|entry| Summary::of(&entry, &details)).map(Rc::new);
                    self.games.push(Listed { id, value, annotations, summary });
                }
            }
        }
        self.has_content |= is_complete;
    }

    fn delete(&mut self, id: String, cx: &mut Context) {
        let Some(value) = cx.store.get(&Key::game(&id)) else { return };
        if cx.session().id == id {
            let setup = cx.setup(cx.settings.new_game);
            cx.start_game(setup);
        }
        cx.store.edit(Key::game(&id), Edit::game(Some(&value), None));
        let number = cx.rng.u32(..);
        cx.effects.push(Effect::StartTimer(Timer::UndoExpiry(id.clone(), number), UNDO_TIME));
        self.deleted.retain(|deleted| deleted.id != id);
        self.deleted.push(Deleted { id, value, number });
    }
}

fn resume(id: &str, cx: &mut Context) {
    let stored = cx.store.get(&Key::game(id));
    let Some(session) = stored.as_ref().and_then(|value| format::read_game(id, value).ok()) else {
        return cx.toast(say!("study-missing"));
    };
    cx.switch_game(session, stored);
    cx.go(Route::Play);
}

/// Ends the time for Undo. The game's variations were kept until now, and the library may be closed.
pub fn finish_deletion(library: Option<&mut Library>, id: &str, number: u32, cx: &mut Context) {
    let may_still_undo = library.is_some_and(|library| {
        library.deleted.retain(|deleted| deleted.number != number);
        library.deleted.iter().any(|deleted| deleted.id == id)
    });
    if !may_still_undo && cx.store.get(&Key::game(id)).is_none() {
        cx.store.edit(Key::variations(id), Edit::Put(None));
    }
}
