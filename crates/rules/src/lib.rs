//! The rules of Go. A game has Chinese rules with positional superko, until it is given other [`Rules`].
//!
//! A [`Board`] knows stones, chains and liberties, and is built for speed. A [`Game`] adds the
//! history, and with it the one legality check that players, the engine and GTP all share.
//!
//! ```
//! use rules::{Color, Game, IllegalMove, Move, PointSet, Size};
//!
//! let mut game = Game::new(Size::NINE);
//! let center = Move::parse("E5", Size::NINE)?;
//! game.play(Color::Black, center)?;
//! assert_eq!(game.play(Color::White, center), Err(IllegalMove::Occupied { by: Color::Black }));
//!
//! // One stone surrounds the whole board.
//! assert_eq!(game.score(PointSet::EMPTY).to_string(), "B+73.5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod chain_counts;
mod clock;
mod color;
mod diagram;
mod game;
mod handicap;
mod moves;
mod point;
mod point_set;
mod record;
mod rule_set;
mod score;
mod seki;
mod size;
mod zobrist;

pub use board::{Board, Cell, Chain, Stones};
pub use clock::{Clock, Overtime, TimeControl};
pub use color::{ByColor, Color};
pub use diagram::{Diagram, InvalidDiagram};
pub use game::{Game, IllegalMove, Turn};
pub use handicap::{free_handicap_points, handicap_points, implied_handicap, star_points};
pub use moves::{InvalidVertex, Move};
pub use point::{Point, PointMap};
pub use point_set::PointSet;
pub use rule_set::{Compensation, KoRule, RuleSet, Rules, Scoring, UnknownRules};
pub use score::{Score, Tally, territory};
pub use size::{Size, UnsupportedSize};
