//! `hoshi rank`: both players' ranks, from their moves alone.

use std::path::{Path, PathBuf};

use engine::{Answer, Engine, Question, RankEstimate};
use rules::{ByColor, Color};
use serde_json::json;

use crate::{networks, records};

#[derive(clap::Args)]
pub struct Options {
    /// SGF, GIB, NGF or UGF files, or archives of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print each game's ranks as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: records::Reader,
}

type Ranks = ByColor<Option<RankEstimate>>;

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut engine = networks::engine(1, 0, None);
    records::for_each_file(&options.files, "read", |path| {
        let opened = options.reader.read(path)?;
        if let Some(fault) = &opened.fault {
            eprintln!("hoshi: {}: {fault}; going by what could be read", path.display());
        }
        let line = if options.json { as_json } else { in_words };
        let games = opened.games.iter().zip(1..);
        Ok(games.map(|(tree, number)| line(path, number, ranks(tree, &mut engine))).collect())
    })
}

pub(crate) fn ranks(tree: &sgf::Tree, engine: &mut Engine) -> Ranks {
    match engine.answer(&tree.replay(tree.end()).game, Question::Ranks) {
        Answer::Ranks(ranks) => ranks,
        _ => unreachable!("ranks were asked for"),
    }
}

fn as_json(path: &Path, number: usize, ranks: Ranks) -> String {
    let mut line = json!({ "file": path.to_string_lossy(), "game": number });
    for color in Color::BOTH {
        let (name, estimate) = (color.name(), ranks[color]);
        line[format!("{name}_rank")] = json!(estimate.map(|own| own.rank().to_string()));
        line[format!("{name}_range")] =
            json!(estimate.map(|own| own.range().map(|rank| rank.to_string())));
    }
    format!("{line}\n")
}

fn in_words(path: &Path, number: usize, ranks: Ranks) -> String {
    let [black, white] = Color::BOTH.map(|color| match ranks[color] {
        Some(estimate) => {
            let [low, high] = estimate.range();
            format!("about {} ({low} to {high})", estimate.rank())
        }
        None => "unknown (it takes five moves on 9 x 9 or larger)".into(),
    });
    format!("{}, game {number}: Black {black}, White {white}\n", path.display())
}
