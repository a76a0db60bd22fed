//! The evaluators that an engine can call on, and which of them a question gets.

use std::sync::Arc;

use fastrand::Rng;
use net::{Kernel, Network};
use serde::{Deserialize, Serialize};

use crate::evaluator::Evaluator;
use crate::neural::{Cache, Neural};
use crate::playout::Playouts;
use crate::{Level, Question};

/// Where a network sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// What the levels are calibrated with. While it is empty, simulated games stand in.
    Own,
    /// A network that the player brought, for everything but the levels below Hard.
    Guest,
}

/// Each list has an evaluator for each thread.
pub struct Panel {
    own: Vec<Box<dyn Evaluator>>,
    guest: Vec<Box<dyn Evaluator>>,
    rng: Rng,
}

impl Panel {
    pub fn new(threads: usize, mut rng: Rng) -> Self {
        let playouts = |_| Box::new(Playouts::new(rng.u64(..))) as Box<dyn Evaluator>;
        Self { own: (0..threads.max(1)).map(playouts).collect(), guest: Vec::new(), rng }
    }

    pub fn seat(&mut self, seat: Seat, network: &Arc<Network>, kernel: Kernel) {
        let cache = Arc::new(Cache::default());
        let neural = |_| {
            let neural = Neural::new(network.clone(), kernel, cache.clone(), self.rng.u64(..));
            Box::new(neural) as Box<dyn Evaluator>
        };
        let evaluators = (0..self.own.len()).map(neural).collect();
        *if seat == Seat::Own { &mut self.own } else { &mut self.guest } = evaluators;
    }

    pub fn seat_for(&self, question: &Question) -> Seat {
        let is_below_hard = matches!(question, Question::Move(r) if r.level != Level::HARD);
        if is_below_hard || self.guest.is_empty() { Seat::Own } else { Seat::Guest }
    }

    pub fn evaluators(&mut self, seat: Seat) -> &mut [Box<dyn Evaluator>] {
        if seat == Seat::Guest && !self.guest.is_empty() { &mut self.guest } else { &mut self.own }
    }
}
