//! What a player can do in the editor.

use rules::{Color, Point, RuleSet, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum EditorInput {
    /// Puts a stone there, or takes away one of the chosen colour.
    Tap(Point),
    /// The colour that a tap places. `None` erases.
    Choose(Option<Color>),
    ToMove(Color),
    /// Keeps the stones that fit, from the top left.
    Size(Size),
    Rules(RuleSet),
    Komi(String),
    Clear,
    Undo,
}
