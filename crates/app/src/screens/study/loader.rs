//! Finds the record that a route names, with the moves that were tried in it.

use rules::Color;
use sgf::Opened;
use text::{commentary, say};

use super::screen::Source;
use super::{Study, StudyInput, StudyScreen};
use crate::context::{Context, Navigation};
use crate::files::KnownFiles;
use crate::history::Position;
use crate::route::Route;
use crate::session::GameSession;
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Entry};

pub struct StudyLoader {
    route: Route,
    position: Position,
}

struct Record {
    file: Opened,
    source: Source,
    /// The player's colour, in a game against the computer.
    learner: Option<Color>,
    /// A file opens at its start, and a game that was played or shared at its end.
    opens_at_end: bool,
}

/// `Ok(None)` waits for the store, and an error tells the player why there is no record.
type Lookup = Result<Option<Record>, String>;

impl StudyLoader {
    pub fn new(route: Route, position: Position) -> Self {
        Self { route, position }
    }

    /// If there is no such record, this says so and leads to the library.
    pub fn poll(&self, cx: &mut Context) -> Option<StudyScreen> {
        let lookup = match &self.route {
            Route::Stored(id) | Route::Review(id) => stored(id, cx),
            Route::Shared(link) => shared(link, cx),
            _ => last_file(cx),
        };
        let Record { file, source, learner, opens_at_end } = lookup.unwrap_or_else(|why| {
            cx.toast(why);
            cx.navigation = Some(Navigation::Replace(Route::Library));
            None
        })?;
        let id = match &source {
            Source::Library { id, .. } => Some(id.clone()),
            Source::Link(sgf) => KnownFiles::of(cx).find(sgf),
        };
        let stored = id.and_then(|id| cx.store.get(&Key::variations(&id)));
        let variations = stored.and_then(|value| format::read_variations(&value).ok());
        let mut study = Study::new(file, &variations.unwrap_or_default(), learner);
        if matches!(self.route, Route::Review(_)) {
            study.apply(StudyInput::Review);
        }
        match self.position.index {
            Some(_) => study.go_to_position(&self.position),
            None if opens_at_end => study.apply(StudyInput::GoTo(usize::MAX)),
            None => {}
        }
        // A played game and a link are Unicode for certain.
        let is_file = !opens_at_end;
        let is_ascii = |row: &Value| row.text().is_none_or(|text| text.is_ascii());
        let offers_encodings =
            is_file && !matches!(&source, Source::Library { row: Some(row), .. } if is_ascii(row));
        Some(StudyScreen { study, source, offers_encodings })
    }
}

/// Whether the variations have been read, or cannot be. New ones merge with them in either case.
fn load_variations(id: &str, cx: &mut Context) -> bool {
    cx.store.load(&Key::variations(id)) || cx.store.is_unavailable()
}

fn stored(id: &str, cx: &mut Context) -> Lookup {
    let row = cx.store.get(&Key::game(id));
    let source = Source::Library { id: id.into(), row: row.clone() };
    let is_current = cx.session().id == id && !cx.session().is_blank();
    let is_loaded = is_current || cx.store.load(&Key::game(id));
    if !load_variations(id, cx) || !is_loaded && !cx.store.is_unavailable() {
        return Ok(None);
    }
    if is_current {
        return Ok(Some(played(cx.session(), source, cx)));
    }
    match row.map(|value| format::read_entry(id, &value)) {
        None if is_loaded => Err(say!("study-missing")),
        None => Ok(None),
        Some(Err(_)) => Err(say!("library-unreadable")),
        Some(Ok(Entry::Played(session))) => Ok(Some(played(&session, source, cx))),
        Some(Ok(Entry::File(file))) => {
            let file = sgf::read(&file.sgf).map_err(|fault| commentary::fault(&fault))?;
            Ok(Some(Record { file, source, learner: None, opens_at_end: false }))
        }
    }
}

fn played(session: &GameSession, source: Source, cx: &Context) -> Record {
    let learner = session.setup().computer().map(|computer| !computer);
    Record { file: cx.record_of(session).into(), source, learner, opens_at_end: true }
}

fn shared(link: &str, cx: &mut Context) -> Lookup {
    let tree = sgf::link::decode(link).map_err(|_| say!("study-bad-link"))?;
    let sgf = sgf::write([&tree]);
    let is_listed = cx.store.has_game_ids() || cx.store.is_unavailable();
    let is_ready =
        is_listed && KnownFiles::of(cx).find(&sgf).is_none_or(|id| load_variations(&id, cx));
    let source = Source::Link(sgf);
    Ok(is_ready.then(|| Record { file: tree.into(), source, learner: None, opens_at_end: true }))
}

/// Leads on to the file's own address.
fn last_file(cx: &mut Context) -> Lookup {
    if cx.store.load(&Key::last_file()) && cx.store.has_game_ids() {
        let id = cx.store.get_text(&Key::last_file());
        cx.navigation =
            Some(Navigation::Replace(Route::Stored(id.ok_or_else(|| say!("study-missing"))?)));
    }
    Ok(None)
}
