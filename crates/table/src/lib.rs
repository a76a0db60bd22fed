//! What the site knows and says, without a browser.
//!
//! A tap becomes an [`Action`], a [`Table`] applies it, and the page draws the result. When the
//! table has a [`query`](Table::query), the page sends it to the engine, and the answer comes back
//! as one more action.
//!
//! ```
//! use rules::{Point, Size};
//! use table::{Action, Setup, Table};
//!
//! let mut table = Table::new("first".into(), 0.0, Setup::default());
//! table.apply(Action::Place(Point::parse("E5", Size::NINE).unwrap()));
//! assert!(table.is_thinking());
//! assert_eq!(table::narration::announcement(&table), "Black played E5.");
//! ```

mod advice;
pub mod commentary;
pub mod export;
pub mod guide;
mod language;
pub mod lesson;
pub mod library;
pub mod narration;
mod phase;
mod picture;
mod settings;
mod setup;
pub mod spoken;
pub mod stored;
mod streak;
pub mod study;
mod table;
pub mod typed;
pub mod words;

pub use advice::{Advice, Aids};
pub use language::Language;
pub use phase::{Outcome, Phase};
pub use picture::{Marks, Picture};
pub use settings::{SecondTap, Settings, Theme};
pub use setup::{BadLink, Choices, Opponent, Setup};
pub use streak::Streak;
pub use table::{Action, Notice, Pointer, Table};
