//! The computer player. Start reading at [`Engine`], then `thought.rs`, then `search/`.
//!
//! ```
//! use engine::{Answer, Budget, Engine, Level, MoveRequest, Question};
//! use rules::{Color, Game, Size};
//!
//! let mut engine = Engine::new(1, 42);
//! let request = MoveRequest::new(Color::Black, Level::Hard, Budget::Visits(200));
//! let answer = engine.answer(&Game::new(Size::NINE), Question::Move(request));
//! assert!(matches!(answer, Answer::Move { resign: false, .. }));
//! ```

mod benson;
mod dead_stones;
mod engine;
mod evaluator;
mod level;
mod manners;
mod ownership;
mod playout;
mod question;
mod search;
mod tactics;
mod thought;

pub use engine::Engine;
pub use level::{Level, UnknownLevel};
pub use playout::simulate_games;
pub use question::{Answer, Budget, MoveRequest, Question, Status};
