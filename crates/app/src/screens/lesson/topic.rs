//! The lessons of the course, in their order.

use rules::Size;
use text::say;
use worker::review::{Mistake, Reason, Theme};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../lessons/", $name, ".txt")))),*] };
}

#[rustfmt::skip]
const FILES: [(&str, &str); 17] = files![
    "goal", "liberties", "capture", "escape", "connect", "suicide", "eyes", "passing", "dead",
    "counting", "ko", "ladders", "seki", "opening", "shape", "sente", "endgame"
];

/// One lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic(usize);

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

    /// The lesson that a review's reason leads to.
    pub fn for_mistake(mistake: &Mistake, size: Size) -> Option<Self> {
        let (reason, is_early) = (mistake.reason?, 3 * mistake.turn < size.area());
        Self::named(match (reason, reason.theme()) {
            (Reason::RanInLadder { .. } | Reason::ChasedInVain { .. }, _) => "ladders",
            (Reason::LostSente | Reason::MissedSente, _) => "sente",
            (Reason::PassedEarly, _) => "passing",
            (Reason::OnTheEdge, _) => "opening",
            (_, Theme::Atari) => "escape",
            (_, Theme::LifeAndDeath | Theme::WeakGroups) => "eyes",
            (_, Theme::Cuts) => "connect",
            (_, Theme::Shape) => "shape",
            (Reason::Reduction { .. }, _) => "endgame",
            _ if is_early => "opening",
            _ => "endgame",
        })
    }

    /// Its problems, in the format of `docs/lessons.md`.
    pub(super) fn source(self) -> &'static str {
        FILES[self.0].1
    }
}
