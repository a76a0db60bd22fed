//! What a board shows and says, and how it takes taps and typed points, on any screen.

pub mod aria;
mod crop;
mod pointer;
mod typed;
mod view;

pub use crop::Crop;
pub use pointer::{Pointer, SecondTap};
pub use typed::Typed;
pub use view::{BoardView, Candidate, Marks};
