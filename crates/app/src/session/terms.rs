//! What waits behind "More options" in New game.

use rules::{Overtime, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub rules: RuleSet,
    /// `None` is what is usual under the rules, or with a handicap.
    pub komi: Option<f32>,
    /// Whether Black chooses the points of the handicap stones.
    pub free_handicap: bool,
    pub clock: Option<TimeControl>,
    /// Capture Go, which the first capture wins. Only the course starts it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub first_capture: bool,
}

impl Terms {
    /// No lead can be larger than the board.
    pub const MOST_KOMI: f32 = 361.0;

    /// The komi that is nearest to a typed number.
    pub(crate) fn nearest_komi(text: &str) -> Option<f32> {
        let typed = text.parse::<f32>().ok().filter(|number| number.is_finite())?;
        // Adding zero turns a negative zero into a plain one.
        Some(((2.0 * typed).round() / 2.0).clamp(-Self::MOST_KOMI, Self::MOST_KOMI) + 0.0)
    }

    pub fn are_plain(&self) -> bool {
        *self == Self::default()
    }

    /// Whether New game could have given these.
    pub(crate) fn are_valid(&self) -> bool {
        let is_valid = |TimeControl { main, overtime }| match overtime {
            Overtime::None => main > 0.0,
            Overtime::Fischer { increment } => main > 0.0 && increment > 0.0,
            Overtime::ByoYomi { period, periods: count }
            | Overtime::Canadian { period, stones: count } => {
                main >= 0.0 && period > 0.0 && count > 0
            }
        };
        self.komi.is_none_or(is_komi) && self.clock.is_none_or(is_valid)
    }
}

pub(crate) fn is_komi(points: f32) -> bool {
    points.abs() <= Terms::MOST_KOMI && points % 0.5 == 0.0
}
