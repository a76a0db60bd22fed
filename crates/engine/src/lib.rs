//! The computer player. Start reading at [`Engine`], then `job.rs`, then `search/`.
//!
//! ```
//! use engine::{Answer, Budget, Engine, Level, MoveRequest, Question};
//! use rules::{Color, Game, Size};
//!
//! let mut engine = Engine::new(1, 42);
//! let request = MoveRequest::new(Color::Black, Level::HARD, Budget::Visits(200));
//! let answer = engine.answer(&Game::new(Size::NINE), Question::Move(request));
//! assert!(matches!(answer, Answer::Move { resign: false, .. }));
//! ```

mod analysis;
mod benson;
mod budget;
mod dead_stones;
mod deadline;
mod deprecated;
mod endgame;
mod engine;
mod evaluator;
mod evaluators;
mod job;
mod levels;
pub mod neural;
mod opponent;
mod ownership;
mod playout;
mod question;
pub mod review;
mod rule_sets;
mod search;
pub mod solver;
mod tactics;

pub use analysis::{Analysis, Line};
pub use budget::Budget;
pub use engine::Engine;
pub use evaluator::{Batch, Evaluation, NetworkSlot};
#[doc(hidden)]
pub use levels::fitting;
pub use levels::{Level, Rank, RankEstimate, UnknownLevel};
pub use ownership::Ownership;
pub use playout::{playout_move, playout_winrate};
pub use question::{AnalysisRequest, Answer, MoveRequest, Question, Status};
pub use search::Candidate;

#[allow(deprecated)]
pub use deprecated::{simulate_games, simulated_move};
// A type alias would break `use engine::Seat::Own`, so this is a re-export.
#[deprecated(note = "renamed to `NetworkSlot`")]
pub use evaluator::NetworkSlot as Seat;
