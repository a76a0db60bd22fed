//! The former names of public items, which keep outside programs compiling.

use std::sync::Arc;

use fastrand::Rng;
use net::{Kernel, Network};
use rules::{Color, Game, Move};

use crate::neural::{Inference, NetOutput};
use crate::{Batch, Engine, Evaluation, Level, NetworkSlot, playout_move, playout_winrate};

#[deprecated(note = "renamed to `Inference`")]
pub type Reader = Inference;

#[deprecated(note = "renamed to `NetOutput`")]
pub type Reading = NetOutput;

#[deprecated(note = "renamed to `playout_winrate`")]
pub fn simulate_games(game: &Game, count: u32, seed: u64) -> f32 {
    playout_winrate(game, count, seed)
}

#[deprecated(note = "renamed to `playout_move`")]
pub fn simulated_move(game: &Game, to_move: Color, rng: &mut Rng) -> Move {
    playout_move(game, to_move, rng)
}

impl Engine {
    #[deprecated(note = "renamed to `set_network`")]
    pub fn seat(&mut self, slot: NetworkSlot, network: &Arc<Network>, kernel: Kernel) {
        self.set_network(slot, network, kernel);
    }

    #[deprecated(note = "renamed to `take_batch`")]
    pub fn lend(&mut self) -> Option<Batch> {
        self.take_batch()
    }

    #[deprecated(note = "renamed to `submit_batch`")]
    pub fn collect(&mut self, batch: &Batch, evaluations: Vec<Evaluation>) {
        self.submit_batch(batch, evaluations);
    }
}

impl Inference {
    #[deprecated(note = "renamed to `run`")]
    pub fn read(&mut self) -> Vec<NetOutput> {
        self.run()
    }
}

impl Level {
    #[deprecated(note = "renamed to `number`")]
    pub fn rung(self) -> u8 {
        self.number()
    }
}
