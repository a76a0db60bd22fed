//! What a player can do. A view's buttons carry these.

use rules::Point;
use worker::Level;

use crate::board::Pointer;
use crate::dialog::DialogInput;
use crate::picked_file::PickedFile;
use crate::route::Route;
use crate::screens::editor::EditorInput;
use crate::screens::lesson::LessonInput;
use crate::screens::library::LibraryInput;
use crate::screens::play::PlayInput;
use crate::screens::problems::ProblemInput;
use crate::screens::study::StudyInput;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Go(Route),
    Tap(Point, Pointer),
    /// Shows the line of the suggested move at a point, or none.
    Preview(Option<Point>),
    /// A line of the "Type a point" field.
    Type(String),
    /// Asks for the group at a point in words.
    Describe(Point),
    /// Moves through the game on the screen.
    Step(Direction),
    Play(PlayInput),
    Lesson(LessonInput),
    Problem(ProblemInput),
    Library(LibraryInput),
    Study(StudyInput),
    Editor(EditorInput),
    Dialog(DialogInput),
    /// Closes the open dialog, and then acts. It does nothing if the dialog has closed already.
    Choose(Box<Input>),
    /// Takes the side to move in the position that is shown, against the computer.
    PlayFromHere(Level),
    Share(ShareFormat),
    OpenFile(PickedFile),
    /// The same, for a file of problems to solve.
    OpenProblems(PickedFile),
    Paste(String),
    Export,
    DismissToast,
}

impl Input {
    /// The input of a `Field::Entry`, with what the player has typed there.
    pub fn with_text(mut self, typed: String) -> Self {
        if let Self::Dialog(DialogInput::Type(_, text))
        | Self::Study(StudyInput::SetText(_, text))
        | Self::Editor(EditorInput::Komi(text))
        | Self::Library(LibraryInput::Filter(_, text)) = &mut self
        {
            *text = typed;
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    First,
    Back,
    Forward,
    Last,
    /// To the variation before this one.
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareFormat {
    Sgf,
    Link,
    Picture,
}
