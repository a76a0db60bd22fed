//! The app's tests. They are one binary, so that an edit is linked once.
//!
//! Most drive the whole site in `browser.rs`, by the labels that a player sees. Wording a message that
//! is missing, or that lacks an argument, panics in any test.

mod analysis;
mod browser;
mod fake_engine;
mod indexed_db;
mod ledger;
mod player;

mod clocks;
mod course;
mod double_taps;
mod ending;
mod engine_faults;
mod formats;
mod lessons;
mod library;
mod navigation;
mod play;
mod practice;
mod problems;
mod rank;
mod review;
mod rule_sets;
mod session;
mod settings;
mod simulation;
mod storage;
mod study;
mod transfer;
