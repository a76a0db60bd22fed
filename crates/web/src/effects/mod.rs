//! The browser's side of each `app::Effect`.

mod database;
pub mod files;
mod handles;
pub mod history;
mod run;
pub mod sound;
mod worker;

pub use run::Effects;
