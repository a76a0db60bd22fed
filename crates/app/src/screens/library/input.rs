//! What a player can do in the library. A game is named by its id.

use super::Criterion;

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryInput {
    ShowMore,
    Filter(Criterion, String),
    ClearFilter,
    DismissFailures,
    Resume(String),
    Delete(String),
    UndoDelete(String),
}
