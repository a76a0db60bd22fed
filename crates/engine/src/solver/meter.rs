//! Budgets and pauses. The solver is written as `async` functions only so that it can pause: a host
//! runs it for a slice of time, and can drop it between slices.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use web_time::Instant;

use crate::Budget;

/// The most nodes between two pauses.
const SLICE: u64 = 2000;

/// Work that is done a step at a time.
pub struct Task<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works until the next pause, which is a few milliseconds away.
    pub fn step(&mut self) -> Option<T> {
        step(self.0.as_mut())
    }
}

fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does the work without a pause.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        if let Some(result) = step(work.as_mut()) {
            return result;
        }
    }
}

/// Counts work against a budget, of which the current part of the work may use a share.
pub struct Meter {
    budget: Budget,
    start: Instant,
    pub nodes: u64,
    /// The share of the budget at which the current part must end.
    until: f32,
}

impl Meter {
    pub fn new(budget: Budget) -> Self {
        Self { budget, start: Instant::now(), nodes: 0, until: 1.0 }
    }

    pub fn of_nodes(nodes: u32) -> Self {
        Self::new(Budget::Visits(nodes))
    }

    fn used(&self) -> f32 {
        match self.budget {
            Budget::Visits(nodes) => self.nodes as f32 / nodes.max(1) as f32,
            Budget::Time(time) | Budget::Clock { usual: time, .. } => {
                self.start.elapsed().as_secs_f32() / time.as_secs_f32().max(f32::MIN_POSITIVE)
            }
        }
    }

    /// Gives the next part of the work this share of what is left.
    pub fn allow(&mut self, share: f32) {
        let used = self.used().min(1.0);
        self.until = used + share * (1.0 - used);
    }

    /// The nodes to search before the next pause.
    pub fn slice(&self) -> u64 {
        match self.budget {
            Budget::Visits(nodes) => u64::from(nodes).saturating_sub(self.nodes).clamp(1, SLICE),
            _ => SLICE,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.used() >= self.until
    }

    /// Counts some work, and pauses.
    pub async fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
        pause().await;
    }
}

/// Ends the present step of a [`Task`].
pub async fn pause() {
    let mut has_paused = false;
    let pause = |_: &mut Context| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    poll_fn(pause).await;
}
