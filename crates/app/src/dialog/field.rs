//! The parts of a dialog's body.

use crate::board::BoardView;
use crate::input::Input;
use crate::session::Terms;
use crate::widgets::{Button, Choice};

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Text(String),
    Note(String),
    Warning(String),
    /// Something that went wrong, which a screen reader says at once. `None` keeps its place.
    Alert(Option<String>),
    /// A text to be copied by hand.
    Link(String),
    Radios {
        legend: String,
        layout: Layout,
        is_enabled: bool,
        choices: Vec<Choice>,
    },
    Select {
        label: String,
        note: Option<String>,
        choices: Vec<Choice>,
    },
    /// One choice among many that have an order.
    Slider {
        label: String,
        note: String,
        choices: Vec<Choice>,
    },
    /// A place to type, which sends `input` [with its text](Input::with_text).
    Entry {
        label: String,
        kind: EntryKind,
        value: String,
        input: Input,
    },
    Diagram(Box<BoardView>),
    Checkboxes(Vec<Choice>),
    Buttons(Vec<Button>),
    /// Fields that wait behind a summary.
    More {
        summary: String,
        starts_open: bool,
        fields: Vec<Field>,
    },
    /// The player's network, with a file picker that sends `DialogInput::LoadNetwork`.
    Network {
        status: String,
        is_fault: bool,
        remove: Option<Button>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryKind {
    /// With the least, the most and the step.
    Number([f64; 3]),
    Date,
    Search,
    Line,
    /// Text of several lines.
    Paragraphs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Row,
    Column,
}

impl Field {
    pub(crate) fn radios(
        legend: String,
        layout: Layout,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self::Radios { legend, layout, is_enabled: true, choices: choices.into_iter().collect() }
    }
}

impl EntryKind {
    pub(crate) const KOMI: Self =
        Self::Number([-Terms::MOST_KOMI as f64, Terms::MOST_KOMI as f64, 0.5]);
}
