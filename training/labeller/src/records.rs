//! People's games, which self-play starts from.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use flate2::read::GzDecoder;
use rules::{Game, Move, Size};
use serde::Deserialize;

/// One game in this many is left out, so that accuracy can be measured on it.
const HELD_OUT: usize = 4;

#[derive(Deserialize)]
struct Line {
    size: u8,
    komi: Option<f32>,
    handicap_stones: Vec<String>,
    /// GTP vertices, with spaces between them.
    moves: String,
}

pub struct Record {
    /// In the file, from zero.
    pub line: usize,
    pub start: Game,
    pub moves: Vec<Move>,
}

impl Record {
    pub fn is_held_out(&self) -> bool {
        self.line.is_multiple_of(HELD_OUT)
    }
}

/// Reads the games of one size.
pub fn read(path: &Path, size: Size) -> anyhow::Result<Vec<Record>> {
    let file = BufReader::new(GzDecoder::new(File::open(path)?));
    let mut records = Vec::new();
    for (at, line) in serde_json::Deserializer::from_reader(file).into_iter::<Line>().enumerate() {
        let line = line?;
        if line.size != size.lines() {
            continue;
        }
        let parse = |vertex: &str| Move::parse(vertex, size);
        let stones: Vec<_> =
            line.handicap_stones.iter().map(|vertex| parse(vertex)).collect::<Result<_, _>>()?;
        let mut start =
            Game::with_handicap(size, stones.iter().filter_map(|m| m.point()).collect());
        start.set_komi(line.komi.unwrap_or(Game::EVEN_KOMI));
        let moves = line.moves.split_whitespace().map(parse).collect::<Result<_, _>>()?;
        records.push(Record { line: at, start, moves });
    }
    Ok(records)
}
