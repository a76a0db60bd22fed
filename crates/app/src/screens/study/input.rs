//! What a player can do with a record.

use rules::Move;
use worker::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyInput {
    /// To the node at this depth of the present line, or as near as there is.
    GoTo(usize),
    /// Into this variation of the present node.
    Enter(usize),
    /// To the next variation beside the present node, or the one before.
    Sideways {
        down: bool,
    },
    /// Back to where the main line was left.
    MainLine,
    ChooseGame(usize),
    Play(Move),
    Count,
    Review,
    StopReview,
    ShowMistake(usize),
    TryAgain,
    /// Opens the menu of encodings.
    ChooseEncoding,
    /// Reads the file again in the encoding at this place of the menu.
    SetEncoding(usize),
    /// Takes the side to move, against the computer.
    PlayFromHere(Level),
}
