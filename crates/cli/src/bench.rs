//! `hoshi bench`: the engine's speed from the empty board.

use std::io::Write;
use std::time::{Duration, Instant};

use engine::{Budget, Engine, Level, MoveRequest, Question, simulate_games};
use rules::{Color, Game, Size};

use crate::options;

#[derive(clap::Args)]
pub struct Options {
    /// How long each measurement runs
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    time: Duration,
    /// Threads for the search. Simulated games are always counted on one
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads())]
    threads: usize,
}

/// Repeats `work`, which does `count` things, and returns the things done a second.
fn rate(time: Duration, count: u32, mut work: impl FnMut(u64)) -> f64 {
    let (start, mut rounds) = (Instant::now(), 0);
    while start.elapsed() < time {
        work(rounds);
        rounds += 1;
    }
    (rounds * u64::from(count)) as f64 / start.elapsed().as_secs_f64()
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut out = std::io::stdout();
    for size in Size::USUAL {
        let game = Game::new(size);
        let games = rate(options.time, 100, |seed| {
            _ = std::hint::black_box(simulate_games(&game, 100, seed))
        });
        let request = MoveRequest::new(Color::Black, Level::Hard, Budget::Visits(2000));
        let visits = rate(options.time, 2000, |seed| {
            Engine::new(options.threads, seed).answer(&game, Question::Move(request));
        });
        let board = format!("{size}x{size}");
        writeln!(out, "{board:>5}: {games:6.0} simulated games/s, {visits:6.0} search visits/s")?;
    }
    Ok(())
}
