//! The screen of a lesson: a few problems on a live board.

mod input;
mod problem;
mod state;
mod topic;
mod update;
mod view;

pub use input::LessonInput;
pub use problem::{Goal, Problem};
pub use state::Lesson;
pub use topic::Topic;
pub(crate) use update::{open, update};
pub use view::LessonView;
