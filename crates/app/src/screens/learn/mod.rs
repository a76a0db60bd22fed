//! The "How to play" screen: the list of lessons, and the rules with diagrams.

mod guide;
mod view;

pub use guide::{Figure, Section};
pub use view::{LearnView, LessonLink};
