//! The subcommands of `hoshi`. This is a library only so that the fuzzer can reach GTP.

pub mod analysis;
pub mod bench;
#[cfg(feature = "serve")]
pub mod export;
pub mod gtp;
mod katago_rules;
pub mod matches;
pub mod mine;
mod networks;
mod options;
pub mod rank;
mod records;
pub mod review;
#[cfg(feature = "serve")]
pub mod serve;
mod signature;
pub mod solve;
mod win_rate;
