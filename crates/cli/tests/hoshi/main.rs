//! The binary, run as its users run it.

mod analysis;
#[cfg(feature = "serve")]
mod export;
mod gnugo;
mod gtp;
mod help;
mod katago;
mod matches;
mod networks;
mod program;
mod records;
#[cfg(feature = "serve")]
mod serve;
