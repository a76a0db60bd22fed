//! Measures the present turn of a game with clocks. The session has the clocks as the turn began.

use std::time::Duration;

use rules::{Clock, Color, Overtime};
use serde::{Deserialize, Serialize};
use text::say;

use crate::effect::{Effect, Timer};
use crate::session::GameSession;

/// The player is warned this many seconds before a period or the game is lost.
const WARNING_SECONDS: f64 = 10.0;
/// A longer gap between two events means that the device was asleep, which costs no time.
const LONGEST_GAP_SECONDS: f64 = 5.0;

/// The time that one turn has taken, which a tab keeps across a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnTime {
    game: String,
    moves: usize,
    seconds: f64,
}

#[derive(Default)]
pub struct Timekeeper {
    pub turn: TurnTime,
    pub is_page_hidden: bool,
    /// While the clock runs, the time of the last event, in milliseconds since 1970.
    since: Option<f64>,
    /// The number of the latest timer, and whether it is still to come.
    timer: (u32, bool),
    /// The clock's `count` at this turn's last warning.
    warned: Option<u32>,
}

/// What the player must hear of.
pub enum Alarm {
    Warning(String),
    OutOfTime,
}

/// Whether the time on display is about to end. A short period is low only in its second half.
pub fn is_low(clock: Clock) -> bool {
    let seconds = match clock.overtime {
        Overtime::ByoYomi { period, .. } if clock.count > 0 => WARNING_SECONDS.min(period / 2.0),
        _ => WARNING_SECONDS,
    };
    clock.left <= seconds
}

impl Timekeeper {
    pub fn new(turn: TurnTime) -> Self {
        Self { turn, ..Self::default() }
    }

    fn is_about(&self, session: &GameSession) -> bool {
        self.turn.game == session.id && self.turn.moves == session.game().turns().len()
    }

    pub fn advance(&mut self, now: f64) {
        if let Some(since) = &mut self.since {
            self.turn.seconds += ((now - *since) / 1000.0).clamp(0.0, LONGEST_GAP_SECONDS);
            *since = now;
        }
    }

    /// A side's clock as it stands. The computer's stops short of the end: it keeps to its budget, so
    /// only a slow download or a worker that failed could take it there.
    pub fn clock(&self, session: &GameSession, color: Color) -> Option<Clock> {
        let is_on_turn = self.is_about(session) && session.game().to_move() == color;
        let clock = session.clocks?[color].after(if is_on_turn { self.turn.seconds } else { 0.0 });
        let least = if session.is_person(color) { 0.0 } else { 0.1 };
        Some(Clock { left: clock.left.max(least), ..clock })
    }

    pub fn timer_fired(&mut self, number: u32) {
        self.timer.1 &= number != self.timer.0;
    }

    /// Starts or stops the clock. It runs only while the board is in sight.
    pub fn poll(
        &mut self,
        session: &GameSession,
        is_on_screen: bool,
        now: f64,
        effects: &mut Vec<Effect>,
    ) -> Option<Alarm> {
        let (color, moves) = (session.game().to_move(), session.game().turns().len());
        if !self.is_about(session) && session.clocks.is_some() {
            self.turn = TurnTime { game: session.id.clone(), moves, seconds: 0.0 };
            (self.timer.1, self.warned) = (false, None);
        }
        let is_running = is_on_screen && !self.is_page_hidden && session.is_timed();
        self.since = is_running.then_some(now);
        let clock = self.clock(session, color).filter(|_| is_running)?;
        if clock.has_run_out() {
            return Some(Alarm::OutOfTime);
        }
        if !self.timer.1 {
            self.timer = (self.timer.0 + 1, true);
            let next_second = Duration::from_secs_f64(clock.left - clock.left.ceil() + 1.01);
            effects.push(Effect::StartTimer(Timer::Clock(self.timer.0), next_second));
        }
        let is_due = session.is_person(color) && is_low(clock);
        (is_due && self.warned.replace(clock.count) != Some(clock.count)).then(|| {
            Alarm::Warning(say!("clock-warning", color = color.name(), seconds = clock.left.ceil()))
        })
    }
}
