//! What can be wrong with a file.

use crate::{DEEPEST_NESTING, MOST_BYTES, MOST_NODES};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Fault {
    /// The line's number, from one. A fault of the whole file has none.
    pub line: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file holds no SGF game, and is not GIB, NGF or UGF")]
    NotSgf,
    #[error("the file is larger than {} MB", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error("the file has more than {MOST_NODES} nodes")]
    TooManyNodes,
    #[error("variations are nested more than {DEEPEST_NESTING} deep")]
    TooDeep,
    #[error("this is a record of {0}, not of Go")]
    OtherGame(String),
    #[error("the board is {0}, but only square boards of 2 to 19 lines are supported")]
    UnsupportedBoard(String),
    #[error("the file ends in the middle of a game")]
    EndsEarly,
    #[error("the value of {0} has no closing bracket")]
    UnclosedValue(String),
    #[error("{0:?} does not belong here")]
    Unexpected(String),
    #[error("{0} is not a point of this board")]
    BadPoint(String),
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// Enough of a file's own text for a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take_while(|c| !c.is_control()).take(20).collect()
}
