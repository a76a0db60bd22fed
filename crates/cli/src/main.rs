//! The `hoshi` command.

use std::process::ExitCode;

use clap::{Parser, Subcommand};
#[cfg(feature = "serve")]
use hoshi::serve;
use hoshi::{bench, gtp, matches, review};

#[derive(Parser)]
#[command(name = "hoshi", version, about, after_long_help = include_str!("../../../network/NOTICE"))]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    #[cfg(feature = "serve")]
    Serve(serve::Options),
    /// Speak the Go Text Protocol on standard input and output
    Gtp(gtp::Options),
    /// Play two GTP engines against each other
    Match(matches::Options),
    /// Find and explain the costliest moves in SGF files
    Review(review::Options),
    /// Measure the engine's speed
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        #[cfg(feature = "serve")]
        Command::Serve(options) => serve::run(&options),
        Command::Gtp(options) => gtp::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Bench(options) => bench::run(&options),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // Whoever read our output has left, as `head` does.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|e| e.kind() == std::io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("hoshi: {error:#}");
    ExitCode::FAILURE
}
