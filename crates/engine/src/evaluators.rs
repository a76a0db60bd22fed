//! The engine's evaluators, and the choice of a network for each question.

use std::sync::Arc;

use fastrand::Rng;
use net::{Kernel, Network};

use crate::evaluator::{Evaluator, NetworkSlot};
use crate::neural::{Cache, Neural};
use crate::playout::PlayoutEvaluator;
use crate::{Level, Question};

/// Each slot has one evaluator for each thread.
pub struct Evaluators {
    own: Vec<Box<dyn Evaluator>>,
    guest: Vec<Box<dyn Evaluator>>,
    rng: Rng,
}

impl Evaluators {
    pub fn new(threads: usize, mut rng: Rng) -> Self {
        let playouts = |_| Box::new(PlayoutEvaluator::new(rng.u64(..))) as Box<dyn Evaluator>;
        Self { own: (0..threads.max(1)).map(playouts).collect(), guest: Vec::new(), rng }
    }

    pub fn set_network(&mut self, slot: NetworkSlot, network: &Arc<Network>, kernel: Kernel) {
        let cache = Arc::new(Cache::default());
        let neural = |_| {
            let neural = Neural::new(network.clone(), kernel, cache.clone(), self.rng.u64(..));
            Box::new(neural) as Box<dyn Evaluator>
        };
        let evaluators = (0..self.own.len()).map(neural).collect();
        *if slot == NetworkSlot::Own { &mut self.own } else { &mut self.guest } = evaluators;
    }

    pub fn slot_for(&self, question: &Question) -> NetworkSlot {
        let is_below_hard = matches!(question, Question::Move(r) if r.level != Level::HARD);
        if is_below_hard || self.guest.is_empty() { NetworkSlot::Own } else { NetworkSlot::Guest }
    }

    pub fn in_slot(&mut self, slot: NetworkSlot) -> &mut [Box<dyn Evaluator>] {
        if slot == NetworkSlot::Guest && !self.guest.is_empty() {
            &mut self.guest
        } else {
            &mut self.own
        }
    }
}
