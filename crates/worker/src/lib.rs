//! The engine behind a message enum. The page sends a [`Request`] and hears a [`Reply`].
//!
//! [`Service`] is all that a worker does, with no browser in it. `main.rs` connects it to one.

mod gpu;
mod messages;
mod pool;
mod service;

pub use engine::{
    Analysis, AnalysisRequest, Answer, Budget, Level, MoveRequest, Ownership, Question, Rank,
    RankEstimate, Status, review, solver,
};
pub use gpu::{MOST_BOARDS, difference};
pub use messages::{
    LARGEST_NETWORK, NetworkFault, Query, Reply, Report, Request, Setup, decode, encode,
};
pub use service::{Service, kernel_for};
