//! The binary, run as its users run it.

mod gnugo;
mod gtp;
mod matches;
mod program;
#[cfg(feature = "serve")]
mod serve;
