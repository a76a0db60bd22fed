//! Which dialog is open, and what can be done in one.

use rules::Color;

use crate::picked_file::PickedFile;
use crate::session::{Choices, Setup};
use crate::settings::Setting;
use crate::term::Term;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// With what its form holds.
    NewGame(Choices),
    Settings,
    /// Hints and the other help with a game.
    Tools,
    Share,
    /// With the colour that the player would take.
    PlayFromHere(Color),
    /// For a browser that does not let the page copy.
    Link(String),
    Encoding(EncodingMenu),
    Term(Term),
    /// The screen itself says what it shows.
    OfScreen(Page),
    AskPass,
    AskResign,
    /// A link or a lesson wants this game while another is in progress.
    AskReplace(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Menu,
    /// Asks which side of a record is the player's.
    Player,
    Comment,
    Details,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogInput {
    Open(Dialog),
    Close,
    EditNewGame(Choices),
    /// A number was typed in New game.
    Type(Number, String),
    /// Starts the form's game, and remembers the form.
    SubmitNewGame(Choices),
    StartGame(Setup),
    /// Goes to the board first, and asks if a game is in progress.
    PlayGame(Setup),
    Set(Setting),
    LoadNetwork(PickedFile),
    RemoveNetwork,
}

/// A number of the New game form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Komi,
    MainMinutes,
    /// The increment, or the length of a period.
    Seconds,
    /// The periods, or the stones of one.
    Count,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EncodingMenu {
    /// The names in the file, in each of the encodings on offer.
    pub previews: Vec<String>,
    pub chosen: Option<usize>,
}
