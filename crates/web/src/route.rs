//! The pages, which live in the URL's fragment.

use leptos::prelude::*;
use table::lesson::Topic;

#[derive(Clone, PartialEq)]
pub enum Route {
    Game,
    Help,
    Lesson(Topic),
    Library,
    /// A game of the library, by its id. The second starts its review at once.
    Stored(String),
    Review(String),
    /// A whole game, as `sgf::link` writes it.
    Shared(String),
    /// The last file that was opened.
    File,
}

impl Route {
    pub fn fragment(&self) -> String {
        match self {
            Self::Game => "#/".into(),
            Self::Help => "#/how-to-play".into(),
            Self::Lesson(topic) => format!("#/lessons/{}", topic.name()),
            Self::Library => "#/games".into(),
            Self::Stored(id) => format!("#/games/{id}"),
            Self::Review(id) => format!("#/review/{id}"),
            Self::Shared(link) => format!("#/game/{link}"),
            Self::File => "#/file".into(),
        }
    }

    pub fn current() -> Self {
        let fragment = location().hash().unwrap_or_default();
        let path = fragment.trim_start_matches(['#', '/']);
        match path.split_once('/').unwrap_or((path, "")) {
            ("how-to-play", _) => Self::Help,
            ("lessons", name) => Topic::named(name).map_or(Self::Help, Self::Lesson),
            ("games", "") => Self::Library,
            ("games", id) => Self::Stored(id.into()),
            ("review", id) => Self::Review(id.into()),
            ("game", link) => Self::Shared(link.into()),
            ("file", _) => Self::File,
            _ => Self::Game,
        }
    }

    pub fn visit(&self) {
        _ = location().set_hash(&self.fragment());
    }

    /// Whether its page shows a record.
    pub fn is_study(&self) -> bool {
        matches!(self, Self::Stored(_) | Self::Review(_) | Self::Shared(_) | Self::File)
    }
}
