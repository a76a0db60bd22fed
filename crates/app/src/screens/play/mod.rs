//! The screen of the game in progress.

mod board;
mod cards;
mod clock;
mod count_steps;
mod input;
mod offers;
mod prompt;
mod state;
mod view;

pub use cards::{Card, ClockView};
pub(crate) use clock::keep_time;
pub use input::PlayInput;
pub(crate) use prompt::result;
pub(crate) use state::Play;
pub use view::{MoveList, PlayView};
