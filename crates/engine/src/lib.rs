//! The computer player. Start reading at [`Engine`], then `thought.rs`, then `search/`.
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
mod choice;
mod dead_stones;
mod engine;
mod evaluator;
mod level;
mod manners;
pub mod neural;
mod ownership;
mod panel;
mod playout;
mod question;
pub mod review;
mod search;
mod tactics;
mod thought;

pub use analysis::{Analysis, Line};
pub use engine::Engine;
pub use evaluator::{Batch, Evaluation};
pub use level::{Level, UnknownLevel};
pub use ownership::Ownership;
pub use panel::Seat;
pub use playout::{simulate_games, simulated_move};
pub use question::{AnalysisRequest, Answer, Budget, MoveRequest, Question, Status};
pub use search::Candidate;
