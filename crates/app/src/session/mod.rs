//! The game that is being played: its players, its phase and the help that was asked for.

mod advice;
mod game_session;
mod outlook;
mod phase;
mod record;
mod setup;
mod terms;

pub use advice::{Advice, Aids};
pub use game_session::{Action, GameSession, Notice, PlayOut};
pub(crate) use outlook::Outlook;
pub use phase::{Outcome, Phase};
pub use record::{player_names, record_of};
pub use setup::{BadLink, Choices, Opponent, Setup};
pub use terms::Terms;
