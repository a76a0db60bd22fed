//! Writes model-labelled positions to standard output, in the layout of `training/positions.py`.

mod self_play;
mod style;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use engine::neural::{Features, History, Inference, NetOutput, Symmetry, View};
use fastrand::Rng;
use net::{Kernel, Network};
use rules::{Game, Size};
use self_play::SelfPlay;

/// The share of positions that come without their last moves, as set-up and finished ones do.
const WITHOUT_HISTORY: f32 = 0.1;

#[derive(Parser)]
struct Options {
    teacher: PathBuf,
    #[arg(long)]
    size: Size,
    #[arg(long)]
    positions: usize,
    #[arg(long)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let Options { teacher, size, positions, seed } = Options::parse();
    let read = || anyhow::Ok(Network::read(File::open(&teacher)?, u32::MAX.into())?);
    let network = Arc::new(read().with_context(|| teacher.display().to_string())?);
    let mut rng = Rng::with_seed(seed);
    let batch_size = network.best_batch(size.lines().into());
    let mut games: Vec<SelfPlay> = (0..batch_size).map(|_| SelfPlay::new(size, &mut rng)).collect();
    let (mut teacher, mut features) =
        (Inference::new(network, Kernel::best()), Features::default());
    let mut out = BufWriter::new(io::stdout().lock());

    for _ in 0..positions.div_ceil(batch_size) {
        let mut inputs = Vec::new();
        for SelfPlay { game, .. } in &games {
            let (to_move, legal) = (game.to_move(), game.legal_points(game.to_move()));
            let history =
                if rng.f32() < WITHOUT_HISTORY { History::Hidden } else { History::Shown };
            let view =
                |symmetry: u8| View { symmetry: Symmetry::ALL[usize::from(symmetry)], history };
            teacher.push(game, to_move, legal, view(rng.u8(..8)));
            inputs.push(features.of(game, to_move, legal, view(0)));
        }
        for ((self_play, input), output) in games.iter_mut().zip(inputs).zip(teacher.run()) {
            write(&mut out, &self_play.game, &input, &output)?;
            if !self_play.play_move(&output, &mut rng) {
                *self_play = SelfPlay::new(size, &mut rng);
            }
        }
    }
    Ok(out.flush()?)
}

/// Little-endian, and from the mover's view. An illegal move has a policy of -1.
fn write(
    out: &mut impl Write,
    game: &Game,
    input: &net::Input,
    label: &NetOutput,
) -> io::Result<()> {
    let (size, mover) = (game.size(), game.to_move());
    input.planes[..size.area()].iter().try_for_each(|bits| out.write_all(&bits.to_le_bytes()))?;
    let mut policy = vec![-1.0; size.area() + 1];
    for &(play, prior) in &label.moves {
        policy[play.point().map_or(size.area(), |point| point.index(size))] = prior;
    }
    let ownership = size.points().map(|point| label.ownership.of(mover, point));
    let values = [label.win, label.lead].map(|value| value * mover.sign());
    let mut numbers = input.globals.into_iter().chain(policy).chain(ownership).chain(values);
    numbers.try_for_each(|number| out.write_all(&number.to_le_bytes()))
}
