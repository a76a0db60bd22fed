//! What is said about a game. The rules give the facts, and this chooses the messages.

use rules::{Color, Move, Point, Score, Scoring};
use text::{commentary, review, say};
use worker::Level;

use super::board::in_atari;
use crate::board::aria;
use crate::context::Context;
use crate::course::Stop;
use crate::session::{Advice, GameSession, Notice, Opponent, Outcome, Phase, Setup};
use crate::widgets::{Prompt, Tone};

/// `you`, `computer`, `black` or `white`: how the messages refer to a side.
pub fn who(session: &GameSession, color: Color) -> &'static str {
    match session.setup.computer() {
        None => color.name(),
        Some(computer) if computer == color => "computer",
        Some(_) => "you",
    }
}

pub fn of(session: &GameSession) -> Prompt {
    let winner = session.winner().map_or("nobody", |color| who(session, color));
    let (game, margin) = (session.game(), session.score().as_ref().map_or(0.0, Score::margin));
    match (session.notice, session.phase) {
        (Some(Notice::Refused { why, .. }), _) => {
            Prompt::new(commentary::illegal_move(why, game.rules()), Tone::Bad)
        }
        (Some(Notice::Inspected(stone)), _) => liberties(session, stone),
        (Some(Notice::OpenBorders), _) => {
            let open = session.outlook.map(|outlook| outlook.open_borders).unwrap_or_default();
            let points = aria::names(game.size(), open.into_iter().take(4).collect());
            Prompt::plain(say!("open-borders"), say!("open-borders-advice", points = points))
        }
        (_, Phase::Playing) => advice(session).unwrap_or_else(|| turn(session)),
        (_, Phase::Estimating) => Prompt::plain(say!("estimating"), say!("estimating-advice")),
        (_, Phase::Scoring { .. }) if !session.unsettled().is_empty() => {
            Prompt::plain(say!("unsettled"), say!("unsettled-advice"))
        }
        (_, Phase::Scoring { dead }) => Prompt::plain(
            commentary::counted_lead(winner, margin),
            match game.rules().removes_dead_stones {
                true => say!("scoring-advice", dead = dead.len()),
                false => say!("no-removal-advice"),
            },
        ),
        (_, Phase::Over(Outcome::Counted { .. })) => {
            let headline = if margin == 0.0 {
                say!("draw")
            } else {
                say!("won-by", who = winner, points = margin)
            };
            let id = if is_by_territory(session) {
                "counted-territory-advice"
            } else {
                "counted-advice"
            };
            let text = say!(id, komi = game.komi(), handicap = game.compensation());
            Prompt::new((headline, text), Tone::Good)
        }
        (_, Phase::Over(Outcome::Resigned { loser })) => Prompt::new(
            (say!("won", who = winner), say!("resigned", who = who(session, loser))),
            Tone::Good,
        ),
        (_, Phase::Over(Outcome::OutOfTime { loser })) => Prompt::new(
            (
                say!("won-how", who = winner, how = "t"),
                say!("out-of-time", who = who(session, loser)),
            ),
            Tone::Good,
        ),
        (_, Phase::Over(Outcome::Captured { .. })) => {
            Prompt::new((say!("won", who = winner), say!("capture-go-over")), Tone::Good)
        }
        (_, Phase::Over(Outcome::LongCycle)) => {
            Prompt::plain(say!("no-result"), say!("long-cycle"))
        }
    }
}

fn is_by_territory(session: &GameSession) -> bool {
    session.game().rules().scoring == Scoring::Territory
}

pub fn captures_note(session: &GameSession) -> String {
    say!(if is_by_territory(session) { "prisoners-note" } else { "captures-note" })
}

fn turn(session: &GameSession) -> Prompt {
    let (game, color) = (session.game(), session.game().to_move());
    if let stones @ 1.. = session.stones_to_place() {
        return Prompt::plain(
            say!("place-handicap", stones = stones),
            say!("place-handicap-advice"),
        );
    }
    let has_passed = game.passes() > 0 && session.awaits_person();
    let headline = match has_passed {
        true => say!("passed", who = who(session, !color)),
        false => say!("to-play", who = who(session, color)),
    };
    let ataris = if session.aids.liberties { in_atari(game.board()).len() } else { 0 };
    let text = match play_out(session).or_else(|| has_passed.then(|| say!("passed-advice"))) {
        Some(text) => text,
        None if session.setup.terms.first_capture => say!("capture-go-advice"),
        None if session.outlook.is_some_and(|own| own.is_finished) => say!("nothing-left"),
        None if let Some(color) = session.hopeless() => say!("hopeless", who = who(session, color)),
        None if session.own_turns().iter().all(|turn| !session.is_person(turn.color)) => {
            let is_first_move = session.origin.is_none() && session.awaits_person();
            match session.setup.terms.are_plain() || Stop::of_game(session.setup).is_some() {
                true if is_first_move => say!("first-move-advice"),
                true => String::new(),
                false => commentary::terms(game),
            }
        }
        None => {
            let atari = (ataris > 0).then(|| say!("in-atari", stones = ataris));
            captures(session).into_iter().chain(atari).collect::<Vec<_>>().join(" ")
        }
    };
    Prompt::plain(headline, text)
}

