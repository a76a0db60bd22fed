//! `hoshi solve`: life and death, for files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use engine::solver::{Solution, SolveRequest};
use engine::{Answer, Budget, Question};
use problems::Exercise;
use rules::{Game, Move};
use serde_json::json;

use crate::{networks, options, records};

#[derive(clap::Args)]
pub struct Options {
    /// SGF files. The first position of each is solved for the side to move
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The most time for each file
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = options::seconds)]
    time: Duration,
    /// Print each answer as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: records::Reader,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut failures = 0;
    for path in &options.files {
        match solve_file(path, options) {
            Ok((game, solution)) => {
                let report = if options.json { as_json } else { as_text };
                writeln!(std::io::stdout(), "{}", report(path, &game, &solution))?;
            }
            Err(error) => {
                eprintln!("hoshi: {}: {error:#}", path.display());
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} files could not be solved", options.files.len());
    Ok(())
}

fn solve_file(
    path: &Path,
    &Options { time, reader, .. }: &Options,
) -> anyhow::Result<(Game, Solution)> {
    let opened = reader.read(path)?;
    if let Some(fault) = &opened.fault {
        eprintln!("hoshi: {}: {fault}; solving what could be read", path.display());
    }
    if opened.games.len() > 1 {
        eprintln!("hoshi: {}: solving the first of {} games", path.display(), opened.games.len());
    }
    let tree = opened.games.into_iter().next().context("the file holds no game")?;
    let Exercise { game, aim, .. } = Exercise::read(tree);
    ensure!(!game.board().occupied().is_empty(), "the first position has no stones");
    let problem = aim.map(|(problem, _)| problem);
    let request = SolveRequest { color: game.to_move(), budget: Budget::Time(time), problem };
    match networks::engine(1, 0, None).answer(&game, Question::Solve(request)) {
        Answer::Solution(Some(solution)) => Ok((game, *solution)),
        _ => anyhow::bail!("no stones are enclosed or short of liberties in the first position"),
    }
}

fn names(game: &Game, moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|play| play.name(game.size())).collect()
}

fn as_json(path: &Path, game: &Game, solution: &Solution) -> String {
    let line = json!({
        "file": path.to_string_lossy(),
        "verdict": solution.verdict.name(),
        "proved": solution.proved,
        "moves": names(game, solution.moves.iter().copied().map(Move::Place)),
        "to_move": game.to_move().letter(),
        "target": names(game, solution.problem.target.into_iter().map(Move::Place)),
        "main_line": names(game, solution.main_line.iter().copied()),
        "other_side_first": solution.other_side_first.map(|verdict| verdict.name()),
    });
    line.to_string()
}

fn as_text(path: &Path, game: &Game, solution: &Solution) -> String {
    let group = names(game, solution.problem.target.first().map(Move::Place)).concat();
    let certainty = if solution.proved { "proved" } else { "likely, not proved" };
    let (mover, verdict) = (game.to_move(), solution.verdict.name());
    let mut text = format!(
        "{}: with {} to move, the group at {group} is {verdict} ({certainty})",
        path.display(),
        mover.name()
    );
    if let Some(other) = solution.other_side_first {
        text += &format!("\n  with {} to move: {}", (!mover).name(), other.name());
    }
    if !solution.moves.is_empty() {
        let moves = names(game, solution.moves.iter().copied().map(Move::Place)).join(" ");
        let line = names(game, solution.main_line.iter().copied()).join(" ");
        text += &format!("\n  first moves: {moves}\n  main line: {line}");
    }
    text
}
