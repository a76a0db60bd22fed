//! `hoshi gtp`: the Go Text Protocol, version 2. Only replies go to standard output.

mod analysis;
mod arguments;
mod clock;
mod commands;
mod inbox;
mod line;
mod raw_network;
mod records;
mod session;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::time::Duration;

use commands::Response;
use engine::Level;
use inbox::Inbox;
use session::Session;

use crate::options;

#[derive(clap::Args)]
pub struct Options {
    /// easy, medium, hard, or a rung of the ladder from 1 (easy) to 12 (hard)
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
    /// A network in KataGo's format, for Hard, analysis and dead stones
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    serve(options, BufReader::new(std::io::stdin()), &mut std::io::stdout().lock())
}

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    options: &Options,
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let mut session = Session::new(options)?;
    let mut inbox = Inbox::new(input);
    while let Some(line) = inbox.take()? {
        if line.is_blank() {
            continue;
        }
        let id = line.id.as_deref().unwrap_or_default();
        match line.words.and_then(|words| commands::execute(&mut session, &words)) {
            Ok(Response::Text(reply)) => write!(output, "={id} {reply}\n\n")?,
            Ok(Response::Stream(stream)) => {
                writeln!(output, "={id}")?;
                stream.run(&mut session, &mut inbox, output)?;
                writeln!(output)?;
            }
            Err(failure) => write!(output, "?{id} {failure}\n\n")?,
        }
        output.flush()?;
        if session.has_quit {
            break;
        }
    }
    Ok(())
}
