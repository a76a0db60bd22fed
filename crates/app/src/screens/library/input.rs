//! What a player can do in the library. A game is named by its id.

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryInput {
    ShowMore,
    Resume(String),
    Delete(String),
    UndoDelete(String),
}
