//! What a player can do in the library. A game is named by its id.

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

/// What the library is filtered by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Criterion {
    Player,
    From,
    To,
    Size,
    Result,
    Opponent,
}
