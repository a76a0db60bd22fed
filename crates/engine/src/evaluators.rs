//! The engine's evaluators, and the choice of a network for each question.

use std::sync::Arc;

use fastrand::Rng;
use net::{Kernel, Network};

use crate::evaluator::{Evaluator, NetworkSlot};
use crate::neural::{Cache, Neural};
use crate::playout::PlayoutEvaluator;
use crate::solver::Net;
use crate::{Level, Question};

pub struct Evaluators {
    /// One for each thread. They stand in for a network that is missing.
    playouts: Vec<PlayoutEvaluator>,
    /// Each slot has one for each thread, or none if it is empty.
    networks: [Vec<Neural>; 2],
    /// Hoshi's own network, for the solver.
    pub own: Option<Net>,
    rng: Rng,
}

impl Evaluators {
    pub fn new(threads: usize, mut rng: Rng) -> Self {
        let playouts = (0..threads.max(1)).map(|_| PlayoutEvaluator::new(rng.u64(..))).collect();
        Self { playouts, networks: Default::default(), own: None, rng }
    }

    pub fn set_network(&mut self, slot: NetworkSlot, network: &Arc<Network>, kernel: Kernel) {
        if slot == NetworkSlot::Own {
            self.own = Some((network.clone(), kernel));
        }
        let cache = Arc::new(Cache::default());
        let neural = |_| Neural::new(network.clone(), kernel, cache.clone(), self.rng.u64(..));
        self.networks[slot as usize] = self.playouts.iter().map(neural).collect();
    }

    fn has(&self, slot: NetworkSlot) -> bool {
        !self.networks[slot as usize].is_empty()
    }

    pub fn neural(&mut self, slot: NetworkSlot) -> Option<&mut Neural> {
        self.networks[slot as usize].first_mut()
    }

    pub fn slot_for(&self, question: &Question) -> NetworkSlot {
        match question {
            Question::Move(request) if request.level != Level::HARD => NetworkSlot::Own,
            Question::Solve(_) | Question::Reply(_) | Question::Ranks => NetworkSlot::Own,
            _ if self.has(NetworkSlot::Guest) => NetworkSlot::Guest,
            _ => NetworkSlot::Own,
        }
    }

    /// An evaluator for each thread.
    pub fn in_slot(&mut self, slot: NetworkSlot) -> Vec<&mut dyn Evaluator> {
        let slot = if self.has(slot) { slot } else { NetworkSlot::Own };
        match &mut self.networks[slot as usize][..] {
            [] => self.playouts.iter_mut().map(|each| each as _).collect(),
            networks => networks.iter_mut().map(|each| each as _).collect(),
        }
    }
}
