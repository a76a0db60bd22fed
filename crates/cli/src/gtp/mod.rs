//! `hoshi gtp`: the Go Text Protocol, version 2. Only replies go to standard output.

mod arguments;
mod clock;
mod commands;
mod line;
mod session;

use std::io::Write;
use std::time::Duration;

use engine::Level;
use line::Line;
use session::Session;

use crate::options;

#[derive(clap::Args)]
pub struct Options {
    /// easy, medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
    /// Hard's thinking time for a move [default: 3, or what a GTP clock allows]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time: Option<Duration>,
    /// Search exactly this many visits a move, and ignore all clocks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// Search threads
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads())]
    threads: usize,
    /// With one thread and --visits, the same seed repeats a game exactly [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut session = Session::new(options);
    let (mut input, mut output) = (std::io::stdin().lock(), std::io::stdout().lock());
    while let Some(line) = Line::read(&mut input)? {
        let id = line.id.as_deref().unwrap_or_default();
        match line.words.and_then(|words| commands::execute(&mut session, &words)) {
            Ok(reply) => write!(output, "={id} {reply}\n\n")?,
            Err(failure) => write!(output, "?{id} {failure}\n\n")?,
        }
        output.flush()?;
        if session.has_quit {
            break;
        }
    }
    Ok(())
}
