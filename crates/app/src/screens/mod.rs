//! The screens. Each has its own state, inputs and view model, and `screen.rs` hands them their turn.

pub mod editor;
pub mod learn;
pub mod lesson;
pub mod library;
pub mod play;
mod practice;
pub mod problems;
pub mod progress;
mod screen;
pub mod study;

pub(crate) use screen::Screen;
pub use screen::ScreenView;
