//! A player's card: whose turn it is and the captures, or the score.

use rules::{Clock, Color, Overtime};
use text::{commentary, say};

use super::prompt::{captures_note, who};
use crate::context::Context;
use crate::session::{Opponent, Outcome, Phase};
use crate::timekeeper::is_low;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub color: Color,
    pub name: String,
    /// Whose turn it is or a pass, and then the captures. In a count, how the score adds up.
    pub lines: [String; 2],
    pub total: Option<String>,
    /// Says whether captures are points, while they are shown.
    pub note: Option<String>,
    /// It is this player's turn, or they won.
    pub is_lit: bool,
    pub is_thinking: bool,
    pub clock: Option<ClockView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClockView {
    /// Such as "4:59", "0:30 ×3" or "4:59 /25".
    pub text: String,
    /// The same in words, for a screen reader.
    pub label: String,
    pub is_low: bool,
}

impl ClockView {
    fn of(clock: Clock) -> Self {
        let time = match clock.left.ceil() as u32 {
            seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
            seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        };
        let (stage, text) = match (clock.overtime, clock.count) {
            _ if clock.count == 0 || clock.has_run_out() => ("main", time.clone()),
            (Overtime::ByoYomi { .. }, periods) => ("periods", format!("{time} ×{periods}")),
            (_, stones) => ("stones", format!("{time} /{stones}")),
        };
        let label = say!("clock-left", time = time, stage = stage, count = clock.count);
        Self { text, label, is_low: is_low(clock) }
    }
}

impl Card {
    pub(super) fn of(cx: &Context, color: Color) -> Self {
        let session = cx.session();
        let (game, score) = (session.game(), session.score());
        let name = match session.setup.opponent {
            // In a count, the total takes the level's place.
            Opponent::Computer { level, .. } if !session.is_person(color) && score.is_none() => {
                say!("computer-name", level = commentary::level(level))
            }
            _ => say!("player-name", who = who(session, color)),
        };
        let is_on_turn = session.phase == Phase::Playing && game.to_move() == color;
        let is_thinking = is_on_turn && session.is_thinking();
        let has_passed =
            game.turns().iter().rev().take(game.passes()).any(|turn| turn.color == color);
        let state = match session.phase {
            _ if is_thinking => say!("card-thinking"),
            _ if is_on_turn => say!("card-turn", who = who(session, color)),
            Phase::Over(Outcome::Resigned { loser }) if loser == color => say!("card-resigned"),
            Phase::Playing | Phase::Estimating if has_passed => say!("card-passed"),
            _ => String::new(),
        };
        let lines = match score {
            Some(score) => [
                commentary::sum(&score, color),
                commentary::bonus(&score, color).unwrap_or_default(),
            ],
            None => [state, say!("captured", stones = game.captures(color))],
        };
        Self {
            color,
            name,
            lines,
            total: score.map(|score| say!("total", points = score.total(color))),
            note: (score.is_none() && !session.setup.terms.first_capture)
                .then(|| captures_note(session)),
            is_lit: is_on_turn || session.is_over() && session.winner() == Some(color),
            is_thinking,
            clock: cx
                .timekeeper
                .clock(session, color)
                .filter(|_| score.is_none())
                .map(ClockView::of),
        }
    }
}
