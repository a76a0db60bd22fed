//! The board: a drawing in SVG, and over it an invisible ARIA grid that takes the input.
//!
//! A `BoardView` goes in and a point comes out. It knows nothing else of the app.

mod component;
mod drawing;
mod grid;
mod marks;
mod png;

pub use component::{diagram, playable, thumbnail};
pub use drawing::paints;
pub use grid::Handlers;
pub use png::png_url;
