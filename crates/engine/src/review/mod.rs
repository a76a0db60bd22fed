//! Grades a game's moves, finds the mistakes that mattered most, and says why they were mistakes.
//! A [`Review`] asks its questions one at a time and does no searching itself, so a page can run it
//! while a worker searches.
//!
//! Start reading at `steps.rs`. `scores.rs` chooses the mistakes, and `checks/` finds their reasons.

mod checks;
mod evidence;
mod grade;
mod mistake;
mod motive;
mod reason;
mod scores;
mod steps;
mod stored;
mod story;
mod zone;

pub use grade::{Grade, is_good_enough};
pub use mistake::Mistake;
pub use motive::{Hint, Motive, checked_hints, hints};
pub use reason::{BadShape, Facts, Reason, Theme};
pub use scores::MOST_MISTAKES;
pub use steps::Review;
pub use story::{Phase, Story};
pub use zone::Zone;
