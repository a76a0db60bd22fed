//! The screen of the game in progress.

mod board;
mod cards;
mod input;
mod prompt;
mod state;
mod view;

pub use cards::{Card, ClockView};
pub use input::PlayInput;
pub(crate) use prompt::{announcement, result};
pub(crate) use state::Play;
pub use view::{MoveList, PlayView};
