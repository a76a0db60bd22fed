//! The lessons of the course, in their order.

use text::say;

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../lessons/", $name, ".txt")))),*] };
}

const FILES: [(&str, &str); 12] = files![
    "liberties",
    "capture",
    "escape",
    "connect",
    "suicide",
    "ko",
    "ladders",
    "eyes",
    "seki",
    "passing",
    "dead",
    "counting"
];

/// One lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic(pub(super) usize);

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|topic| topic.name() == name)
    }

    /// In addresses, and in the stored progress.
    pub fn name(self) -> &'static str {
        FILES[self.0].0
    }

    pub fn title(self) -> String {
        say!(&format!("lesson-{}", self.name()))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Its problems, in the format of `docs/lessons.md`.
    pub(super) fn source(self) -> &'static str {
        FILES[self.0].1
    }
}
