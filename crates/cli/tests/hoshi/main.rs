//! The binary, run as its users run it.

mod analysis;
mod gnugo;
mod gtp;
mod katago;
mod matches;
mod networks;
mod program;
mod records;
#[cfg(feature = "serve")]
mod serve;
