//! What a player can do with a record.

use rules::{Color, Move};

#[derive(Clone, Debug, PartialEq)]
pub enum StudyInput {
    /// To the node at this depth of the present line, or as near as there is.
    GoTo(usize),
    /// To the node that the tree shows at this column and row.
    GoToCell(usize, usize),
    /// Into this variation of the present node.
    Enter(usize),
    /// To the next variation beside the present node, or the one before.
    Sideways {
        down: bool,
    },
    /// Back to where the main line was left.
    MainLine,
    ChooseGame(usize),
    /// A tap or a typed move.
    Play(Move),
    Count,
    ToggleAnalysis,
    /// Back to the plain record.
    Close,

    /// Opens the toolbar, with what a tap on the board does.
    Edit(Tool),
    /// Sets the present node's comment, or one of the game's details, by its name in SGF.
    SetText(&'static str, String),
    Promote,
    Delete,
    Undo,
    Redo,

    /// Starts on the present line, or goes on. In a file it first asks which side is the player's.
    Review,
    /// Starts afresh, for one side or for both.
    ReviewAs(Option<Color>),
    StopReview,
    Summary,
    /// To the position after this many moves of the reviewed line.
    GoToMove(usize),
    /// Sets the mistake at this turn as an exercise.
    ShowMistake(usize),
    ShowAnswer,
    /// Plays the punishment, and then the better line.
    ShowMe,
    TryAgain,

    WhoLives,
    /// Shows the solver's line with this side moving first.
    ShowLife(Color),

    /// Opens the menu of encodings.
    ChooseEncoding,
    /// Reads the file again in the encoding at this place of the menu.
    SetEncoding(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    Triangle,
    Square,
    Circle,
    Cross,
    Letter,
    Number,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::Move,
        Self::Triangle,
        Self::Square,
        Self::Circle,
        Self::Cross,
        Self::Letter,
        Self::Number,
    ];

    pub fn name(self) -> &'static str {
        ["move", "triangle", "square", "circle", "cross", "letter", "number"][self as usize]
    }
}
