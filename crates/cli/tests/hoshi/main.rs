//! The binary, run as its users run it.

mod analysis;
#[cfg(feature = "serve")]
mod export;
mod gnugo;
mod gtp;
mod help;
mod json_analysis;
mod katago;
mod matches;
mod networks;
mod problems;
mod program;
mod records;
mod reports;
mod rule_sets;
#[cfg(feature = "serve")]
mod serve;
