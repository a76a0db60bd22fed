//! Describes people's moves for `training/ranks.py`, as rows of 32-bit floats.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;

use engine::fitting;
use engine::neural::Inference;
use fastrand::Rng;
use net::{Kernel, Network};
use rayon::prelude::*;
use rules::{Color, Game};

use crate::records::Record;

/// One move in this many gets `ALTERNATIVES` others to be compared with.
const SPACING: usize = 15;
const ALTERNATIVES: usize = 11;

/// Writes the files `moves` and `choices`. Each row begins with its game's line and its colour.
pub fn describe(records: &[Record], network: &Path, folder: &Path) -> anyhow::Result<()> {
    let network = Arc::new(Network::read(BufReader::new(File::open(network)?), u64::MAX)?);
    let new_inference = || Inference::new(network.clone(), Kernel::fastest());
    let (moves, choices): (Vec<_>, Vec<_>) =
        records.par_iter().map_init(new_inference, rows).unzip();
    for (name, rows) in [("moves", moves), ("choices", choices)] {
        let bytes: Vec<u8> =
            rows.iter().flatten().flat_map(|number| number.to_le_bytes()).collect();
        fs::write(folder.join(name), bytes)?;
    }
    Ok(fs::write(folder.join("features"), fitting::NAMES.join("\n"))?)
}

fn rows(inference: &mut Inference, record: &Record) -> (Vec<f32>, Vec<f32>) {
    let (game, mut rng) = (played(record), Rng::with_seed(record.line as u64));
    let row =
        |color: Color, rest: &[f32]| [&[record.line as f32, f32::from(color as u8)], rest].concat();
    let inputs = fitting::estimator_inputs(&game, inference);
    let moves = Color::BOTH
        .map(|color| inputs[color].iter().flat_map(|own| row(color, own)).collect::<Vec<_>>());
    let spacing = SPACING * usize::from(game.size().lines()) / 19;
    let mut choices = Vec::new();
    for turn in (rng.usize(..spacing)..game.turns().len())
        .step_by(spacing)
        .filter(|_| !record.is_held_out())
    {
        let compared = fitting::alternatives(&game, (turn, ALTERNATIVES), inference, &mut rng);
        choices
            .extend(compared.iter().flatten().flat_map(|own| row(game.turns()[turn].color, own)));
    }
    (moves.concat(), choices)
}

/// The game up to its first illegal move.
fn played(record: &Record) -> Game {
    let mut game = record.start.clone();
    _ = record.moves.iter().try_for_each(|&play| game.play(game.to_move(), play));
    game
}
