//! What the library shows.

use std::rc::Rc;

use text::say;

use super::{Library, LibraryInput, Summary};
use crate::context::Context;
use crate::input::Input;
use crate::route::Route;
use crate::storage::database::Key;
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
pub struct LibraryView {
    /// How many games there are, or why that is not known.
    pub status: String,
    /// Says that the browser may delete the games.
    pub warning: Option<String>,
    pub rows: Vec<Row>,
    pub more: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Game {
        summary: Rc<Summary>,
        buttons: Vec<Button>,
        delete: Button,
    },
    Unreadable {
        delete: Button,
    },
    /// It keeps a deleted game's place, so that the next one does not move under the finger.
    Deleted {
        undo: Button,
    },
}

fn button(label: String, input: LibraryInput) -> Button {
    Button::new(label, Input::Library(input))
}

impl LibraryView {
    pub(crate) fn of(library: &Library, cx: &Context) -> Self {
        let games = library.games.iter().map(|game| {
            let (id, delete) =
                (&game.id, button(say!("delete"), LibraryInput::Delete(game.id.clone())));
            let Some(summary) = game.summary.clone() else {
                return (id, Row::Unreadable { delete });
            };
            let open = Button::new(say!("open"), Input::Go(Route::Stored(id.clone())));
            let resume = summary
                .can_resume
                .then(|| button(say!("resume"), LibraryInput::Resume(id.clone())));
            (id, Row::Game { summary, buttons: [open].into_iter().chain(resume).collect(), delete })
        });
        let mut rows: Vec<_> = games.collect();
        for id in library.deleted.iter().map(|deleted| &deleted.id) {
            let undo = button(say!("undo"), LibraryInput::UndoDelete(id.clone()));
            rows.insert(
                rows.partition_point(|(other, _)| *other > id),
                (id, Row::Deleted { undo }),
            );
        }
        let has_more = library.count.is_some_and(|count| count > library.shown);
        Self {
            status: match library.count {
                _ if cx.store.is_unavailable() => say!("library-unavailable"),
                None => say!("library-loading"),
                Some(0) => say!("library-empty"),
                Some(count) => say!("library-count", count = count),
            },
            warning: cx
                .store
                .get(&Key::persistence_refused())
                .map(|_| say!("library-may-be-deleted")),
            rows: rows.into_iter().map(|(_, row)| row).collect(),
            more: has_more.then(|| button(say!("library-more"), LibraryInput::ShowMore)),
        }
    }
}
