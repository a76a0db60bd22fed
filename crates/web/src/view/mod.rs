//! Draws the app's view. Each function turns a view model into elements, and Leptos's renderer patches
//! the page with what has changed.

mod bar;
mod dialog;
mod editor;
mod fields;
mod graph;
mod icons;
mod layout;
mod learn;
mod lesson;
mod library;
mod moves;
mod page;
mod play;
mod problem;
mod progress;
mod stage;
mod study;
mod tree;
mod widgets;

pub use page::Page;
