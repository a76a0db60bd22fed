//! The subcommands of `hoshi`. This is a library only so that the fuzzer can reach GTP.

pub mod bench;
pub mod gtp;
pub mod matches;
mod networks;
mod options;
mod records;
pub mod review;
#[cfg(feature = "serve")]
pub mod serve;
