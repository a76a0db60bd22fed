//! The modal dialogs. Each is described as a list of fields, so the page has one way to draw them all.

mod field;
mod more_options;
mod new_game;
mod settings;
mod state;
mod update;
mod view;

pub use field::{EntryKind, Field, Layout};
pub use state::{Dialog, DialogInput, EncodingMenu, Number, Page};
pub(crate) use update::{close_if_outdated, update};
pub use view::DialogView;
