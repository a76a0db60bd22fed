//! Help during a game: hints, an estimate, and a coach. Each is off until it is asked for.

use rules::Game;
use serde::{Deserialize, Serialize};
use worker::review::{Hint, Mistake, Review, hints};
use worker::{Analysis, AnalysisRequest, Budget, Ownership, Query, Question};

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
    FindingHints,
    Hints(Vec<Hint>),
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
        Self::Checking(Box::new(Review::of_last_move(game.clone(), Review::usual_visits(game) / 2)))
    }

    /// Whether the computer waits with its reply.
    pub(crate) fn pauses_the_game(&self) -> bool {
        matches!(self, Self::Checking(_) | Self::Warning(_))
    }

    pub(crate) fn query(&self, game: &Game) -> Option<Query> {
        let (game, question) = match self {
            Self::Checking(review) => review.question()?,
            Self::FindingHints | Self::Estimating => {
                let budget = Budget::Visits(Review::usual_visits(game));
                let request = AnalysisRequest { color: game.to_move(), budget, focus: None };
                (game.clone(), Question::Analysis(request))
            }
            _ => return None,
        };
        Some(Query { game, question })
    }

    /// Takes the answer to [`Self::query`].
    pub(crate) fn take(&mut self, game: &Game, analysis: Analysis) {
        match self {
            Self::FindingHints => *self = Self::Hints(hints(game, &analysis)),
            Self::Estimating => {
                *self = Self::Estimate {
                    black_lead: analysis.black_lead(),
                    ownership: analysis.ownership,
                };
            }
            Self::Checking(review) => {
                review.take(analysis);
                if review.is_complete() {
                    let is_large = |mistake: &Mistake| {
                        mistake.loss >= COACH_THRESHOLD * Review::least_loss(game)
                    };
                    *self =
                        review.mistakes().pop().filter(is_large).map_or(Self::None, Self::Warning);
                }
            }
            _ => {}
        }
    }
}
