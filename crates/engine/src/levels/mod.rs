//! All that a level does. It weakens the choice of a move, and nothing else.
//!
//! `features.rs` describes a move, `skill.rs` holds how much a person of each rank cares for each
//! feature, and `choice.rs` plays by that. `estimate.rs` goes the other way, from moves to a rank.

mod ataris;
mod choice;
mod estimate;
mod features;
mod fitted;
pub mod fitting;
mod ladder;
mod level;
mod rank;
mod skill;
mod weights;

pub(crate) use choice::weakened_move;
pub(crate) use estimate::estimate_ranks;
pub use level::{Level, UnknownLevel};
pub use rank::{Rank, RankEstimate};
pub(crate) use skill::Skill;
