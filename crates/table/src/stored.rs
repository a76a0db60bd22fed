//! The formats in which games and settings are kept: JSON, each with a version.
//!
//! Every released version must stay readable. `tests/fixtures` holds a sample of each.

use rules::{Color, Move, Point, PointSet, Size, handicap_points};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sgf::{ROOT, Tree, link};

use crate::{Aids, Opponent, Outcome, Phase, Settings, Setup, Table};

const VERSION: u32 = 1;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was saved by a newer Hoshi, in format {0}")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

fn damaged(cause: impl ToString) -> Unreadable {
    Unreadable::Damaged(cause.to_string())
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

fn write(content: impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, content })
        .expect("plain data is valid JSON")
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
        ..=VERSION => serde_json::from_str(text).map_err(damaged),
        newer => Err(Unreadable::Newer(newer)),
    }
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
    resignation_declined: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    overruled: Vec<String>,
    /// A game that was taken up from a record: that as a link, and whose turn it then was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<(String, Color)>,
    /// Present if any help was used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aids: Option<Aids>,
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
}

pub fn write_game(table: &Table) -> String {
    let Setup { size, handicap, opponent } = table.setup;
    let names = |points: PointSet| points.into_iter().map(|point| point.name(size)).collect();
    write(StoredGame {
        started: table.started,
        size,
        handicap,
        opponent,
        moves: table.own_turns().iter().map(|turn| turn.play.name(size)).collect(),
        phase: match table.phase {
            Phase::Playing | Phase::Estimating => StoredPhase::Playing,
            Phase::Scoring { dead } => StoredPhase::Scoring { dead: names(dead) },
            Phase::Over(Outcome::Counted { dead }) => StoredPhase::Counted { dead: names(dead) },
            Phase::Over(Outcome::Resigned { loser }) => StoredPhase::Resigned { loser },
        },
        playing_out_since: table.playing_out_since,
        resignation_declined: table.resignation_declined,
        overruled: names(table.overruled),
        origin: table.origin.as_ref().and_then(|origin| {
            Some((link::encode(&Tree::of_game(origin, &[]), ROOT)?, origin.to_move()))
        }),
        aids: table.was_helped.then_some(table.aids),
    })
}

/// Replays the game through the rules, so what it returns is always a valid table.
pub fn read_game(id: String, text: &str) -> Result<Table, Unreadable> {
    let stored: StoredGame = read(text)?;
    let StoredGame { size, handicap, opponent, .. } = stored;
    let mut table = if let Some((link, to_move)) = &stored.origin {
        let tree = link::decode(link).map_err(damaged)?;
        let mut origin = tree.replay(tree.end()).game;
        origin.set_to_move(*to_move);
        Table::from_position(id, stored.started, &origin, opponent)
    } else {
        check_board(size, handicap)?;
        Table::new(id, stored.started, Setup { size, handicap, opponent })
    };
    (table.aids, table.was_helped) = (stored.aids.unwrap_or_default(), stored.aids.is_some());
    let game = &mut table.game;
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
    table.phase = match stored.phase {
        StoredPhase::Playing if has_ended => Phase::Estimating,
        StoredPhase::Playing => Phase::Playing,
        StoredPhase::Scoring { dead } => Phase::Scoring { dead: stones(dead)? },
        StoredPhase::Counted { dead } => Phase::Over(Outcome::Counted { dead: stones(dead)? }),
        StoredPhase::Resigned { loser } => Phase::Over(Outcome::Resigned { loser }),
    };
    table.playing_out_since = stored.playing_out_since;
    table.resignation_declined = stored.resignation_declined;
    table.overruled = stored.overruled.iter().filter_map(|name| Point::parse(name, size)).collect();
    Ok(table)
}

fn check_board(size: Size, handicap: u8) -> Result<(), Unreadable> {
    let is_known =
        Size::USUAL.contains(&size) && (handicap == 0 || handicap_points(size, handicap).is_some());
    if is_known { Ok(()) } else { Err(damaged("no such board or handicap")) }
}

pub fn write_settings(settings: &Settings) -> String {
    write(settings)
}

pub fn read_settings(text: &str) -> Result<Settings, Unreadable> {
    let settings: Settings = read(text)?;
    check_board(settings.new_game.size, settings.new_game.handicap)?;
    Ok(settings)
}
