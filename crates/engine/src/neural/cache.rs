//! A cache of network evaluations, for transpositions.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;

use rules::{Color, Game, PointSet};

use crate::evaluator::Evaluation;

/// An entry takes about 2 KB on 19 x 19, and 4.4 KB at most.
const SLOTS: usize = if cfg!(target_arch = "wasm32") { 1 << 11 } else { 1 << 13 };

/// The threads that run one network share a cache. A new entry replaces whatever had its slot.
pub struct Cache {
    slots: Vec<Mutex<Option<(u64, Evaluation)>>>,
}

impl Default for Cache {
    fn default() -> Self {
        Self { slots: (0..SLOTS).map(|_| Mutex::default()).collect() }
    }
}

impl Cache {
    /// Hashes all that matters to the rules. The move history, which the network also sees, is left
    /// out.
    pub fn key(game: &Game, to_move: Color, legal: PointSet) -> u64 {
        let mut hasher = DefaultHasher::new();
        (game.board().hash(), game.size().lines(), to_move.letter(), legal).hash(&mut hasher);
        (game.white_bonus().to_bits(), game.passes().min(2), game.rules().scoring)
            .hash(&mut hasher);
        hasher.finish()
    }

    pub fn get(&self, key: u64) -> Option<Evaluation> {
        let slot = self.slots[key as usize % SLOTS].lock().ok()?;
        slot.as_ref().filter(|(held, _)| *held == key).map(|(_, evaluation)| evaluation.clone())
    }

    pub fn put(&self, key: u64, evaluation: &Evaluation) {
        if let Ok(mut slot) = self.slots[key as usize % SLOTS].lock() {
            *slot = Some((key, evaluation.clone()));
        }
    }
}
