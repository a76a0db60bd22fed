//! The library's search and filters.

use text::{commentary, say};
use worker::Level;

use super::index::Facts;
use super::{Criterion, LibraryInput};
use crate::dialog::{EntryKind, Field};
use crate::input::Input;
use crate::widgets::{Button, Choice};

const RESULTS: [&str; 6] = ["won", "lost", "black", "white", "draw", "unfinished"];

/// The value of each [`Criterion`]. An empty one lets every game through.
#[derive(Clone, Debug, Default)]
pub struct Filter([String; 6]);

impl Filter {
    /// Reads what [`Self::write`] has put in a history entry.
    pub fn read(text: &str) -> Self {
        let mut values = text.split('\n');
        Self(std::array::from_fn(|_| values.next().unwrap_or_default().into()))
    }

    pub fn write(&self) -> String {
        self.0.join("\n")
    }

    pub fn set(&mut self, criterion: Criterion, value: String) {
        self.0[criterion as usize] = value;
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|value| value.trim().is_empty())
    }

    pub fn matcher(&self) -> impl Fn(&Facts) -> bool {
        let [player, from, to, size, result, opponent] = &self.0;
        let (player, size) = (player.to_lowercase(), size.parse().ok());
        move |game| {
            player.split_whitespace().all(|word| game.names.contains(word))
                && game.date >= *from
                && (to.is_empty() || game.date <= *to)
                && size.is_none_or(|size| game.size == size)
                && (result.is_empty() || game.results.contains(&&result[..]))
                && (opponent.is_empty() || game.opponent == *opponent)
        }
    }

    fn entry(&self, criterion: Criterion, label: &str, kind: EntryKind) -> Field {
        let input = Input::Library(LibraryInput::Filter(criterion, String::new()));
        Field::Entry { label: say!(label), kind, value: self.0[criterion as usize].clone(), input }
    }

    /// `options` are values with their labels.
    fn select(&self, criterion: Criterion, label: &str, options: Vec<(String, String)>) -> Field {
        let choice = |(value, label): (String, String)| {
            let input = Input::Library(LibraryInput::Filter(criterion, value.clone()));
            Choice::new(label, value == self.0[criterion as usize], input).with_value(value)
        };
        let choices = [(String::new(), say!("filter-any"))].into_iter().chain(options).map(choice);
        Field::Select { label: say!(label), note: None, choices: choices.collect() }
    }

    /// With `starts_open`, the filters do not wait behind their summary.
    pub fn fields(&self, starts_open: bool) -> Vec<Field> {
        let others = (2..19u8).filter(|lines| ![9, 13].contains(lines));
        let sizes = [9, 13, 19].into_iter().chain(others);
        let sizes = sizes.map(|lines| (lines.to_string(), say!("size-name", size = lines)));
        let results = RESULTS.map(|name| (name.into(), say!("filter-results", result = name)));
        let level =
            |level: Level| (level.to_string(), say!("level", level = commentary::level(level)));
        let others =
            [("none".into(), say!("level", level = "none")), ("file".into(), say!("filter-files"))];
        let unnamed = Level::ladder().filter(|level| level.name().is_none());
        let opponents = Level::NAMED.map(level).into_iter().chain(others).chain(unnamed.map(level));
        let clear = Button::new(say!("filter-clear"), Input::Library(LibraryInput::ClearFilter));
        let fields = vec![
            self.select(Criterion::Size, "board-size", sizes.collect()),
            self.select(Criterion::Result, "filter-result", results.into()),
            self.select(Criterion::Opponent, "opponent", opponents.collect()),
            self.entry(Criterion::From, "filter-from", EntryKind::Date),
            self.entry(Criterion::To, "filter-to", EntryKind::Date),
            Field::Buttons(vec![clear.enabled_if(!self.is_empty())]),
        ];
        vec![
            self.entry(Criterion::Player, "filter-player", EntryKind::Search),
            Field::More { summary: say!("filters"), starts_open, fields },
        ]
    }

    /// Whether any of the filters behind the summary is set.
    pub fn has_more(&self) -> bool {
        self.0[1..].iter().any(|value| !value.is_empty())
    }
}
