//! The command-line flags of `hoshi gtp`.

use std::path::PathBuf;
use std::time::Duration;

use engine::Level;
use rules::Rules;

use crate::{options, records};

#[derive(clap::Args)]
pub struct Options {
    /// easy, medium, hard, a rank from 30k to 5d, or a number from 1 (easy) to 12 (hard)
    #[arg(long, default_value = "hard")]
    pub(super) level: Level,
    /// Hard's thinking time for a move [default: 3, or what a GTP clock allows]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    pub(super) time: Option<Duration>,
    /// Search exactly this many visits a move, and ignore all clocks. A level below Hard may use fewer
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) visits: Option<u32>,
    /// Search threads
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads())]
    pub(super) threads: usize,
    /// With one thread and --visits, the same seed repeats a game exactly [default: random]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// A network in KataGo's format, for Hard, analysis and dead stones
    #[arg(long, value_name = "FILE")]
    pub(super) network: Option<PathBuf>,
    /// chinese, japanese, korean, aga, new-zealand or tromp-taylor
    #[arg(long, default_value = "chinese")]
    pub(super) rules: Rules,
    /// The reply to `name`, for a client that goes by it
    #[arg(long, default_value = "Hoshi", value_parser = one_line)]
    pub(super) name: String,
    /// The reply to `version`
    #[arg(long, value_name = "VERSION", default_value = env!("CARGO_PKG_VERSION"), value_parser = one_line)]
    pub(super) gtp_version: String,
    #[command(flatten)]
    pub(super) reader: records::Reader,
}

/// A line break would end the reply early.
fn one_line(text: &str) -> Result<String, &'static str> {
    if text.contains(char::is_control) { Err("expected one line of text") } else { Ok(text.into()) }
}
