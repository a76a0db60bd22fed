//! Every word that Hoshi shows a player. The words are in `locales/`, one Fluent file a language,
//! and [`say!`] formats a message in the active language.

mod annotation;
pub mod catalogue;
pub mod commentary;
mod language;
pub mod review;

pub use annotation::{
    RANKS_PROPERTY, REVIEW_PROPERTY, add_comment, annotate, read_ranks, write_ranks, write_score,
};
pub use language::Language;
