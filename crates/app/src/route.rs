//! The addresses of the screens, which live in the URL's fragment.

use problems::Kind;

use crate::screens::lesson::Topic;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play,
    Learn,
    Lesson(Topic),
    Problems(ProblemRoute),
    /// A mistake's card by its id, or else whatever comes next in today's practice.
    Practice(Option<String>),
    Progress,
    Library,
    /// A game of the library, by its id.
    Stored(String),
    /// The same, with its review started.
    Review(String),
    /// A whole game, as `sgf::link` writes it, and what it opens on.
    Shared(String, Start),
    /// The editor, with a position as such a link, or else the last one that was set up.
    Editor(String),
    /// The last file that was opened.
    LastFile,
}

/// What the last part of a shared game's address asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    End,
    /// The position after this many moves.
    Move(usize),
    Analysis,
    WhoLives,
}

/// The places of the navigation that are screens. Settings is a dialog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Play,
    Learn,
    Games,
}

impl Route {
    /// An unknown address leads to the game.
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches(['#', '/']);
        match path.split_once('/').unwrap_or((path, "")) {
            ("how-to-play", _) => Self::Learn,
            ("lessons", name) => Topic::named(name).map_or(Self::Learn, Self::Lesson),
            ("problems", path) => Self::Problems(ProblemRoute::parse(path)),
            ("practice", id) => Self::Practice((!id.is_empty()).then(|| id.into())),
            ("progress", _) => Self::Progress,
            ("games", "") => Self::Library,
            ("games", id) => Self::Stored(id.into()),
            ("review", id) => Self::Review(id.into()),
            ("game", path) => {
                let (link, start) = path.split_once('/').unwrap_or((path, ""));
                // A sentence may have put its full stop after the link.
                let start = match start.trim_end_matches(|c: char| c.is_ascii_punctuation()) {
                    "analysis" => Start::Analysis,
                    "who-lives" => Start::WhoLives,
                    moves => moves.parse().map_or(Start::End, Start::Move),
                };
                Self::Shared(link.into(), start)
            }
            ("editor", link) => Self::Editor(link.into()),
            ("file", _) => Self::LastFile,
            _ => Self::Play,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Play => "#/".into(),
            Self::Learn => "#/how-to-play".into(),
            Self::Lesson(topic) => format!("#/lessons/{}", topic.name()),
            Self::Problems(route) => format!("#/problems/{}", route.path()),
            Self::Practice(id) => format!("#/practice/{}", id.as_deref().unwrap_or_default()),
            Self::Progress => "#/progress".into(),
            Self::Library => "#/games".into(),
            Self::Stored(id) => format!("#/games/{id}"),
            Self::Review(id) => format!("#/review/{id}"),
            Self::Shared(link, Start::End) => format!("#/game/{link}"),
            Self::Shared(link, Start::Move(moves)) => format!("#/game/{link}/{moves}"),
            Self::Shared(link, Start::Analysis) => format!("#/game/{link}/analysis"),
            Self::Shared(link, Start::WhoLives) => format!("#/game/{link}/who-lives"),
            Self::Editor(link) => format!("#/editor/{link}"),
            Self::LastFile => "#/file".into(),
        }
    }

    pub fn section(&self) -> Section {
        match self {
            Self::Play | Self::Problems(ProblemRoute::Why(_)) => Section::Play,
            Self::Learn
            | Self::Lesson(_)
            | Self::Problems(_)
            | Self::Practice(_)
            | Self::Progress => Section::Learn,
            _ => Section::Games,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProblemRoute {
    /// Among the problems of one kind, or all. Without an id, the rating picks one.
    Shipped(Option<Kind>, Option<String>),
    /// A file of the library, by its id.
    File(String),
    /// The dead group at a point of the game that is being counted.
    Why(String),
    /// A shipped problem in today's practice, and a card there.
    Daily(String),
    Card(String),
}

impl ProblemRoute {
    pub const ANY: Self = Self::Shipped(None, None);

    /// Takes what follows `problems/` in an address.
    fn parse(path: &str) -> Self {
        match path.split_once('/').unwrap_or((path, "")) {
            ("file", id) => Self::File(id.into()),
            ("why", point) => Self::Why(point.into()),
            ("daily", id) => Self::Daily(id.into()),
            ("card", id) => Self::Card(id.into()),
            (kind, id) => Self::Shipped(Kind::parse(kind), (!id.is_empty()).then(|| id.into())),
        }
    }

    fn path(&self) -> String {
        match self {
            Self::Shipped(kind, None) => kind.map_or("all", Kind::name).into(),
            Self::Shipped(kind, Some(id)) => format!("{}/{id}", kind.map_or("all", Kind::name)),
            Self::File(id) => format!("file/{id}"),
            Self::Daily(id) => format!("daily/{id}"),
            Self::Card(id) => format!("card/{id}"),
            Self::Why(point) => format!("why/{point}"),
        }
    }
}
