//! The screens. Each has its own state, inputs and view model, and `screen.rs` hands them their turn.

pub mod editor;
pub mod learn;
pub mod lesson;
pub mod library;
pub mod play;
pub mod problems;
mod screen;
pub mod study;

pub(crate) use screen::Screen;
pub use screen::ScreenView;
