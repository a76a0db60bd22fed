//! `hoshi review`: the site's review, for files.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use engine::review::{Mistake, Review};
use engine::{Engine, Rank};
use indicatif::{ProgressBar, ProgressStyle};
use rules::{ByColor, Color, Move, Size};
use serde_json::{Value, json};
use sgf::{ROOT, Tree};
use text::review as words;

use crate::{networks, options, rank, records};

/// Each position of a review copies the game so far.
const MOST_MOVES: usize = 5000;
const PROGRESS_STEPS: f32 = 1000.0;

/// Each side's likely ranks.
type Ranges = ByColor<Option<[Rank; 2]>>;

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
    /// Find only this side's mistakes, and address the summary to it [default: both]
    #[arg(long, value_name = "COLOR", value_parser = |text: &str| Color::parse(text).ok_or("it is black or white"))]
    player: Option<Color>,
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
    records::for_each_file(&options.files, "reviewed", |path| {
        // Seeded anew, so that a file's review does not depend on the files before it.
        review_file(path, &mut networks::engine(options.threads, 0, network.as_ref()), options)
    })
}

/// Returns what to print.
fn review_file(path: &Path, engine: &mut Engine, options: &Options) -> anyhow::Result<String> {
    let mut opened = options.reader.read(path)?;
    if let Some(fault) = &opened.fault {
        eprintln!("hoshi: {}: {fault}; reviewing what could be read", path.display());
    }
    let mut reviews = Vec::new();
    for tree in &mut opened.games {
        let review = review_game(tree, path, engine, options)?;
        text::annotate(tree, &tree.line(ROOT), &review);
        let end = tree.end();
        let ranks = text::write_ranks(rank::ranks(tree, engine));
        tree[end].set(text::RANKS_PROPERTY, &ranks);
        reviews.push((review, text::read_ranks(&tree[end])));
    }
    let saved = save(path, options.out.as_deref(), &opened.write())?;
    let report = |((review, ranks), number): (&(Review, Ranges), usize)| {
        if options.json {
            let mut game = as_json(review);
            game["file"] = path.to_string_lossy().into();
            game["output"] = saved.to_string_lossy().into();
            game["game"] = number.into();
            for color in Color::BOTH {
                game[format!("{}_range", color.name())] =
                    json!(ranks[color].map(|range| range.map(|rank| rank.to_string())));
            }
            return format!("{game}\n");
        }
        let lines = in_words(review).into_iter().chain(words::ranks(*ranks, review.player()));
        let lines: String = lines.map(|line| format!("  {line}\n")).collect();
        format!("{}, game {number}, saved as {}\n{lines}", path.display(), saved.display())
    };
    Ok(reviews.iter().zip(1..).map(report).collect())
}

fn review_game(
    tree: &Tree,
    path: &Path,
    engine: &mut Engine,
    options: &Options,
) -> anyhow::Result<Review> {
    let game = tree.replay(tree.end()).game;
    ensure!(game.turns().len() <= MOST_MOVES, "a game has more than {MOST_MOVES} moves");
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(PROGRESS_STEPS as u64)
        .with_style(style)
        .with_message(path.display().to_string());
    let sides = ByColor::from_fn(|color| options.player.is_none_or(|player| player == color));
    let mut review = Review::of_game(game, sides, options.visits).with_checks();
    while let Some((game, question)) = review.question() {
        review.take_answer(engine.answer(&game, question));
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

fn summary(review: &Review) -> Vec<String> {
    words::story(review).into_iter().map(|(text, _)| text).collect()
}

fn in_words(review: &Review) -> Vec<String> {
    let (size, mistakes) = (review.game().size(), review.mistakes());
    let line = |mistake: &Mistake| {
        let text = format!(
            "{}. {}",
            words::mistake_headline(mistake, size),
            words::explanation(mistake, size)
        );
        [text].into_iter().chain(words::repeats(mistake)).collect::<Vec<_>>().join(" ")
    };
    let none = mistakes.is_empty().then(|| text::say!("no-mistakes"));
    mistakes.iter().map(line).chain(none).chain(summary(review)).collect()
}

fn rounded(value: f32, parts: f64) -> f64 {
    (f64::from(value) * parts).round() / parts
}

fn as_json(review: &Review) -> Value {
    let (game, story) = (review.game(), review.story());
    let all = |values: Vec<f32>, parts| {
        values.into_iter().map(|value| rounded(value, parts)).collect::<Vec<_>>()
    };
    let grade = |turn| {
        review.grade(turn).map(
            |(grade, loss)| json!({ "grade": grade.name(), "points_lost": rounded(loss, 10.0) }),
        )
    };
    let number = |turn: Option<usize>| turn.map(|turn| turn + 1);
    json!({
        "black_leads": all(review.leads(), 10.0),
        "black_chances": all(review.chances(), 1000.0),
        "grades": (0..game.turns().len()).map(grade).collect::<Vec<_>>(),
        "mistakes": review.mistakes().iter().map(|one| mistake_as_json(one, game.size())).collect::<Vec<_>>(),
        "summary": summary(review),
        "turning_point": number(story.as_ref().and_then(|story| story.turning_point)),
        "best_move": number(story.and_then(|story| story.best_found)),
    })
}

fn mistake_as_json(mistake: &Mistake, size: Size) -> Value {
    let names = |moves: &[Move]| moves.iter().map(|play| play.name(size)).collect::<Vec<_>>();
    let facts = mistake.reason.map(|reason| reason.facts());
    let marked = facts.iter().flat_map(|facts| facts.marked).map(|point| point.name(size));
    json!({
        "move": mistake.turn + 1,
        "color": mistake.color.name(),
        "played": mistake.played.name(size),
        "points_lost": rounded(mistake.loss, 10.0),
        "better": names(&mistake.better),
        "punishment": names(&mistake.punishment_line),
        "reason": facts.map(|_| words::explanation(mistake, size)),
        "kind": facts.map(|facts| facts.name),
        "marked": marked.collect::<Vec<_>>(),
        "repeats": mistake.repeats.iter().map(|turn| turn + 1).collect::<Vec<_>>(),
    })
}
