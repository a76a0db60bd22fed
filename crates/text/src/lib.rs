//! Every word that Hoshi shows a player. The words are in `locales/`, one Fluent file a language,
//! and [`say!`] formats a message in the active language.

mod annotation;
pub mod catalogue;
pub mod commentary;
mod language;

pub use annotation::annotate;
pub use language::Language;
