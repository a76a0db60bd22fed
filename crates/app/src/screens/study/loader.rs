//! Finds the record that a route names, and opens its screen.

use sgf::Opened;
use text::{commentary, say};

use super::outline::Outline;
use super::screen::Source;
use super::state::Player;
use super::{Study, StudyInput, StudyScreen};
use crate::context::{Context, Navigation};
use crate::files::KnownFiles;
use crate::history::Position;
use crate::route::{Route, Start};
use crate::session::GameSession;
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Entry, StoredFile};

pub struct StudyLoader {
    route: Route,
    position: Position,
}

struct Record {
    file: Opened,
    source: Source,
    player: Option<Player>,
    /// A file opens at its start, and a game that was played or shared at its end.
    is_file: bool,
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
            Route::Shared(link, _) => shared(link, cx),
            _ => last_file(cx),
        };
        let Record { file, source, player, is_file } = lookup.unwrap_or_else(|why| {
            cx.toast(why);
            cx.navigation = Some(Navigation::Replace(Route::Library));
            None
        })?;
        // Only a file's encoding is in doubt, and only if it has more than ASCII.
        let is_ascii = |row: &Value| row.text().is_none_or(|text| text.is_ascii());
        let offers_encodings =
            is_file && !matches!(&source, Source::Library { row: Some(row), .. } if is_ascii(row));
        let mut screen =
            StudyScreen::new(Study::new(Outline::new(file), player), source, offers_encodings, cx);
        let study = &mut screen.study;
        if self.position.index.is_some() {
            study.go_to_position(&self.position);
            return Some(screen);
        }
        let is_position = matches!(self.route, Route::Shared(_, Start::Analysis | Start::WhoLives));
        study.apply(StudyInput::GoTo(match self.route {
            Route::Shared(_, Start::Move(moves)) => study.depth_after(&study.line, moves),
            _ if is_file || is_position => 0,
            _ => usize::MAX,
        }));
        match self.route {
            Route::Review(_) => screen.update(StudyInput::Review, cx),
            Route::Shared(_, Start::Analysis) => study.apply(StudyInput::ToggleAnalysis),
            Route::Shared(_, Start::WhoLives) => study.apply(StudyInput::WhoLives),
            _ => {}
        }
        Some(screen)
    }
}

/// Whether the annotations have been read, or cannot be. New ones merge with them in either case.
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
            Ok(Some(Record { file, source, player: None, is_file: true }))
        }
    }
}

fn played(session: &GameSession, source: Source, cx: &Context) -> Record {
    let color = session.setup().computer().map(|computer| !computer);
    let since = session.game().turns().len() - session.own_turns().len();
    Record {
        file: cx.record_of(session).into(),
        source,
        player: Some(Player { color, since }),
        is_file: false,
    }
}

fn shared(link: &str, cx: &mut Context) -> Lookup {
    let tree = sgf::link::decode(link).map_err(|_| say!("study-bad-link"))?;
    let sgf = sgf::write([&tree]);
    let is_listed = cx.store.has_game_ids() || cx.store.is_unavailable();
    let id = KnownFiles::of(cx).find(&sgf);
    let is_ready = is_listed && id.as_ref().is_none_or(|id| load_variations(id, cx));
    let source = match id {
        Some(id) => {
            let row = format::write_file(&StoredFile::new(cx.now, sgf, None));
            Source::Library { id, row: Some(row) }
        }
        None => Source::Link(sgf),
    };
    Ok(is_ready.then(|| Record { file: tree.into(), source, player: None, is_file: false }))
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
