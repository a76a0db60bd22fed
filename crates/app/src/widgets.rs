//! The parts that the view models of screens and dialogs are made of.

use crate::board::BoardView;
use crate::input::Input;

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// `None` disables it.
    pub input: Option<Input>,
    /// A screen has at most one main button.
    pub is_main: bool,
}

impl Button {
    pub fn new(label: String, input: Input) -> Self {
        Self { label, input: Some(input), is_main: false }
    }

    /// Makes a dialog's button close the dialog before it acts.
    pub fn closing_dialog(self) -> Self {
        Self { input: self.input.map(|input| Input::Choose(Box::new(input))), ..self }
    }

    pub fn main_if(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { input: self.input.filter(|_| is_enabled), ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

/// A first line in bold, and what to know or do about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub headline: String,
    pub text: String,
    pub tone: Tone,
    /// Whether the Go terms in the text can be tapped.
    pub has_terms: bool,
}

impl Prompt {
    pub fn new((headline, text): (String, String), tone: Tone) -> Self {
        Self { headline, text, tone, has_terms: false }
    }

    pub fn with_terms(self) -> Self {
        Self { has_terms: true, ..self }
    }

    pub fn plain(headline: String, text: String) -> Self {
        Self::new((headline, text), Tone::Plain)
    }

    /// As one text, for a screen reader.
    pub fn announcement(&self) -> String {
        if self.headline.ends_with(['!', '！', '?', '？', '…']) {
            return format!("{} {}", self.headline, self.text);
        }
        text::say!("announce-prompt", headline = &self.headline, advice = &self.text)
    }
}

/// A board that takes input, and the words that go with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub board: BoardView,
    pub prompt: Prompt,
    /// The answer to the last line that was typed.
    pub typed_answer: Option<String>,
}

impl Stage {
    pub fn new(board: BoardView, prompt: Prompt) -> Self {
        Self { board, prompt, typed_answer: None }
    }
}

/// A radio button, a checkbox or an option of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub note: Option<String>,
    /// Its value in the page's form, for an option of a list.
    pub value: Option<String>,
    /// The label's language, where that is not the page's.
    pub lang: Option<&'static str>,
    pub is_chosen: bool,
    pub input: Input,
}

impl Choice {
    pub fn new(label: String, is_chosen: bool, input: Input) -> Self {
        Self { label, note: None, value: None, lang: None, is_chosen, input }
    }

    pub fn with_value(self, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    pub fn with_note(self, note: impl Into<Option<String>>) -> Self {
        Self { note: note.into(), ..self }
    }
}
