//! The GTP commands. Each reads all its arguments before it changes anything.

use std::time::Instant;

use engine::{MoveRequest, Question};
use rules::{Board, ByColor, Color, Game, Move, Point, PointSet, Size, Stones, handicap_points};

use super::analysis::{self, Stream};
use super::arguments::Arguments;
use super::clock::Clock;
use super::session::Session;
use crate::options;

/// The text after `=`, or after `?`.
type Reply = Result<String, String>;
type Command = fn(&mut Session, &mut Arguments) -> Reply;

const DONE: Reply = Ok(String::new());

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("Hoshi".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", known_command),
    ("list_commands", list_commands),
    ("quit", quit),
    ("boardsize", boardsize),
    ("clear_board", clear_board),
    ("komi", komi),
    ("play", play),
    ("genmove", |session, arguments| genmove(session, arguments, |request| request)),
    ("undo", undo),
    ("showboard", |session, _| Ok(format!("\n{}", session.game.board()))),
    ("fixed_handicap", fixed_handicap),
    ("place_free_handicap", place_free_handicap),
    ("set_free_handicap", set_free_handicap),
    ("time_settings", time_settings),
    ("time_left", time_left),
    ("final_score", final_score),
    ("final_status_list", final_status_list),
    ("all_legal", all_legal),
    ("is_legal", is_legal),
    ("list_stones", list_stones),
    ("set_position", set_position),
    ("loadsgf", super::records::load),
    ("printsgf", super::records::print),
    ("kata-raw-nn", super::raw_network::command),
    ("kgs-genmove_cleanup", |session, arguments| {
        genmove(session, arguments, |request| MoveRequest { cleanup: true, ..request })
    }),
];

pub enum Response {
    Text(String),
    Stream(Stream),
}

pub fn execute(session: &mut Session, words: &[String]) -> Result<Response, String> {
    let (name, words) = words.split_first().ok_or("unknown command")?;
    let arguments = &mut Arguments::new(words, session.game.size());
    if let Some(&(_, dialect, until)) = analysis::COMMANDS.iter().find(|known| known.0 == name) {
        return Stream::parse((dialect, until), session, arguments).map(Response::Stream);
    }
    let (_, command) = COMMANDS.iter().find(|known| known.0 == name).ok_or("unknown command")?;
    command(session, arguments).map(Response::Text)
}

fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|known| known.0).chain(analysis::COMMANDS.iter().map(|known| known.0))
}

fn vertices(points: PointSet, size: Size) -> String {
    points.into_iter().map(|point| point.name(size)).collect::<Vec<_>>().join(" ")
}

fn known_command(_: &mut Session, arguments: &mut Arguments) -> Reply {
    let asked = arguments.word("a command")?;
    Ok(names().any(|name| name == asked).to_string())
}

fn list_commands(_: &mut Session, _: &mut Arguments) -> Reply {
    Ok(names().collect::<Vec<_>>().join("\n"))
}

fn quit(session: &mut Session, _: &mut Arguments) -> Reply {
    session.has_quit = true;
    DONE
}

fn boardsize(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let lines: i64 = arguments.integer()?;
    arguments.end()?;
    let size = u8::try_from(lines).ok().and_then(|lines| Size::try_from(lines).ok());
    session.start(Game::new(size.ok_or("unacceptable size")?));
    DONE
}

fn clear_board(session: &mut Session, _: &mut Arguments) -> Reply {
    session.start(Game::new(session.game.size()));
    DONE
}

fn komi(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let komi = arguments.next("a number", |word| options::komi(word).ok())?;
    arguments.end()?;
    session.set_komi(komi);
    DONE
}

fn play(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (color, play) = (arguments.color()?, arguments.vertex()?);
    arguments.end()?;
    // Controllers compare this text with the specification's, so it carries no reason.
    session.game.play(color, play).map_err(|_| "illegal move")?;
    DONE
}

fn genmove(
    session: &mut Session,
    arguments: &mut Arguments,
    adjust: fn(MoveRequest) -> MoveRequest,
) -> Reply {
    let color = arguments.color()?;
    arguments.end()?;
    let (start, question) = (Instant::now(), Question::Move(adjust(session.request(color))));
    let answer = session.engine.answer(&session.game, question);
    Ok(session.play_answer(color, &answer, start.elapsed()))
}

fn undo(session: &mut Session, arguments: &mut Arguments) -> Reply {
    arguments.end()?;
    session.game.undo().ok_or("cannot undo")?;
    DONE
}

fn start_with_handicap(session: &mut Session, stones: PointSet) -> Reply {
    if !session.game.board().occupied().is_empty() {
        return Err("board not empty".into());
    }
    let size = session.game.size();
    session.start(Game::with_handicap(size, stones));
    Ok(vertices(stones, size))
}

