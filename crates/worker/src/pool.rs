//! The helpers of the lead worker, and the batches that they are evaluating.

use std::collections::VecDeque;
use std::time::Duration;

use engine::{Batch, Engine, Evaluation};
use web_time::Instant;

/// One to work on, and one for when that is done while the lead is busy with its own.
const BATCHES_EACH: usize = 2;
/// A helper that holds a batch this long has died.
const BATCH_TIMEOUT: Duration = Duration::from_secs(2);
/// More would search too blindly, and take too much memory.
const MOST_WORKERS: usize = 5;
/// What all the workers' copies of a network may take together.
const MEMORY_FOR_NETWORKS: usize = 400 << 20;

/// Sends a batch to a helper.
pub type Post = Box<dyn Fn(&Batch)>;

struct Helper {
    id: u32,
    post: Post,
    batches: VecDeque<(Batch, Instant)>,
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
        self.helpers.push(Helper { id, post, batches: VecDeque::new() });
    }

    /// Drops a helper, and evaluates the batches that it held.
    pub fn dismiss(&mut self, id: u32, engine: &mut Engine) {
        for helper in self.helpers.extract_if(.., |helper| helper.id == id) {
            for (batch, _) in &helper.batches {
                let evaluations = engine.evaluate(batch);
                engine.submit_batch(batch, evaluations);
            }
        }
    }

    /// The helpers that have held a batch too long.
    pub fn overdue(&self) -> Vec<u32> {
        let is_late = |helper: &&Helper| {
            helper.batches.front().is_some_and(|batch| batch.1.elapsed() > BATCH_TIMEOUT)
        };
        self.helpers.iter().filter(is_late).map(|helper| helper.id).collect()
    }

    /// Gives each helper as many batches as it should hold.
    pub fn distribute(&mut self, engine: &mut Engine) {
        for held in 0..BATCHES_EACH {
            for helper in self.helpers.iter_mut().filter(|helper| helper.batches.len() == held) {
                let Some(batch) = engine.take_batch() else { return };
                (helper.post)(&batch);
                helper.batches.push_back((batch, Instant::now()));
            }
        }
    }

    pub fn collect(&mut self, id: u32, evaluations: Vec<Evaluation>, engine: &mut Engine) {
        let helper = self.helpers.iter_mut().find(|helper| helper.id == id);
        if let Some((batch, _)) = helper.and_then(|helper| helper.batches.pop_front()) {
            engine.submit_batch(&batch, evaluations);
        }
    }
}
