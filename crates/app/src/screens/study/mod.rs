//! The screen of a record: stepping through it, editing it, analysing it and reviewing it.
//!
//! Start reading at `state.rs`. `outline.rs` holds the tree, and all that a player adds to it.

mod analysis;
mod board;
mod buttons;
mod dialogs;
mod editing;
mod exercise;
mod export;
mod input;
mod life;
mod loader;
mod outline;
mod path;
mod prompt;
mod reviewing;
mod screen;
mod state;
mod tree;
mod update;
mod view;

pub use buttons::Toolbar;
pub(crate) use exercise::{Exercise, Step};
pub use input::{StudyInput, Tool};
pub(crate) use loader::StudyLoader;
pub(crate) use screen::StudyScreen;
pub(crate) use state::Study;
pub use tree::{TreeNode, TreeView};
pub use view::{Graph, StudyView};
