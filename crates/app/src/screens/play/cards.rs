//! A player's card: whose turn it is and the captures, or the score.

use rules::Color;
use text::say;

use super::prompt::who;
use crate::session::{GameSession, Opponent, Outcome, Phase};

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub color: Color,
    pub name: String,
    /// Whose turn it is or a pass, and then the captures. In a count, how the score adds up.
    pub lines: [String; 2],
    pub total: Option<String>,
    /// Says that captures are not points, while they are shown.
    pub note: Option<String>,
    /// It is this player's turn, or they won.
    pub is_lit: bool,
    pub is_thinking: bool,
}

impl Card {
    pub(super) fn of(session: &GameSession, color: Color) -> Self {
        let (game, score) = (session.game(), session.score());
        let name = match session.setup.opponent {
            // In a count, the total takes the level's place.
            Opponent::Computer { level, .. } if !session.is_person(color) && score.is_none() => {
                say!("computer-name", level = level.to_string())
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
            Some(score) => {
                let tally = score.tally[color];
                let bonus = (color == Color::White)
                    .then(|| say!("sum-bonus", komi = score.komi, handicap = score.handicap));
                [
                    say!("sum-area", stones = tally.stones, area = tally.territory),
                    bonus.unwrap_or_default(),
                ]
            }
            None => [state, say!("captured", stones = game.captures(color))],
        };
        Self {
            color,
            name,
            lines,
            total: score.map(|score| say!("total", points = score.total(color))),
            note: score.is_none().then(|| say!("captures-note")),
            is_lit: is_on_turn || session.is_over() && session.winner() == Some(color),
            is_thinking,
        }
    }
}
