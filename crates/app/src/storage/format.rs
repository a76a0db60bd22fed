//! The formats of stored rows: JSON, each with a version.
//!
//! Every released version must stay readable. `tests/fixtures` holds a sample of each.

use base64::prelude::{BASE64_STANDARD, Engine};
use rules::{ByColor, Clock, Color, Move, Point, PointSet, Size};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use sgf::{ROOT, Tree, link};
use worker::Level;

use super::annotations::Annotations;
use super::database::Value;
use crate::logbook::{Logbook, RatedGame};
use crate::screens::problems::Progress;
use crate::session::{Action, Aids, GameSession, Opponent, Outcome, Phase, PlayOut, Setup, Terms};
use crate::settings::Settings;

/// Version 2 adds [`Terms`] and the unusual sizes, version 3 the properties of [`Annotations`], and
/// version 4 capture Go and the levels that have no number. A row is written in the oldest version
/// that holds it.
const VERSION: u32 = 4;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was saved by a newer Hoshi, in format {0}")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

pub(super) fn damaged(cause: impl ToString) -> Unreadable {
    Unreadable::Damaged(cause.to_string())
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
    /// Only a [`StoredFile`] has this.
    sgf: Option<IgnoredAny>,
}

fn write(content: impl Serialize) -> Value {
    write_as(1, content)
}

fn version_for(size: Size, terms: Terms, levels: &[Option<Level>]) -> u32 {
    let is_numbered = |level: &Level| Level::all().any(|numbered| numbered == *level);
    match () {
        () if terms.first_capture || !levels.iter().flatten().all(is_numbered) => 4,
        () if Size::USUAL.contains(&size) && terms.are_plain() => 1,
        () => 2,
    }
}

fn write_as(version: u32, content: impl Serialize) -> Value {
    let text = serde_json::to_string(&Versioned { version, content });
    Value::Text(text.expect("plain data is valid JSON").into())
}

fn parse<T: DeserializeOwned>(value: &Value) -> Result<T, Unreadable> {
    serde_json::from_str(value.text().ok_or_else(|| damaged("it is not text"))?).map_err(damaged)
}

fn header(value: &Value) -> Result<Header, Unreadable> {
    let header: Header = parse(value)?;
    if header.version > VERSION { Err(Unreadable::Newer(header.version)) } else { Ok(header) }
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Unreadable> {
    header(value).and_then(|_| parse(value))
}

pub(super) fn is_newer(value: &Value) -> bool {
    matches!(header(value), Err(Unreadable::Newer(_)))
}

pub(crate) fn is_file(value: &Value) -> bool {
    header(value).is_ok_and(|header| header.sgf.is_some())
}

/// One row of the library.
#[derive(Debug, PartialEq)]
pub enum Entry {
    Played(Box<GameSession>),
    File(StoredFile),
}

/// A file that was opened or pasted. Only a choice of encoding changes its text: the rest is in [`Annotations`].
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    /// In milliseconds since 1970.
    pub added: f64,
    /// In any format that `sgf::read` takes.
    pub sgf: String,
    /// The file itself in Base64, unless that is the text's UTF-8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bytes: Option<String>,
}

impl StoredFile {
    pub fn new(added: f64, sgf: String, bytes: Option<&[u8]>) -> Self {
        let bytes = bytes.filter(|&bytes| bytes != sgf.as_bytes());
        Self { added, bytes: bytes.map(|bytes| BASE64_STANDARD.encode(bytes)), sgf }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let kept = self.bytes.as_ref().and_then(|text| BASE64_STANDARD.decode(text).ok());
        kept.unwrap_or_else(|| self.sgf.clone().into_bytes())
    }
}

pub fn read_entry(id: &str, value: &Value) -> Result<Entry, Unreadable> {
    match header(value)?.sgf {
        Some(_) => parse(value).map(Entry::File),
        None => read_game(id, value).map(|session| Entry::Played(Box::new(session))),
    }
}

