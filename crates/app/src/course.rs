//! A newcomer's path: the lessons, with small games between them.

use rules::{Color, Size};
use text::say;
use worker::{Level, Rank};

use crate::dialog::DialogInput;
use crate::input::Input;
use crate::route::Route;
use crate::screens::lesson::Topic;
use crate::session::{Choices, Setup, Terms};
use crate::settings::Settings;

/// A lesson's name, or `game-SIZE[-STONES]`. `game-capture` is Capture Go on 7 x 7.
#[rustfmt::skip]
const PATH: [&str; 23] = [
    "goal", "liberties", "capture", "escape", "game-capture",
    "connect", "suicide", "eyes", "passing", "dead", "game-5",
    "counting", "ko", "game-7", "game-9-4", "ladders", "game-9-3", "seki", "game-9-2",
    "opening", "shape", "sente", "endgame",
];

/// A lesson, or a game to win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop(usize);

impl Stop {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PATH.len()).map(Self)
    }

    pub fn of_lesson(topic: Topic) -> Self {
        Self::all().find(|stop| stop.name() == topic.name()).expect("every lesson is on the path")
    }

    pub fn of_game(setup: Setup) -> Option<Self> {
        Self::all().find(|stop| stop.game() == Some(setup))
    }

    /// The name under which the settings record it as done.
    pub fn name(self) -> &'static str {
        PATH[self.0]
    }

    /// Its place on the path, counted from one.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    pub fn is_done(self, settings: &Settings) -> bool {
        settings.lessons.iter().any(|name| name == self.name())
    }

    pub fn game(self) -> Option<Setup> {
        let (lines, handicap) = match self.name().strip_prefix("game-")?.as_bytes() {
            [lines] => (lines - b'0', 0),
            [lines, _, stones] => (lines - b'0', stones - b'0'),
            _ => (7, 0),
        };
        let (first_capture, is_small) = (self.name() == "game-capture", handicap == 0);
        let choices = Choices {
            size: Size::try_from(lines).ok()?,
            level: Some(if is_small { Level::of(Rank::WEAKEST) } else { Level::EASY }),
            handicap,
            terms: Terms { first_capture, komi: is_small.then_some(0.5), ..Terms::default() },
            ..Choices::default()
        };
        Some(choices.setup(Color::Black))
    }

    pub fn title(self) -> String {
        match self.game() {
            Some(setup) if setup.terms.first_capture => say!("capture-go"),
            Some(setup) => say!("course-game", size = setup.size.lines(), stones = setup.handicap),
            None => say!(&format!("lesson-{}", self.name())),
        }
    }

    /// Opens the lesson, or starts the game.
    pub fn input(self) -> Input {
        match self.game() {
            Some(setup) => Input::Dialog(DialogInput::PlayGame(setup)),
            None => Input::Go(Topic::named(self.name()).map_or(Route::Learn, Route::Lesson)),
        }
    }
}
