//! What the player has made, and how it gets into IndexedDB and back.
//!
//! Start reading at `store.rs`. `database.rs` is the protocol between it and the browser.

pub mod annotations;
pub mod archive;
mod connection;
pub mod database;
mod edit;
pub mod format;
mod store;

pub(crate) use connection::Problem;
pub(crate) use edit::{Edit, Journal, hash};
pub(crate) use store::Store;