pub fn write_file(file: &StoredFile) -> Value {
    write(file)
}

/// Points and moves are GTP vertices. The colours alternate.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    started: f64,
    size: Size,
    handicap: u8,
    opponent: Opponent,
    moves: Vec<String>,
    phase: StoredPhase,
    playing_out_since: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    disputed: Vec<String>,
    resignation_declined: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    overruled: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unsettled: Vec<String>,
    /// A game that was taken up from a record: that as a link, and whose turn it then was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<(String, Color)>,
    /// Present if any help was used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aids: Option<Aids>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_undone: bool,
    #[serde(default, skip_serializing_if = "Terms::are_plain")]
    terms: Terms,
    /// The handicap stones that Black placed freely.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    placed: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clocks: Option<ByColor<Clock>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredPhase {
    /// After two passes, this is the wait for the estimate.
    Playing,
    Scoring {
        dead: Vec<String>,
    },
    Counted {
        dead: Vec<String>,
    },
    Resigned {
        loser: Color,
    },
    Timeout {
        loser: Color,
    },
    Captured {
        loser: Color,
    },
    Cycle,
}

pub fn write_game(session: &GameSession) -> Value {
    let Setup { size, handicap, opponent, terms } = session.setup;
    let names = |points: PointSet| points.into_iter().map(|point| point.name(size)).collect();
    let has_own_rules = session.game.rules() != rules::Rules::default();
    let version =
        version_for(size, terms, &[session.setup.level()]).max(1 + u32::from(has_own_rules));
    let game = StoredGame {
        started: session.started,
        size,
        handicap,
        opponent,
        moves: session.own_turns().iter().map(|turn| turn.play.name(size)).collect(),
        phase: match session.phase {
            Phase::Playing | Phase::Estimating => StoredPhase::Playing,
            Phase::Scoring { dead } => StoredPhase::Scoring { dead: names(dead) },
            Phase::Over(Outcome::Counted { dead }) => StoredPhase::Counted { dead: names(dead) },
            Phase::Over(Outcome::Resigned { loser }) => StoredPhase::Resigned { loser },
            Phase::Over(Outcome::OutOfTime { loser }) => StoredPhase::Timeout { loser },
            Phase::Over(Outcome::Captured { loser }) => StoredPhase::Captured { loser },
            Phase::Over(Outcome::LongCycle) => StoredPhase::Cycle,
        },
        playing_out_since: session.play_out.map(|play_out| play_out.since),
        disputed: names(session.play_out.map_or(PointSet::EMPTY, |play_out| play_out.disputed)),
        resignation_declined: session.resignation_declined,
        overruled: names(session.overruled),
        unsettled: names(session.unsettled),
        origin: session.origin.as_ref().and_then(|origin| {
            Some((link::encode(&Tree::of_game(origin, &[]), ROOT)?, origin.to_move()))
        }),
        aids: session.was_helped.then_some(session.aids),
        was_undone: session.was_undone,
        terms,
        placed: session.placed.iter().map(|stone| stone.name(size)).collect(),
        clocks: session.clocks,
    };
    write_as(version, game)
}

