//! Plays many games at once for `training/label.py`, which runs the networks.
//!
//! For each move it writes an input row for every game to standard output, and reads an output row
//! for every game from standard input. The first rows are the ones that the teacher labels.

mod evaluate;
mod people;
mod records;
mod rows;
mod self_play;
mod shapes;
mod start;
mod style;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use engine::neural::Features;
use fastrand::Rng;
use rayon::prelude::*;
use records::Record;
use rules::Size;
use self_play::SelfPlay;

/// The games are in this many parts, and for each move a random part is labelled.
const PARTS: usize = 4;
/// Games that share a thread and a cache of ladders.
const GROUP: usize = 8;

#[derive(Parser)]
struct Options {
    #[arg(long)]
    size: Size,
    /// The positions to label for each move, rounded up to a multiple of 8
    #[arg(long, default_value_t = GROUP)]
    batch: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// People's games to start from, as JSON lines in gzip
    #[arg(long)]
    records: Option<PathBuf>,
    /// Play no games, but run this network on batches of input rows
    #[arg(long, value_name = "NETWORK")]
    evaluate: Option<PathBuf>,
    /// Play no games, but describe the records' moves by this network, in files of the current folder
    #[arg(long, value_name = "NETWORK")]
    describe: Option<PathBuf>,
}

struct Group {
    games: Vec<SelfPlay>,
    features: Features,
    rng: Rng,
}

impl Group {
    fn new(size: Size, records: &[Record], mut rng: Rng) -> Self {
        let games = (0..GROUP).map(|_| SelfPlay::new(size, records, &mut rng)).collect();
        Self { games, features: Features::default(), rng }
    }

    fn inputs(&mut self, is_labelled: bool) -> Vec<u8> {
        let Self { games, features, rng } = self;
        let variant = |game: &SelfPlay| is_labelled.then_some(game.variant);
        games
            .iter()
            .flat_map(|game| rows::input(&game.game, variant(game), features, rng))
            .collect()
    }

    fn play(&mut self, outputs: &[u8], records: &[Record]) {
        for (game, row) in self.games.iter_mut().zip(outputs.chunks(outputs.len() / GROUP)) {
            if !game.play_move(&rows::output(&game.game, row), &mut self.rng) {
                *game = SelfPlay::new(game.game.size(), records, &mut self.rng);
            }
        }
    }
}

fn main() -> anyhow::Result<()> {
    let Options { size, batch, seed, records, evaluate, describe } = Options::parse();
    if let Some(path) = evaluate {
        return evaluate::serve(&path, size, batch).with_context(|| path.display().to_string());
    }
    let mut records = match records {
        Some(path) => records::read(&path, size).with_context(|| path.display().to_string())?,
        None => Vec::new(),
    };
    if let Some(network) = describe {
        return people::describe(&records, &network, ".".as_ref());
    }
    records.retain(|record| !record.is_held_out());
    let (mut rng, labelled) = (Rng::with_seed(seed), batch.div_ceil(GROUP));
    let mut groups: Vec<_> =
        (0..PARTS * labelled).map(|_| Group::new(size, &records, rng.fork())).collect();
    let group_bytes = GROUP * rows::output_bytes(size);
    let mut outputs = vec![0; groups.len() * group_bytes];
    loop {
        groups.rotate_left(labelled * rng.usize(..PARTS));
        let inputs = groups.par_iter_mut().enumerate().map(|(at, all)| all.inputs(at < labelled));
        io::stdout().write_all(&inputs.collect::<Vec<_>>().concat())?;
        io::stdout().flush()?;
        if !rows::read(&mut outputs)? {
            return Ok(());
        }
        let answered = groups.par_iter_mut().zip(outputs.par_chunks(group_bytes));
        answered.for_each(|(group, outputs)| group.play(outputs, &records));
    }
}
