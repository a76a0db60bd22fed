//! The GTP commands. Each reads all its arguments before it changes anything.

use std::time::Instant;

use engine::{MoveRequest, Question};
use rules::{
    Board, Color, Game, Move, PointSet, Size, Stones, free_handicap_points, handicap_points,
};

use super::analysis::{self, Stream};
use super::arguments::Arguments;
use super::session::Session;
use super::{gogui, rule_sets, time};
use crate::options;

/// The text after `=`, or after `?`.
type Reply = Result<String, String>;
type Command = fn(&mut Session, &mut Arguments) -> Reply;

const DONE: Reply = Ok(String::new());

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |session, _| Ok(session.name.clone())),
    ("version", |session, _| Ok(session.version.clone())),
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
    ("time_settings", time::settings),
    ("time_left", time::left),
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
    ("kgs-rules", rule_sets::set),
    ("kgs-time_settings", time::settings_by_kind),
    ("kgs-game_over", |_, _| DONE),
    ("kata-set-rules", rule_sets::set),
    ("kata-get-rules", rule_sets::get),
    ("kata-time_settings", time::settings_by_kind),
    ("clear_cache", clear_cache),
    ("cputime", cputime),
    ("reg_genmove", reg_genmove),
    ("gogui-analyze_commands", gogui::menu),
    ("hoshi-best_moves", gogui::best_moves),
    ("hoshi-variation", gogui::variation),
    ("hoshi-ownership", gogui::ownership),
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
    session.game.check_leniently(color, play).map_err(|_| "illegal move")?;
    session.game.play_unchecked(color, play);
    session.infer_handicap();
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

/// Names a move, and changes neither the board nor the clock.
fn reg_genmove(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let before = (session.game.clone(), session.clocks);
    let reply = genmove(session, arguments, |request| request);
    (session.game, session.clocks) = before;
    reply
}

fn clear_cache(session: &mut Session, _: &mut Arguments) -> Reply {
    session.clear_cache();
    DONE
}

fn cputime(_: &mut Session, _: &mut Arguments) -> Reply {
    let time = cpu_time::ProcessTime::try_now().map_err(|error| error.to_string())?;
    Ok(format!("{:.3}", time.as_duration().as_secs_f64()))
}

fn undo(session: &mut Session, arguments: &mut Arguments) -> Reply {
    arguments.end()?;
    session.game.undo().ok_or("cannot undo")?;
    session.infer_handicap();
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

fn place_free_handicap(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (count, size): (i64, _) = (arguments.integer()?, session.game.size());
    arguments.end()?;
    let count =
        usize::try_from(count).ok().filter(|n| (2..size.area()).contains(n)).ok_or(BAD_COUNT)?;
    start_with_handicap(session, free_handicap_points(size, count))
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
    // Sabaki sends the black stones of any set-up position this way.
    session.infers_handicap = true;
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
