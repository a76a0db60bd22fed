//! The screen that sets up a position.

mod input;
mod state;
mod view;

pub use input::EditorInput;
pub(crate) use state::Editor;
pub use view::EditorView;
