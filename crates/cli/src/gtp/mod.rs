//! `hoshi gtp`: the Go Text Protocol, version 2. Only replies go to standard output.

mod analysis;
mod arguments;
mod commands;
mod flags;
mod gogui;
mod inbox;
mod line;
mod raw_network;
mod records;
mod rule_sets;
mod session;
mod time;

use std::io::{BufRead, BufReader, Write};

use commands::Response;
pub use flags::Options;
use inbox::Inbox;
use session::Session;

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
