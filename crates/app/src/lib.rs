//! The whole site without a browser.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s, and [`App::view`] says what to draw.
//! The `web` crate runs the effects in a browser, and `tests/app/browser.rs` runs them in memory.
//!
//! Start reading at `app.rs`. Each screen is a folder of `screens/`, and `context.rs` holds what the
//! screens share.

mod app;
pub mod board;
mod board_input;
mod context;
mod course;
mod current_game;
pub mod dialog;
mod effect;
mod encodings;
mod engine_client;
mod event;
mod files;
mod gesture;
pub mod glossary;
mod guest_network;
mod history;
mod i18n;
mod input;
pub mod logbook;
mod opening;
mod picked_file;
mod route;
pub mod screens;
pub mod session;
mod settings;
mod share;
pub mod storage;
mod streak;
mod tab;
mod term;
mod timekeeper;
mod toast;
mod transfer;
mod view;
pub mod widgets;

pub use app::{App, Startup};
pub use context::Device;
pub use effect::{Asset, Effect, Timer};
pub use event::Event;
pub use gesture::{Press, Target};
pub use input::{Direction, Input, ShareFormat};
pub use picked_file::{PickedFile, UnpackedFile};
pub use route::{ProblemRoute, Route, Section, Start};
pub use settings::{Setting, Settings, Theme};
pub use view::{ToastView, View};
