//! When a timed search ends. Under a clock, an obvious move gets less time and a close choice more.

use std::time::Duration;

use web_time::Instant;

use crate::search::Search;

/// The share of the usual time for a move that has all the visits.
const OBVIOUS: f32 = 0.25;
/// What that share gains as the other moves take all the visits.
const DOUBT: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Deadline {
    start: Instant,
    /// Under a clock, the time for a move of middling difficulty.
    usual: Option<Duration>,
    most: Duration,
    is_past: bool,
}

impl Deadline {
    pub fn new(usual: Option<Duration>, most: Duration) -> Self {
        Self { start: Instant::now(), usual, most, is_past: false }
    }

    pub fn is_past(&self) -> bool {
        self.is_past || self.start.elapsed() >= self.most
    }

    /// Ends the search early if it has had the time that its choice deserves.
    pub fn review(&mut self, search: &Search) {
        if let Some(usual) = self.usual {
            let share = deserved(search.best_share());
            self.is_past |= self.start.elapsed().as_secs_f32() >= share * usual.as_secs_f32();
        }
    }
}

/// The part of the usual time that a search deserves whose best move has this share of the visits.
fn deserved(best_share: f32) -> f32 {
    OBVIOUS + DOUBT * (1.0 - best_share)
}

#[cfg(test)]
mod tests {
    use super::deserved;

    #[test]
    fn an_obvious_move_gets_less_than_the_usual_time_and_a_close_choice_more() {
        assert!(deserved(0.97) < 0.5 && deserved(0.5) > 1.5);
    }
}
