//! The helpers of the lead worker, and the batches that it has lent them.

use std::collections::VecDeque;
use std::time::Duration;

use engine::{Batch, Engine, Evaluation};
use web_time::Instant;

/// One to work on, and one for when that is done while the lead is busy with its own.
const LOANS_EACH: usize = 2;
/// A helper that holds a batch this long has died.
const LONGEST_LOAN: Duration = Duration::from_secs(2);
/// More would search too blindly, and take too much memory.
const MOST_WORKERS: usize = 5;
/// What all the workers' copies of a network may take together.
const MEMORY_FOR_NETWORKS: usize = 400 << 20;

/// Sends a batch on its way.
pub type Post = Box<dyn Fn(&Batch)>;

struct Helper {
    id: u32,
    post: Post,
    loans: VecDeque<(Batch, Instant)>,
}

#[derive(Default)]
pub struct Pool {
    helpers: Vec<Helper>,
}

/// How many helpers suit a device. One with cores to spare keeps one for the page.
pub fn helpers_for(cores: usize, network_bytes: usize) -> usize {
    let workers = if cores > 2 { cores - 1 } else { cores };
    workers.min(MOST_WORKERS).min(MEMORY_FOR_NETWORKS / network_bytes.max(1)).saturating_sub(1)
}

impl Pool {
    pub fn is_empty(&self) -> bool {
        self.helpers.is_empty()
    }

    pub fn join(&mut self, id: u32, post: Post) {
        self.helpers.push(Helper { id, post, loans: VecDeque::new() });
    }

    /// Gives each helper its fill, and does the work of any that has died.
    pub fn lend(&mut self, engine: &mut Engine) {
        self.helpers.retain_mut(|helper| {
            let is_dead = helper.loans.front().is_some_and(|loan| loan.1.elapsed() > LONGEST_LOAN);
            if is_dead {
                for (batch, _) in &helper.loans {
                    let evaluations = engine.evaluate(batch);
                    engine.collect(batch, evaluations);
                }
            }
            !is_dead
        });
        for held in 0..LOANS_EACH {
            for helper in self.helpers.iter_mut().filter(|helper| helper.loans.len() == held) {
                let Some(batch) = engine.lend() else { return };
                (helper.post)(&batch);
                helper.loans.push_back((batch, Instant::now()));
            }
        }
    }

    pub fn collect(&mut self, id: u32, evaluations: Vec<Evaluation>, engine: &mut Engine) {
        let helper = self.helpers.iter_mut().find(|helper| helper.id == id);
        if let Some((batch, _)) = helper.and_then(|helper| helper.loans.pop_front()) {
            engine.collect(&batch, evaluations);
        }
    }
}
