//! The screen of the player's games. It reads only the games that it shows, until there is a search.

mod filter;
mod index;
mod input;
mod state;
mod summary;
mod view;

pub(crate) use index::Index;
pub use input::{Criterion, LibraryInput};
pub(crate) use state::{Library, finish_deletion};
pub use summary::Summary;
pub use view::{Failures, LibraryView, Row};
