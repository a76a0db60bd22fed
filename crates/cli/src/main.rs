//! The `hoshi` command.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use hoshi::{analysis, bench, gtp, matches, mine, rank, review, solve};
#[cfg(feature = "serve")]
use hoshi::{export, serve};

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
    /// Write the site as files, for a static host
    #[cfg(feature = "serve")]
    Export(export::Options),
    /// Speak the Go Text Protocol on standard input and output
    Gtp(gtp::Options),
    /// Speak KataGo's JSON analysis protocol, as KaTrain does
    Analysis(analysis::Options),
    /// Play two GTP engines against each other
    Match(matches::Options),
    /// Find and explain the costliest moves in game records
    Review(review::Options),
    /// Estimate the players' ranks from the moves of game records
    Rank(rank::Options),
    /// Solve life-and-death problems in SGF files
    Solve(solve::Options),
    /// Mine Hoshi's own games for problems, and write them as SGF
    Problems(mine::Options),
    /// Measure the engine's speed, and print a signature of its play with its own network
    Bench(bench::Options),
    /// Print the completions for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Manual,
}

fn completions(shell: Shell) -> io::Result<()> {
    // The generator panics if its output fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "hoshi", &mut script);
    io::stdout().write_all(&script)
}

/// One page, with a section for each command.
fn manual() -> io::Result<()> {
    let (mut hoshi, out) = (Arguments::command().disable_help_subcommand(true), &mut io::stdout());
    hoshi.build();
    let page = clap_mangen::Man::new(hoshi.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    for command in hoshi.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(command.clone()).render_options_section(&mut options)?;
        let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
        let heading = format!(".SH \"HOSHI {}\"\n{about}.", name.to_uppercase());
        out.write_all(
            String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).as_bytes(),
        )?;
    }
    page.render_version_section(out)
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        #[cfg(feature = "serve")]
        Command::Serve(options) => serve::run(&options),
        #[cfg(feature = "serve")]
        Command::Export(options) => export::run(&options),
        Command::Completions { shell } => completions(shell).map_err(Into::into),
        Command::Manual => manual().map_err(Into::into),
        Command::Gtp(options) => gtp::run(&options),
        Command::Analysis(options) => analysis::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Rank(options) => rank::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Problems(options) => mine::run(&options),
        Command::Bench(options) => bench::run(&options),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // Whoever read our output has left, as `head` does.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("hoshi: {error:#}");
    ExitCode::FAILURE
}
