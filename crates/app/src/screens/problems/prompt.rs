//! What is said about an attempt.

use rules::{Color, Move, Turn};
use text::{catalogue, commentary, say};
use worker::solver::Verdict;

use super::attempt::{Attempt, Phase};
use crate::board::aria;
use crate::widgets::{Prompt, Tone};

/// A longer comment of a file is cut.
const LONGEST_COMMENT: usize = 2000;

/// The case of the message `problem-goal`.
fn goal(attempt: &Attempt) -> &'static str {
    let Some((problem, verdict)) = attempt.exercise.aim else { return "unknown" };
    let defends =
        problem.target.intersects(attempt.exercise.game.board().stones()[attempt.color()]);
    match (verdict, defends, problem.escape_liberties) {
        (Verdict::Dead, _, Some(_)) => "capture",
        (Verdict::Dead, _, None) => "kill",
        (Verdict::Alive, _, Some(_)) => "save",
        (Verdict::Alive, _, None) => "live",
        (Verdict::Ko(_), true, _) => "live-ko",
        (Verdict::Ko(_), false, _) => "kill-ko",
        (Verdict::Seki, true, _) => "live-seki",
        (Verdict::Seki, false, _) => "kill-seki",
    }
}

/// What a player's file says of the position that is shown.
fn comment(attempt: &Attempt) -> Option<String> {
    let exercise = &attempt.exercise;
    let text = exercise.tree[exercise.find(&attempt.moves()[..attempt.shown])?].text("C")?;
    let text = text.replace("RIGHT", "").replace("WRONG", "");
    Some(text.trim().chars().take(LONGEST_COMMENT).collect())
        .filter(|text: &String| !text.is_empty())
}

/// The answer to the player's last move.
fn answer(attempt: &Attempt) -> String {
    let color = attempt.game.rewound(attempt.played).to_move().name();
    match attempt.game.turns().get(attempt.played).and_then(|turn| turn.play.point()) {
        Some(point) => {
            say!("problem-answer", color = color, point = point.name(attempt.game.size()))
        }
        None if attempt.exercise.aim.is_none() => say!("problem-unlisted"),
        None => say!("problem-no-answer", color = color),
    }
}

pub fn of(attempt: &Attempt) -> Prompt {
    if let Some((_, why)) = attempt.refusal {
        return Prompt::new(commentary::illegal_move(why, rules::Rules::default()), Tone::Bad);
    }
    let (color, goal) = (attempt.color(), goal(attempt));
    let certainty = if attempt.proved { "proved" } else { "likely" };
    let task = say!("problem-goal", color = color.name(), goal = goal);
    let (headline, text, tone) = match attempt.phase {
        _ if attempt.is_pointless() => {
            (say!("problem-none"), say!("problem-none-advice"), Tone::Plain)
        }
        Phase::Checking => (say!("problem-checking"), String::new(), Tone::Plain),
        Phase::Turn if attempt.is_resisting => resisting(attempt, !color),
        Phase::Turn if !attempt.hint.is_empty() => {
            let points = aria::names(attempt.game.size(), attempt.hint);
            let hint = if attempt.hint.len() == 1 { "problem-hint-one" } else { "problem-hint" };
            (task, say!(hint, points = points), Tone::Plain)
        }
        Phase::Turn if attempt.shown == 0 => {
            (task, say!("problem-advice", goal = goal), Tone::Plain)
        }
        Phase::Turn => (say!("problem-go-on", certainty = certainty), answer(attempt), Tone::Good),
        Phase::Solved => (
            say!("problem-solved", certainty = certainty),
            say!("problem-result", goal = goal),
            Tone::Good,
        ),
        Phase::Failed => {
            let text = format!("{} {}", answer(attempt), say!("problem-failure", goal = goal));
            (say!("problem-failed", certainty = certainty), text.trim().into(), Tone::Bad)
        }
        Phase::Shown if attempt.is_dead_group => {
            (say!("why-dead", certainty = certainty), say!("why-dead-advice"), Tone::Plain)
        }
        Phase::Shown => (
            say!("problem-shown", certainty = certainty),
            say!("problem-result", goal = goal),
            Tone::Plain,
        ),
        Phase::Captured => (say!("problem-captured"), answer(attempt), Tone::Plain),
        Phase::Unrefuted => {
            let advice =
                if attempt.is_dead_group { say!("why-alive-advice") } else { String::new() };
            (say!("problem-upset", certainty = certainty), advice, Tone::Good)
        }
    };
    let note =
        (!attempt.proved && attempt.phase != Phase::Checking).then(|| say!("problem-unproved"));
    let text = [Some(text), note].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let paragraphs: Vec<_> = [text].into_iter().chain(comment(attempt)).collect();
    Prompt::new((headline, paragraphs.join("\n").trim().into()), tone)
}

fn resisting(attempt: &Attempt, color: Color) -> (String, String, Tone) {
    let headline = match attempt.is_dead_group {
        true => say!("why-try"),
        false => say!("problem-resist", color = color.name()),
    };
    let text = match attempt.shown {
        1 => say!("problem-resist-advice"),
        _ if attempt.is_dead_group => answer(attempt),
        _ => format!("{} {}", answer(attempt), say!("problem-result", goal = goal(attempt))),
    };
    (headline, text, Tone::Plain)
}

/// For a screen reader, which also needs the marked stones and the moves of a line.
pub fn announcement(attempt: &Attempt) -> String {
    let (size, target) = (attempt.game.size(), attempt.target());
    let name = |turn: &Turn| {
        format!(
            "{} {}",
            say!("color-name", color = turn.color.name()),
            commentary::move_name(turn.play, size)
        )
    };
    let stones = attempt.game.turns().iter().filter(|turn| turn.play != Move::Pass);
    let detail = match attempt.shown {
        _ if attempt.is_over() && stones.clone().next().is_some() => {
            say!("problem-line", moves = catalogue::list(stones.map(name)))
        }
        0 if !target.is_empty() => say!("point-label", label = aria::names(size, target)),
        _ => String::new(),
    };
    format!("{}\n{detail}", of(attempt).announcement())
}
