//! The screen of a record: stepping through it, trying moves in it, and reviewing it.

mod board;
mod input;
mod loader;
mod path;
mod screen;
mod state;
mod view;

pub use input::StudyInput;
pub(crate) use loader::StudyLoader;
pub(crate) use screen::StudyScreen;
pub(crate) use state::Study;
pub use view::{Graph, StudyView};
