//! Puts a table into words. The rules give the facts, and this chooses the messages.

use rules::{Color, IllegalMove, Move, Point, Score, Turn};

use crate::picture::in_atari;
use crate::{
    Advice, Notice, Opponent, Outcome, Phase, Setup, Streak, Table, commentary, say, spoken,
};

/// A first line in bold, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub headline: String,
    pub advice: String,
    pub is_refusal: bool,
}

/// What one player's card shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub name: String,
    /// Whose turn it is or a pass, and then the captures. In a count, how the score adds up.
    pub lines: Vec<String>,
    pub total: Option<f32>,
    /// It is this player's turn, or they won.
    pub is_lit: bool,
    pub is_thinking: bool,
}

pub(crate) fn refusal(why: IllegalMove) -> (String, String) {
    match why {
        IllegalMove::OffBoard | IllegalMove::Occupied { .. } => {
            (say!("occupied"), say!("occupied-advice"))
        }
        IllegalMove::Suicide { group } => {
            (say!("suicide"), say!("suicide-advice", stones = group.len()))
        }
        IllegalMove::Ko { .. } => (say!("ko"), say!("ko-advice")),
        IllegalMove::Superko { repeats_move, .. } => {
            (say!("superko"), say!("superko-advice", move_number = repeats_move))
        }
    }
}

/// `you`, `computer`, `black` or `white`: how the messages refer to a side.
fn who(table: &Table, color: Color) -> &'static str {
    match table.setup.computer() {
        None => color.name(),
        Some(computer) if computer == color => "computer",
        Some(_) => "you",
    }
}

fn turn_prompt(table: &Table) -> (String, String) {
    let (game, color) = (&table.game, table.game.to_move());
    let (mover, other) = (who(table, color), who(table, !color));
    let last = game.turns().last();
    let advice = match last {
        _ if table.notice == Some(Notice::Resumed) => {
            say!(
                "resumed-advice",
                opponent = table.setup.computer().map_or("person", |_| "computer")
            )
        }
        _ if table.is_thinking() => String::new(),
        Some(Turn { play: Move::Pass, .. }) => {
            return (say!("passed", who = other), say!("passed-advice"));
        }
        Some(&Turn { captured: stones @ 1.., .. }) => {
            say!("took-stones", who = other, stones = stones)
        }
        _ if table.aids.liberties && !in_atari(game.board()).is_empty() => {
            say!("in-atari", stones = in_atari(game.board()).len())
        }
        _ if !table.is_in_progress() && table.origin.is_none() => say!("first-move-advice"),
        _ => String::new(),
    };
    (say!("to-play", who = mover), advice)
}

fn advice_prompt(table: &Table) -> Option<(String, String)> {
    let size = table.game.size();
    Some(match &table.advice {
        Advice::None => return None,
        Advice::FindingHints => (say!("finding-hints"), String::new()),
        Advice::Hints(hints) => {
            let lines: Vec<String> =
                hints.iter().map(|&hint| commentary::hint(hint, size)).collect();
            (say!("hints"), lines.join(" "))
        }
        Advice::Estimating => (say!("estimating-score"), String::new()),
        Advice::Estimate { black_lead, .. } => {
            (commentary::lead(*black_lead), say!("estimate-advice"))
        }
        Advice::Checking(_) => (say!("coach-checking"), String::new()),
        Advice::Warning(mistake) => (
            say!("coach-warning", points = mistake.loss.round()),
            commentary::mistake_story(mistake, size),
        ),
    })
}

fn liberties_prompt(table: &Table, stone: Point) -> (String, String) {
    let liberties = table.game.board().chain(stone).liberties();
    (
        say!("liberties", liberties = liberties.len()),
        say!("liberties-advice", points = spoken::names(table.game.size(), liberties)),
    )
}

/// A record's whole-number komi allows a tie.
pub(crate) fn leads(who: &str, points: f32) -> String {
    if points == 0.0 { say!("even") } else { say!("leads", who = who, points = points) }
}

