//! How long the engine may think.

use std::time::Duration;

use rules::{Clock, Game, Overtime};
use serde::{Deserialize, Serialize};

/// The share of each move's time that is kept back, and the seconds that a reply needs to arrive.
const SAFETY_SHARE: f64 = 0.15;
const LAG_SECONDS: f64 = 0.05;
/// A close choice may take this many times a move's share, but only this part of the rest.
const MOST_SHARES: f64 = 3.0;
const MOST_OF_THE_REST: f64 = 0.2;
/// The decision to pass gets this share of a move's time, up to this many seconds.
const PASSING_SHARE: f64 = 0.3;
const PASSING_SECONDS: f64 = 1.5;

/// When a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Budget {
    Time(Duration),
    /// Exactly this many visits, however long they take.
    Visits(u32),
    /// Time from a clock: less than `usual` for an obvious move, and up to `most` for a close choice.
    /// The searches before a pass end at `limit` too.
    Clock {
        usual: Duration,
        most: Duration,
        limit: Duration,
    },
}

impl Budget {
    /// A move's part of what is on `clock`. Its main search takes no longer than `ceiling`.
    pub fn of_clock(clock: Clock, game: &Game, ceiling: Duration) -> Self {
        let moves_to_come = (game.board().empty_points().len() / 2).max(20) as f64;
        let main_share = clock.left / moves_to_come;
        let share = match (clock.overtime, clock.count) {
            (Overtime::ByoYomi { .. }, 1..) => clock.left,
            (_, stones @ 1..) => clock.left / f64::from(stones),
            (Overtime::None, _) => main_share,
            // The increment comes only after the move.
            (Overtime::Fischer { increment }, _) => (main_share + increment).min(clock.left / 2.0),
            (Overtime::ByoYomi { period, .. }, _) => main_share + period,
            (Overtime::Canadian { period, stones }, _) => {
                main_share + period / f64::from(stones.max(1))
            }
        };
        let longest_share =
            (share + MOST_OF_THE_REST * (clock.left - share).max(0.0)).min(MOST_SHARES * share);
        let [usual, limit] =
            [share, longest_share].map(|seconds| seconds * (1.0 - SAFETY_SHARE) - LAG_SECONDS);
        let most = limit - (PASSING_SHARE * limit).min(PASSING_SECONDS);
        let [usual, most, limit] = [usual, most, limit]
            .map(|seconds| Duration::try_from_secs_f64(seconds.max(0.001)).unwrap_or(ceiling));
        Self::Clock { usual, most: most.min(ceiling), limit }
    }
}

#[cfg(test)]
mod tests {
    use rules::{Size, TimeControl};

    use super::*;

    #[test]
    fn no_kind_of_clock_runs_out_or_loses_a_period_in_a_long_game() {
        let (mut rng, ceiling) = (fastrand::Rng::with_seed(1), Duration::from_secs(30));
        for _ in 0..2000 {
            let (period, count) = (f64::from(rng.u32(1..60)), rng.u32(1..6));
            let overtime = [
                Overtime::None,
                Overtime::Fischer { increment: period },
                Overtime::ByoYomi { period, periods: count },
                Overtime::Canadian { period, stones: count },
            ][rng.usize(..4)];
            let main = rng.choice([10.0, 60.0, 600.0, 86_400.0]).unwrap();
            let mut clock = Clock::new(TimeControl { main, overtime });
            let game = Game::new(rng.choice(Size::USUAL).unwrap());
            for _ in 0..game.size().area() / 2 + 10 {
                let Budget::Clock { most, limit, .. } = Budget::of_clock(clock, &game, ceiling)
                else {
                    panic!("a clock gives a clock's budget");
                };
                // Every move takes all that it may, and a hundredth of a second to arrive.
                clock = clock.after(limit.as_secs_f64() + 0.01);
                assert!(most <= ceiling && !clock.has_run_out(), "{main} s: {clock:?}");
                let is_byo_yomi = matches!(overtime, Overtime::ByoYomi { .. });
                assert!(!is_byo_yomi || [0, count].contains(&clock.count), "{clock:?}");
                clock = clock.pressed();
            }
        }
    }
}
