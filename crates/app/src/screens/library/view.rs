//! What the library shows.

use std::rc::Rc;

use text::say;

use super::{Library, LibraryInput, Summary};
use crate::context::Context;
use crate::dialog::Field;
use crate::input::Input;
use crate::route::Route;
use crate::storage::database::Key;
use crate::widgets::Button;

const MOST_FAILURES_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct LibraryView {
    /// How many games there are, or why that is not known.
    pub status: String,
    /// Says that the browser may delete the games.
    pub warning: Option<String>,
    /// While several files are opened: the words, and the share that is done.
    pub progress: Option<(String, f32)>,
    pub failures: Option<Failures>,
    /// The search and the filters, once there is something to search.
    pub filter: Vec<Field>,
    pub rows: Vec<Row>,
    pub more: Option<Button>,
}

/// The files that could not be opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Failures {
    pub title: String,
    /// Each is a name and a reason.
    pub files: Vec<(String, String)>,
    pub dismiss: Button,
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
        let has_more = library.found > library.shown;
        let (failures, is_filtered) = (&cx.opening.failures, !library.filter.is_empty());
        let can_search = is_filtered || library.count.is_some_and(|count| count > 1);
        Self {
            status: match library.count {
                _ if cx.store.is_unavailable() => say!("library-unavailable"),
                None => say!("library-loading"),
                Some(_) if is_filtered && !cx.index.is_complete() => say!("library-searching"),
                Some(count) if is_filtered => {
                    say!("library-found", found = library.found, count = count)
                }
                Some(0) => say!("library-empty"),
                Some(count) => say!("library-count", count = count),
            },
            warning: cx
                .store
                .get(&Key::persistence_refused())
                .map(|_| say!("library-may-be-deleted")),
            progress: cx.opening.progress.map(|(done, all)| {
                (say!("opening-files", done = done, all = all), done as f32 / all as f32)
            }),
            failures: (!failures.is_empty()).then(|| Failures {
                title: say!("opening-failed", count = failures.len()),
                files: failures.iter().take(MOST_FAILURES_LISTED).cloned().collect(),
                dismiss: button(say!("dismiss"), LibraryInput::DismissFailures),
            }),
            filter: if can_search {
                library.filter.fields(library.began_filtered)
            } else {
                Vec::new()
            },
            rows: rows.into_iter().map(|(_, row)| row).collect(),
            more: has_more.then(|| button(say!("library-more"), LibraryInput::ShowMore)),
        }
    }
}