/// Replays the game through the rules, so what it returns is always a valid session.
pub fn read_game(id: &str, value: &Value) -> Result<GameSession, Unreadable> {
    let stored: StoredGame = read(value)?;
    let StoredGame { size, handicap, opponent, terms, .. } = stored;
    let mut session = if let Some((link, to_move)) = &stored.origin {
        let tree = link::decode(link).map_err(damaged)?;
        let mut origin = tree.replay(tree.end()).game;
        origin.set_to_move(*to_move);
        GameSession::from_position(id.into(), stored.started, &origin, opponent)
    } else {
        check_setup(size, handicap, terms)?;
        let mut session =
            GameSession::new(id.into(), stored.started, Setup { size, handicap, opponent, terms });
        for name in &stored.placed {
            let point = Point::parse(name, size).filter(|_| session.stones_to_place() > 0);
            session.apply(Action::Place(point.ok_or_else(|| damaged("no such handicap stone"))?));
        }
        session.clocks = session.clocks.and(stored.clocks);
        session
    };
    (session.aids, session.was_helped) = (stored.aids.unwrap_or_default(), stored.aids.is_some());
    let game = &mut session.game;
    for name in &stored.moves {
        game.play(game.to_move(), Move::parse(name, size).map_err(damaged)?).map_err(damaged)?;
    }
    let has_ended = game.passes() >= 2;
    let stones = |names: Vec<String>| {
        let stone = |name: &String| {
            Point::parse(name, size).filter(|&p| game.board().color_at(p).is_some())
        };
        let dead = names.iter().map(stone).collect::<Option<PointSet>>().filter(|_| has_ended);
        dead.ok_or_else(|| damaged("the count does not fit the moves"))
    };
    session.phase = match stored.phase {
        StoredPhase::Playing if has_ended => Phase::Estimating,
        StoredPhase::Playing => Phase::Playing,
        StoredPhase::Scoring { dead } => Phase::Scoring { dead: stones(dead)? },
        StoredPhase::Counted { dead } => Phase::Over(Outcome::Counted { dead: stones(dead)? }),
        StoredPhase::Resigned { loser } => Phase::Over(Outcome::Resigned { loser }),
        StoredPhase::Timeout { loser } => Phase::Over(Outcome::OutOfTime { loser }),
        StoredPhase::Captured { loser } => Phase::Over(Outcome::Captured { loser }),
        StoredPhase::Cycle => Phase::Over(Outcome::LongCycle),
    };
    let points =
        |names: &[String]| names.iter().filter_map(|name| Point::parse(name, size)).collect();
    let play_out = |since| PlayOut { since, disputed: points(&stored.disputed) };
    session.play_out = stored.playing_out_since.map(play_out);
    session.was_undone = stored.was_undone;
    session.resignation_declined = stored.resignation_declined;
    session.overruled = points(&stored.overruled);
    session.unsettled = points(&stored.unsettled);
    session.resume_coach();
    Ok(session)
}

fn check_setup(size: Size, handicap: u8, terms: Terms) -> Result<(), Unreadable> {
    let is_known = handicap != 1 && handicap <= Setup::most_handicap(size) && terms.are_valid();
    if is_known { Ok(()) } else { Err(damaged("no such handicap, komi or clock")) }
}

pub fn write_settings(settings: &Settings) -> Value {
    let (form, streak) = (settings.new_game, settings.streak.as_ref().map(|streak| streak.level));
    write_as(version_for(form.size, form.terms, &[form.level, streak]), settings)
}

pub fn read_settings(value: &Value) -> Result<Settings, Unreadable> {
    let settings: Settings = read(value)?;
    check_setup(settings.new_game.size, settings.new_game.handicap, settings.new_game.terms)?;
    Ok(settings)
}

pub fn write_progress(progress: &Progress) -> Value {
    write(progress)
}

pub fn read_progress(value: &Value) -> Result<Progress, Unreadable> {
    read(value)
}

pub fn write_logbook(logbook: &Logbook) -> Value {
    write(logbook)
}

pub fn read_logbook(value: &Value) -> Result<Logbook, Unreadable> {
    let logbook: Logbook = read(value)?;
    // A rank too large for an `f32` reads as infinity, which JSON would write back as `null`.
    let ranks = |game: &RatedGame| game.played_like.into_iter().chain([game.opposition]);
    match logbook.games.iter().flat_map(ranks).all(f32::is_finite) {
        true => Ok(logbook),
        false => Err(Unreadable::Damaged("a rank is out of range".into())),
    }
}

pub fn write_annotations(annotations: &Annotations) -> Value {
    write_as(if annotations.properties.is_empty() { 1 } else { 3 }, annotations)
}

pub fn read_annotations(value: &Value) -> Result<Annotations, Unreadable> {
    read(value)
}
