//! What the page and a worker say to each other. Both come from one build, so this may change.

use engine::{Answer, Question};
use rules::Game;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A question with all that it depends on, so that a new worker can take it over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub game: Game,
    pub question: Question,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Replaces any earlier query. The answer carries the same `id`.
    Ask {
        id: u32,
        query: Box<Query>,
    },
    Stop,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker has loaded. Requests that were sent before this may be lost.
    Ready,
    /// A sign of life during a long search.
    Thinking,
    Answer {
        id: u32,
        answer: Answer,
    },
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message can be encoded")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
