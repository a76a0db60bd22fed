//! The screen of the player's games. It reads only the games that it shows.

mod input;
mod state;
mod summary;
mod view;

pub use input::LibraryInput;
pub(crate) use state::{Library, finish_deletion};
pub use summary::Summary;
pub use view::{LibraryView, Row};
