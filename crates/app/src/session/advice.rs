//! Help during a game: hints, an estimate, and a coach. Each is off until it is asked for.

use rules::{Game, PointSet};
use serde::{Deserialize, Serialize};
use worker::review::{Hint, Mistake, Review, checked_hints};
use worker::{Analysis, AnalysisRequest, Answer, Budget, Ownership, Query, Question};

/// The coach speaks up at this many times the loss that a review would mention.
const COACH_THRESHOLD: f32 = 2.0;

/// The help that stays on through a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// Marks groups in atari, and the liberties of a group that is tapped.
    pub liberties: bool,
    pub coach: bool,
}

/// The help with the present position.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    /// The first search is for the player's moves, and the second for the opponent's.
    FindingHints(Option<Analysis>),
    /// With the first one's size in points, and the stones or the area that it is about.
    Hints {
        hints: Vec<Hint>,
        size: f32,
        at_stake: PointSet,
    },
    Estimating,
    Estimate {
        black_lead: f32,
        ownership: Ownership,
    },
    /// The coach looks at the last move.
    Checking(Box<Review>),
    Warning(Mistake),
}

impl Advice {
    pub(crate) fn checking(game: &Game) -> Self {
        Self::Checking(Box::new(
            Review::of_last_move(game.clone(), Review::usual_visits(game)).with_checks(),
        ))
    }

    /// Whether the computer waits with its reply.
    pub(crate) fn pauses_the_game(&self) -> bool {
        matches!(self, Self::Checking(_) | Self::Warning(_))
    }

    pub(crate) fn query(&self, game: &Game) -> Option<Query> {
        let visits = Review::usual_visits(game);
        let (color, visits) = match self {
            Self::Checking(review) => {
                return review.question().map(|(game, question)| Query { game, question });
            }
            Self::FindingHints(None) | Self::Estimating => (game.to_move(), 2 * visits),
            Self::FindingHints(Some(_)) => (!game.to_move(), visits / 2),
            _ => return None,
        };
        let request = AnalysisRequest { color, budget: Budget::Visits(visits), focus: None };
        Some(Query { game: game.clone(), question: Question::Analysis(request) })
    }

    /// Takes the answer to [`Self::query`].
    pub(crate) fn take(&mut self, game: &Game, answer: Answer) {
        match (&mut *self, answer) {
            (Self::FindingHints(first @ None), Answer::Analysis(analysis)) => {
                *first = Some(analysis)
            }
            (Self::FindingHints(Some(first)), Answer::Analysis(if_ignored)) => {
                let (hints, size, at_stake) = checked_hints(game, first, &if_ignored);
                *self = Self::Hints { hints, size, at_stake };
            }
            (Self::Estimating, Answer::Analysis(analysis)) => {
                *self = Self::Estimate {
                    black_lead: analysis.black_lead(),
                    ownership: analysis.ownership,
                };
            }
            (Self::Checking(review), answer) => {
                review.take_answer(answer);
                let loss = review.grade(game.turns().len() - 1).map(|(_, loss)| loss);
                // A small loss needs no reason, so the game goes on at once.
                if loss.is_some_and(|loss| loss < COACH_THRESHOLD * Review::least_loss(game)) {
                    *self = Self::None;
                } else if review.is_complete() {
                    *self = review.mistakes().pop().map_or(Self::None, Self::Warning);
                }
            }
            _ => {}
        }
    }
}