/// The captures of each side's last move, so that a quick reply does not hide the player's own.
fn captures(session: &GameSession) -> Vec<String> {
    let recent = session.own_turns().iter().rev().take(2).rev().filter(|turn| turn.captured > 0);
    let mut sentences: Vec<_> = recent
        .map(|turn| say!("took-stones", who = who(session, turn.color), stones = turn.captured))
        .collect();
    sentences.extend((sentences.len() == 1).then(|| captures_note(session)));
    sentences
}

/// What is left to do after "Play it out".
fn play_out(session: &GameSession) -> Option<String> {
    let (disputed, stones) =
        (session.play_out.map(|_| session.disputed())?, session.game().board().stones());
    let is_disputed = |color| disputed.intersects(stones[color]);
    let whose = match session
        .setup
        .computer()
        .map(|computer| (is_disputed(!computer), is_disputed(computer)))
    {
        _ if disputed.is_empty() => "none",
        None => "people",
        Some((true, true)) => "both",
        Some((true, false)) => "yours",
        Some((false, _)) => "theirs",
    };
    let advice = say!("play-out-advice", whose = whose);
    Some(if is_by_territory(session) { say!("play-out-is-free", advice = advice) } else { advice })
}

fn advice(session: &GameSession) -> Option<Prompt> {
    let size = session.game().size();
    let (headline, text) = match &session.advice {
        Advice::None => return None,
        Advice::FindingHints(_) => (say!("finding-hints"), String::new()),
        Advice::Hints { hints, size: points, .. } => {
            let mut lines: Vec<String> =
                hints.iter().map(|&hint| review::hint(hint, size)).collect();
            if *points >= 2.0 && hints.first().is_some_and(|hint| hint.play != Move::Pass) {
                lines.insert(1, say!("hint-size", points = points.round()));
            }
            (say!("hints"), lines.join(" "))
        }
        Advice::Estimating => (say!("estimating-score"), String::new()),
        Advice::Estimate { black_lead, .. } => {
            (commentary::lead(*black_lead), say!("estimate-advice"))
        }
        Advice::Checking(_) => (say!("coach-checking"), String::new()),
        Advice::Warning(mistake) => (
            say!("coach-warning", points = mistake.loss.round()),
            review::explanation(mistake, size),
        ),
    };
    Some(Prompt::plain(headline, text).with_terms())
}

fn liberties(session: &GameSession, stone: Point) -> Prompt {
    let liberties = session.game().board().chain(stone).liberties();
    let points = aria::names(session.game().size(), liberties);
    Prompt::plain(
        say!("liberties", liberties = liberties.len()),
        say!("liberties-advice", points = points),
    )
}

/// The words that offer another level after a run of wins or losses, and the game at that level.
pub fn suggestion(cx: &Context) -> Option<(String, Setup)> {
    let streak = cx.settings.streak.as_ref().filter(|_| cx.session().is_over())?;
    let next = streak.suggestion(cx.session(), cx.logbook.rank().map(Level::of))?;
    let Opponent::Computer { level, .. } = next.opponent else { return None };
    let run = if streak.won { "wins" } else { "losses" };
    Some((
        say!("suggestion", run = run, games = streak.games, level = commentary::level(level)),
        next,
    ))
}

/// What a screen reader should hear of the last action.
pub fn announcement(session: &GameSession) -> String {
    let (prompt, game) = (of(session), session.game());
    let has_just_resumed =
        session.play_out.is_some_and(|play_out| play_out.since == game.turns().len());
    let is_news = !has_just_resumed && matches!(session.advice, Advice::None | Advice::Checking(_));
    match (session.notice, session.phase, game.turns().last()) {
        (None, Phase::Playing | Phase::Estimating, Some(turn)) if is_news => match turn.play {
            Move::Pass => say!("announce-pass", color = turn.color.name()),
            Move::Place(point) => {
                let point = point.name(game.size());
                say!(
                    "announce-move",
                    color = turn.color.name(),
                    point = point,
                    stones = turn.captured
                )
            }
        },
        (Some(Notice::Undone), ..) => say!("announce-undo", prompt = prompt.headline),
        (Some(Notice::Toggled(point)), Phase::Scoring { dead }, _) => {
            let status = if dead.contains(point) { "dead" } else { "alive" };
            say!(
                "announce-toggle",
                point = point.name(game.size()),
                status = status,
                prompt = prompt.headline
            )
        }
        _ => prompt.announcement(),
    }
}

/// Such as "You won by 4.5 points", once the game is over.
pub fn result(session: &GameSession) -> Option<String> {
    session.is_over().then(|| of(session).headline)
}
