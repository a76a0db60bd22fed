//! What the player has chosen and achieved, beyond one game.

use serde::{Deserialize, Serialize};
use text::Language;

use crate::board::SecondTap;
use crate::session::Choices;
use crate::streak::{GameResult, Streak};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Hard's thinking time for a move.
    pub think_seconds: u8,
    /// What the New game form last held.
    pub new_game: Choices,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub streak: Option<Streak>,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub vibration: bool,
    pub coordinates: bool,
    pub move_numbers: bool,
    pub second_tap: SecondTap,
    /// Whether a clock warns without a sound.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub silent_clock: bool,
    /// The names of the lessons that are done.
    pub lessons: Vec<String>,
}

/// One change to the settings. A tab stores its changes, not its whole settings, so that those of
/// several tabs merge. Applying a change twice is the same as applying it once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setting {
    ThinkSeconds(u8),
    NewGame(Choices),
    GameEnded(GameResult),
    Language(Option<Language>),
    Theme(Theme),
    Sound(bool),
    Vibration(bool),
    Coordinates(bool),
    MoveNumbers(bool),
    SecondTap(SecondTap),
    SilentClock(bool),
    LessonDone(String),
    /// Adds the lessons of an export, and takes its choices where this device has the default.
    Imported(Settings),
}

impl Settings {
    pub const THINK_SECONDS: [u8; 5] = [1, 3, 5, 10, 30];

    /// Whether the player has finished neither a lesson nor a game against the computer.
    pub fn is_newcomer(&self) -> bool {
        self.lessons.is_empty() && self.streak.is_none()
    }

    pub(crate) fn apply(&mut self, change: Setting) {
        match change {
            Setting::ThinkSeconds(seconds) => self.think_seconds = seconds,
            Setting::NewGame(choices) => self.new_game = choices,
            Setting::GameEnded(result) => {
                self.streak = Some(Streak::after(self.streak.take(), result))
            }
            Setting::Language(language) => self.language = language,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Sound(is_on) => self.sound = is_on,
            Setting::Vibration(is_on) => self.vibration = is_on,
            Setting::Coordinates(is_on) => self.coordinates = is_on,
            Setting::MoveNumbers(is_on) => self.move_numbers = is_on,
            Setting::SecondTap(when) => self.second_tap = when,
            Setting::SilentClock(is_on) => self.silent_clock = is_on,
            Setting::LessonDone(name) if self.lessons.contains(&name) => {}
            Setting::LessonDone(name) => self.lessons.push(name),
            Setting::Imported(imported) => self.import(imported),
        }
    }

    fn import(&mut self, imported: Self) {
        let default = Self::default();
        macro_rules! take_unless_chosen {
            ($($field:ident),*) => {
                // The pattern fails to compile if a field is left out.
                let Self { $($field,)* lessons } = imported;
                $(if self.$field == default.$field { self.$field = $field })*
                lessons.into_iter().for_each(|name| self.apply(Setting::LessonDone(name)));
            };
        }
        take_unless_chosen!(
            think_seconds,
            new_game,
            streak,
            language,
            theme,
            sound,
            vibration,
            coordinates,
            move_numbers,
            second_tap,
            silent_clock
        );
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            think_seconds: 3,
            new_game: Choices::default(),
            streak: None,
            language: None,
            theme: Theme::System,
            sound: false,
            vibration: false,
            coordinates: true,
            move_numbers: false,
            second_tap: SecondTap::Automatic,
            silent_clock: false,
            lessons: Vec::new(),
        }
    }
}
