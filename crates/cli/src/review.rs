//! `hoshi review`: the site's review, for files.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use engine::review::{Mistake, Review};
use engine::{Answer, Engine};
use indicatif::{ProgressBar, ProgressStyle};
use rules::{ByColor, Size};
use serde_json::{Value, json};
use sgf::{ROOT, Tree};
use text::commentary;

use crate::{networks, options, records};

/// Each position of a review copies the game so far.
const MOST_MOVES: usize = 5000;
const PROGRESS_STEPS: f32 = 1000.0;

#[derive(clap::Args)]
pub struct Options {
    /// SGF, GIB, NGF or UGF files, or archives of them. Each gets a NAME.reviewed.sgf, and no file is ever overwritten
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A network in KataGo's format [default: Hoshi's own]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// The visits for each position around a likely mistake. The others get an eighth
    #[arg(long, value_name = "N", default_value = "400", value_parser = clap::value_parser!(u32).range(1..))]
    visits: u32,
    /// The folder for the reviewed files [default: beside each input]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print each game's review as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: records::Reader,
    /// Search threads
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads())]
    threads: usize,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let network = options.network.as_deref().map(networks::read).transpose()?;
    let mut failures = 0;
    for path in &options.files {
        // Seeded anew, so that a file's review does not depend on the files before it.
        let mut engine = networks::engine(options.threads, 0, network.as_ref());
        match review_file(path, &mut engine, options) {
            Ok(report) => write!(std::io::stdout(), "{report}")?,
            Err(error) => {
                eprintln!("hoshi: {}: {error:#}", path.display());
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} files could not be reviewed", options.files.len());
    Ok(())
}

/// Returns what to print.
fn review_file(path: &Path, engine: &mut Engine, options: &Options) -> anyhow::Result<String> {
    let mut opened = options.reader.read(path)?;
    if let Some(fault) = &opened.fault {
        eprintln!("hoshi: {}: {fault}; reviewing what could be read", path.display());
    }
    let mut reviews = Vec::new();
    for tree in &mut opened.games {
        let review = review_game(tree, path, engine, options.visits)?;
        text::annotate(tree, &tree.line(ROOT), &review);
        reviews.push(review);
    }
    let saved = save(path, options.out.as_deref(), &opened.write())?;
    let report = |(review, number): (&Review, usize)| {
        let (size, mistakes) = (review.game().size(), review.mistakes());
        if options.json {
            let mistakes: Vec<_> = mistakes.iter().map(|mistake| as_json(mistake, size)).collect();
            let leads: Vec<_> = review.leads().into_iter().map(tenths).collect();
            let (file, saved) = (path.to_string_lossy(), saved.to_string_lossy());
            let game = json!({ "file": file, "game": number, "output": saved, "black_leads": leads, "mistakes": mistakes });
            return format!("{game}\n");
        }
        let lines = mistakes.iter().map(|mistake| {
            format!(
                "  {}. {}\n",
                commentary::mistake_headline(mistake, size),
                commentary::mistake_explanation(mistake, size)
            )
        });
        let lines = Some(lines.collect::<String>()).filter(|lines| !lines.is_empty());
        let lines = lines.unwrap_or_else(|| format!("  {}\n", text::say!("no-mistakes")));
        format!("{}, game {number}, saved as {}\n{lines}", path.display(), saved.display())
    };
    Ok(reviews.iter().zip(1..).map(report).collect())
}

fn review_game(
    tree: &Tree,
    path: &Path,
    engine: &mut Engine,
    visits: u32,
) -> anyhow::Result<Review> {
    let game = tree.replay(tree.end()).game;
    ensure!(game.turns().len() <= MOST_MOVES, "a game has more than {MOST_MOVES} moves");
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(PROGRESS_STEPS as u64)
        .with_style(style)
        .with_message(path.display().to_string());
    let mut review = Review::of_game(game, ByColor::from_fn(|_| true), visits);
    while let Some((game, question)) = review.question()
        && let Answer::Analysis(analysis) = engine.answer(&game, question)
    {
        review.take(analysis);
        bar.set_position((review.progress() * PROGRESS_STEPS) as u64);
    }
    bar.finish_and_clear();
    Ok(review)
}

/// Under the first name that is free.
fn save(input: &Path, folder: Option<&Path>, text: &str) -> anyhow::Result<PathBuf> {
    let beside = folder
        .map_or(input.to_owned(), |folder| folder.join(input.file_name().unwrap_or_default()));
    folder.map(std::fs::create_dir_all).transpose().context("cannot make the output folder")?;
    for copy in 1.. {
        let number = if copy == 1 { String::new() } else { format!("-{copy}") };
        let path = beside.with_extension(format!("reviewed{number}.sgf"));
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => {
                return written
                    .with_context(|| format!("cannot write {}", path.display()))
                    .map(|()| path);
            }
        }
    }
    unreachable!("some name is free")
}

fn tenths(points: f32) -> f64 {
    (f64::from(points) * 10.0).round() / 10.0
}

fn as_json(mistake: &Mistake, size: Size) -> Value {
    json!({
        "move": mistake.turn + 1,
        "color": mistake.color.name(),
        "played": mistake.played.name(size),
        "points_lost": tenths(mistake.loss),
        "better": mistake.better.iter().map(|play| play.name(size)).collect::<Vec<_>>(),
        "reason": mistake.reason.map(|_| commentary::mistake_explanation(mistake, size)),
    })
}
