//! Game clocks. All times are in seconds.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Overtime {
    /// Absolute time: the main time is all.
    None,
    /// Each move adds to the main time.
    Fischer { increment: f64 },
    /// Japanese byo-yomi: a period is lost only by a move that takes all of it.
    ByoYomi { period: f64, periods: u32 },
    /// Each period is for this many moves.
    Canadian { period: f64, stones: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    pub main: f64,
    pub overtime: Overtime,
}

/// One side's clock.
/// ```
/// use rules::{Clock, Overtime, TimeControl};
/// let overtime = Overtime::ByoYomi { period: 30.0, periods: 3 };
/// let clock = Clock::new(TimeControl { main: 60.0, overtime }).after(100.0);
/// assert_eq!((clock.left, clock.count), (20.0, 2));
/// assert_eq!(clock.pressed().left, 30.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub overtime: Overtime,
    /// What is left of the main time, or of the present period.
    pub left: f64,
    /// The periods that are left in byo-yomi, or the moves that are due in a Canadian period. It is
    /// zero during the main time.
    pub count: u32,
}

impl Clock {
    pub fn new(TimeControl { main, overtime }: TimeControl) -> Self {
        Self { overtime, left: main, count: 0 }.after(0.0)
    }

    /// The clock once it has run for `seconds` of one turn.
    pub fn after(mut self, seconds: f64) -> Self {
        self.left -= seconds;
        if let Overtime::ByoYomi { period, periods: count }
        | Overtime::Canadian { period, stones: count } = self.overtime
            && self.count == 0
            && self.left <= 0.0
        {
            (self.left, self.count) = (self.left + period, count);
        }
        if let Overtime::ByoYomi { period, .. } = self.overtime
            && self.left <= 0.0
        {
            let lost = ((1.0 - self.left / period) as u32).min(self.count.saturating_sub(1));
            (self.left, self.count) = (self.left + period * f64::from(lost), self.count - lost);
        }
        self
    }

    /// The clock once its player has moved.
    pub fn pressed(mut self) -> Self {
        match (self.overtime, self.count) {
            (Overtime::Fischer { increment }, _) => self.left += increment,
            (Overtime::ByoYomi { period, .. }, 1..) => self.left = period,
            (Overtime::Canadian { period, stones }, 1) => {
                (self.left, self.count) = (period, stones)
            }
            (Overtime::Canadian { .. }, 2..) => self.count -= 1,
            _ => {}
        }
        self
    }

    pub fn has_run_out(self) -> bool {
        self.left <= 0.0
    }
}
