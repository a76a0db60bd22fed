//! The rows that pass to and from `training/label.py`: little-endian, and from the mover's view.

use std::io::{self, ErrorKind, Read};

use engine::Ownership;
use engine::neural::{Features, History, NetOutput, Symmetry, View};
use fastrand::Rng;
use net::{GLOBALS, Input, Output, POINTS};
use rules::{Game, Move, Size};

/// Marks a legal point, above the network's planes.
const LEGAL: u32 = 1 << 30;
/// The share of labelled positions that come without their last moves, as set-up and finished ones
/// do.
const WITHOUT_HISTORY: f32 = 0.1;

/// The inputs that a game has beyond Hoshi's default rules.
#[derive(Clone, Copy)]
pub struct Variant {
    /// KataGo's playout doubling advantage: White expects this many doublings of Black's search.
    pub white_advantage: f32,
}

/// A word of planes for each point, and then the globals. Only a labelled row has a `variant`,
/// since the network that plays the other moves may not know its inputs.
pub fn input(
    game: &Game,
    variant: Option<Variant>,
    features: &mut Features,
    rng: &mut Rng,
) -> Vec<u8> {
    let (size, mover) = (game.size(), game.to_move());
    let legal = game.legal_points(mover);
    let is_hidden = variant.is_some() && rng.f32() < WITHOUT_HISTORY;
    let history = if is_hidden { History::Hidden } else { History::Shown };
    let mut input = features.of(game, mover, legal, View { symmetry: Symmetry::ALL[0], history });
    if let Some(Variant { white_advantage }) = variant
        && white_advantage != 0.0
    {
        input.globals[15..17].copy_from_slice(&[1.0, -0.5 * mover.sign() * white_advantage]);
    }
    legal.into_iter().for_each(|point| input.planes[point.index(size)] |= LEGAL);
    let words = input.planes[..size.area()].iter().copied().chain(input.globals.map(f32::to_bits));
    words.flat_map(u32::to_le_bytes).collect()
}

/// Fills `rows` from standard input. Returns `false` once that has ended.
pub fn read(rows: &mut [u8]) -> io::Result<bool> {
    match io::stdin().read_exact(rows) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(false),
        other => other.map(|()| true),
    }
}

/// Reads what [`input`] wrote.
pub fn parse_input(row: &[u8]) -> Input {
    let words: Vec<u32> = row.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let (planes, globals) = words.split_at(words.len() - GLOBALS);
    Input {
        planes: std::array::from_fn::<_, POINTS, _>(|at| planes.get(at).unwrap_or(&0) & !LEGAL),
        globals: std::array::from_fn(|at| f32::from_bits(globals[at])),
    }
}

/// A row as `training/teacher.py` computes it, with logits for the policy.
pub fn raw_output(output: &Output, size: Size) -> Vec<u8> {
    let (area, errors) = (size.area(), output.errors.unwrap_or_default());
    let values = [(output.win / 2.0).tanh(), output.lead, errors[0], errors[1]];
    let row = [&output.policy[..area], &[output.pass], &output.ownership[..area], &values];
    row.concat().into_iter().flat_map(f32::to_le_bytes).collect()
}

pub fn output_bytes(size: Size) -> usize {
    (2 * size.area() + 3) * size_of::<f32>()
}

/// Reads the policy with the pass, the ownership, the win from -1 to 1, and the lead.
pub fn output(game: &Game, row: &[u8]) -> NetOutput {
    let (size, area, sign) = (game.size(), game.size().area(), game.to_move().sign());
    let number = |at: usize| f32::from_le_bytes(row.as_chunks().0[at]);
    let points = game.legal_points(game.to_move()).into_iter();
    let places = points.map(|point| (Move::Place(point), number(point.index(size))));
    let lead = sign * number(2 * area + 2);
    NetOutput {
        win: sign * number(2 * area + 1),
        lead,
        score: lead,
        errors: None,
        ownership: Ownership::from_fn(size, |point| sign * number(area + 1 + point.index(size))),
        moves: places.chain([(Move::Pass, number(area))]).collect(),
    }
}
