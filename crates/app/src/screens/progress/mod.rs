//! The progress page: the player's rank, today's practice, the problem rating and the kinds of mistake.

mod view;

pub(crate) use view::play_my_level;
pub use view::{Chart, ProgressView};
