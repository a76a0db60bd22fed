//! Keeps the database open, with one request under way at a time.

use std::time::Duration;

use super::database::{Reply, Request};
use crate::effect::{Effect, Timer};

/// The first wait for a reply. It doubles after each timeout, in case the device is merely slow.
const FIRST_TIMEOUT: Duration = Duration::from_secs(3);
const LONGEST_TIMEOUT: Duration = Duration::from_secs(48);
/// A single failure is mended before the player could read about it.
const QUIET_FAILURES: u32 = 1;
/// An export stops waiting after this many failures in a row. Timeouts reach it in 21 s.
const LASTING_FAILURES: u32 = 4;

/// Why changes are not being saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Unavailable,
    Full,
}

pub struct Connection {
    is_open: bool,
    /// The number of the latest request.
    number: u32,
    in_flight: Option<Request>,
    /// After a failure, the next attempt waits for `Timer::StorageRetry`.
    is_backing_off: bool,
    /// Since the last transaction that succeeded.
    failures: u32,
    timeout: Duration,
}

impl Connection {
    pub fn new() -> Self {
        Self {
            is_open: false,
            number: 0,
            in_flight: None,
            is_backing_off: false,
            failures: 0,
            timeout: FIRST_TIMEOUT,
        }
    }

    pub fn is_failing(&self) -> bool {
        self.failures > QUIET_FAILURES
    }

    pub fn keeps_failing(&self) -> bool {
        self.failures >= LASTING_FAILURES
    }

    /// Whether a request may be sent now. If the database is closed, this starts to open it.
    pub fn poll_ready(&mut self, effects: &mut Vec<Effect>) -> bool {
        if !self.is_open && self.in_flight.is_none() && !self.is_backing_off {
            self.send(Request::Open, effects);
        }
        self.is_open && self.in_flight.is_none()
    }

    pub fn send(&mut self, request: Request, effects: &mut Vec<Effect>) {
        self.number += 1;
        self.in_flight = Some(request.clone());
        effects.push(Effect::Storage(self.number, request));
        effects.push(Effect::StartTimer(Timer::StorageTimeout(self.number), self.timeout));
    }

    /// Returns the request that `reply` answers, unless that failed or has been given up.
    pub fn receive(
        &mut self,
        number: u32,
        reply: &Reply,
        effects: &mut Vec<Effect>,
    ) -> Option<Request> {
        if *reply == Reply::Opened && !self.is_open {
            // A slow attempt is as good as the latest.
            (self.is_open, self.in_flight) = (true, None);
            return Some(Request::Open);
        }
        let request = self.in_flight.take_if(|_| number == self.number)?;
        if *reply == Reply::Failed {
            self.fail(effects);
            return None;
        }
        self.failures = 0;
        Some(request)
    }

    pub fn close(&mut self) {
        if std::mem::take(&mut self.is_open) {
            self.in_flight = None;
        }
    }

    pub fn time_out(&mut self, number: u32, effects: &mut Vec<Effect>) {
        if number == self.number && self.in_flight.is_some() {
            self.timeout = LONGEST_TIMEOUT.min(self.timeout * 2);
            self.failures = self.failures.max(QUIET_FAILURES);
            self.fail(effects);
        }
    }

    pub fn retry(&mut self) {
        self.is_backing_off = false;
    }

    fn fail(&mut self, effects: &mut Vec<Effect>) {
        (self.is_open, self.in_flight, self.is_backing_off) = (false, None, true);
        let wait = Duration::from_millis(60 << self.failures.min(6));
        effects.push(Effect::StartTimer(Timer::StorageRetry, wait));
        self.failures = self.failures.saturating_add(1);
    }
}