pub fn prompt(table: &Table) -> Prompt {
    let winner = table.winner().map_or("nobody", |color| who(table, color));
    let margin = table.score().as_ref().map_or(0.0, Score::margin);
    let (headline, advice) = match (table.notice, table.phase) {
        (Some(Notice::Refused { why, .. }), _) => refusal(why),
        (Some(Notice::Aimed(point)), _) => {
            (say!("aimed", point = point.name(table.game.size())), say!("aimed-advice"))
        }
        (Some(Notice::Inspected(stone)), _) => liberties_prompt(table, stone),
        (_, Phase::Playing) => advice_prompt(table).unwrap_or_else(|| turn_prompt(table)),
        (_, Phase::Estimating) => (say!("estimating"), say!("estimating-advice")),
        (_, Phase::Scoring { dead }) => {
            (leads(winner, margin), say!("scoring-advice", dead = dead.len()))
        }
        (_, Phase::Over(Outcome::Counted { .. })) if margin == 0.0 => {
            (say!("draw"), say!("counted-advice"))
        }
        (_, Phase::Over(Outcome::Counted { .. })) => {
            (say!("won-by", who = winner, points = margin), say!("counted-advice"))
        }
        (_, Phase::Over(Outcome::Resigned { loser })) => {
            (say!("won", who = winner), say!("resigned", who = who(table, loser)))
        }
    };
    Prompt { headline, advice, is_refusal: matches!(table.notice, Some(Notice::Refused { .. })) }
}

/// The words that offer the next level, and the label of their button.
pub fn suggestion(streak: &Streak, next: Setup) -> Option<(String, String)> {
    let Opponent::Computer { level, .. } = next.opponent else { return None };
    let run = if streak.won { "wins" } else { "losses" };
    let words = say!("suggestion", run = run, games = streak.games, level = level.to_string());
    Some((words, say!("try-level", level = level.to_string())))
}

/// What a screen reader should hear of the last action.
pub fn announcement(table: &Table) -> String {
    let Prompt { headline, advice, .. } = prompt(table);
    let last_move = table.game.turns().last().map(|turn| match turn.play {
        Move::Pass => say!("announce-pass", color = turn.color.name()),
        Move::Place(point) => {
            let point = point.name(table.game.size());
            say!("announce-move", color = turn.color.name(), point = point, stones = turn.captured)
        }
    });
    match (table.notice, table.phase, last_move) {
        (None, Phase::Playing | Phase::Estimating, Some(last_move))
            if matches!(table.advice, Advice::None | Advice::Checking(_)) =>
        {
            last_move
        }
        (Some(Notice::Undone), ..) => say!("announce-undo", prompt = headline),
        (Some(Notice::Toggled(point)), Phase::Scoring { dead }, _) => {
            let status = if dead.contains(point) { "dead" } else { "alive" };
            say!(
                "announce-toggle",
                point = point.name(table.game.size()),
                status = status,
                prompt = headline
            )
        }
        _ => say!("announce-prompt", headline = headline, advice = advice),
    }
}

pub fn card(table: &Table, color: Color) -> Card {
    let (game, score) = (&table.game, table.score());
    let name = match table.setup.opponent {
        // In a count, the total takes the level's place.
        Opponent::Computer { level, .. } if !table.is_person(color) && score.is_none() => {
            say!("computer-name", level = level.to_string())
        }
        _ => say!("player-name", who = who(table, color)),
    };
    let is_on_turn = table.phase == Phase::Playing && game.to_move() == color;
    let is_thinking = is_on_turn && table.is_thinking();
    let last_own = game.turns().iter().rev().take(game.passes()).find(|turn| turn.color == color);
    let state = match table.phase {
        _ if is_thinking => say!("card-thinking"),
        _ if is_on_turn => say!("card-turn", who = who(table, color)),
        Phase::Over(Outcome::Resigned { loser }) if loser == color => say!("card-resigned"),
        Phase::Playing | Phase::Estimating if last_own.is_some() => say!("card-passed"),
        _ => String::new(),
    };
    Card {
        name,
        lines: match &score {
            Some(score) => sum(score, color),
            None => vec![state, say!("captured", stones = game.captures(color))],
        },
        total: score.map(|score| score.total(color)),
        is_lit: is_on_turn
            || matches!(table.phase, Phase::Over(_)) && table.winner() == Some(color),
        is_thinking,
    }
}

fn sum(score: &Score, color: Color) -> Vec<String> {
    let tally = score.tally[color];
    let area = say!("sum-area", stones = tally.stones, area = tally.territory);
    let bonus = match color {
        Color::Black => String::new(),
        Color::White => say!("sum-bonus", komi = score.komi, handicap = score.handicap),
    };
    vec![area, bonus]
}