const BAD_COUNT: &str = "invalid number of stones";

fn fixed_handicap(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let count: i64 = arguments.integer()?;
    arguments.end()?;
    let stones = count.try_into().ok().and_then(|n| handicap_points(session.game.size(), n));
    start_with_handicap(session, stones.ok_or(BAD_COUNT)?)
}

/// The fixed layout as far as it goes, and then the points with the most room around them.
fn place_free_handicap(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (count, size): (i64, _) = (arguments.integer()?, session.game.size());
    arguments.end()?;
    let count =
        usize::try_from(count).ok().filter(|n| (2..size.area()).contains(n)).ok_or(BAD_COUNT)?;
    let fixed = (2..=count.min(9) as u8).rev().find_map(|count| handicap_points(size, count));
    let mut stones = fixed.unwrap_or_default();
    while stones.len() < count {
        let room = |&point: &Point| {
            let nearest = stones.into_iter().map(|stone| stone.distance(point)).min();
            (nearest.unwrap_or(u8::MAX).min(2 * point.line(size) - 1), point.line(size))
        };
        stones |= (size.all() - stones).into_iter().max_by_key(room).into_iter().collect();
    }
    start_with_handicap(session, stones)
}

fn set_free_handicap(session: &mut Session, arguments: &mut Arguments) -> Reply {
    const BAD_LIST: &str = "bad vertex list";
    let mut stones = PointSet::EMPTY;
    while !arguments.is_empty() {
        let point = arguments.vertex().ok().and_then(Move::point);
        point.filter(|&point| stones.insert(point)).ok_or(BAD_LIST)?;
    }
    if !(2..session.game.size().area()).contains(&stones.len()) {
        return Err(BAD_LIST.into());
    }
    start_with_handicap(session, stones)?;
    DONE
}

/// The specification has whole seconds, but controllers also send fractions, and overdrawn clocks.
fn seconds(arguments: &mut Arguments) -> Result<f64, String> {
    let seconds = |word: &str| word.parse().ok().filter(|s: &f64| s.abs() <= f64::from(u32::MAX));
    Ok(arguments.next("a number of seconds", seconds)?.max(0.0))
}

fn time_settings(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let clock = Clock::new(seconds(arguments)?, seconds(arguments)?, arguments.integer()?);
    arguments.end()?;
    (session.time_settings, session.clocks) = (clock, ByColor::from_fn(|_| clock));
    DONE
}

fn time_left(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (color, left, stones) = (arguments.color()?, seconds(arguments)?, arguments.integer()?);
    arguments.end()?;
    // Without a time limit, some controllers still send "0 0".
    if session.time_settings.is_some() || left > 0.0 {
        session.clocks[color] = Some(Clock::reported(session.time_settings, left, stones));
    }
    DONE
}

fn final_score(session: &mut Session, _: &mut Arguments) -> Reply {
    let dead = session.status().dead;
    Ok(session.game.score(dead).to_string())
}

fn final_status_list(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let known =
        |word: &str| ["alive", "dead", "seki"].into_iter().find(|s| s.eq_ignore_ascii_case(word));
    let wanted = arguments.next("alive, dead or seki", known)?;
    let (status, board) = (session.status(), session.game.board());
    let listed = match wanted {
        "dead" => status.dead,
        "seki" => status.seki,
        _ => board.occupied() - status.dead - status.seki,
    };
    let chains =
        Color::BOTH.into_iter().flat_map(|color| (board.stones()[color] & listed).regions());
    Ok(chains.map(|chain| vertices(chain, board.size())).collect::<Vec<_>>().join("\n"))
}

fn all_legal(session: &mut Session, arguments: &mut Arguments) -> Reply {
    Ok(vertices(session.game.legal_points(arguments.color()?), session.game.size()))
}

fn is_legal(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let legal = session.game.check(arguments.color()?, arguments.vertex()?).is_ok();
    Ok(u8::from(legal).to_string())
}

fn list_stones(session: &mut Session, arguments: &mut Arguments) -> Reply {
    Ok(vertices(session.game.board().stones()[arguments.color()?], session.game.size()))
}

fn set_position(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (size, mut stones) = (session.game.size(), Stones::default());
    while !arguments.is_empty() {
        let (color, vertex) = (arguments.color()?, arguments.vertex()?);
        let point = vertex.point().ok_or("illegal position: a pass is not a stone")?;
        if stones[!color].contains(point) || !stones[color].insert(point) {
            return Err(format!("illegal position: {} is given twice", point.name(size)));
        }
    }
    let board = Board::with_stones(size, &stones);
    if let Some(stone) = board.occupied().into_iter().find(|&s| board.chain(s).liberty_count() == 0)
    {
        return Err(format!("illegal position: {} has no liberties", stone.name(size)));
    }
    session.start(Game::from_board(board));
    DONE
}
