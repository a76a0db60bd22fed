//! The ladder features of whole positions, with a cache. A network's input has those of the last
//! three positions, and a search has already read the earlier two for the leaf's ancestors.

use rules::{Board, ByColor, Color, Game, Point, PointSet};

use crate::tactics::ladder::{LadderReader, takes_ko};

const SLOTS: usize = 1 << 12;

#[derive(Clone, Copy, Default)]
pub struct Laddered {
    /// The stones that a ladder captures.
    pub stones: PointSet,
    /// The ataris that begin a working ladder against each side.
    pub ataris_on: ByColor<PointSet>,
}

pub struct Ladders {
    reader: LadderReader,
    /// A new entry replaces whatever had its slot.
    known: Vec<(u64, Laddered)>,
}

impl Default for Ladders {
    fn default() -> Self {
        Self { reader: LadderReader::default(), known: vec![Default::default(); SLOTS] }
    }
}

impl Ladders {
    /// The ladders of the position `ago` moves back.
    pub fn of(&mut self, game: &Game, ago: usize) -> Laddered {
        let moves = game.turns().len() - ago;
        // With the same stones, the ko differs only if a single stone was just taken.
        let capture = game.turns()[..moves].last().filter(|turn| turn.captured == 1);
        let capture = capture.and_then(|turn| Some((turn.color, turn.play.point()?)));
        let detail = capture.map_or(0, |(_, point)| 1 + point.index(game.size()) as u64);
        let key = game.hash_after(moves) ^ detail ^ u64::from(game.size().lines()) << 32;
        let slot = &mut self.known[key as usize % SLOTS];
        if slot.0 != key {
            let earlier =
                (ago > 0).then(|| Board::with_stones(game.size(), game.stones_after(moves)));
            let board = earlier.as_ref().unwrap_or(game.board());
            let ko = capture.and_then(|(color, stone)| {
                board.chain(stone).last_liberty().filter(|&point| takes_ko(board, !color, point))
            });
            *slot = (key, read(&mut self.reader, board, ko));
        }
        slot.1
    }
}

fn read(reader: &mut LadderReader, board: &Board, ko: Option<Point>) -> Laddered {
    let mut laddered = Laddered::default();
    for color in Color::BOTH {
        for chain in board.chains(color).filter(|chain| chain.liberty_count() <= 2) {
            let ataris = reader.working_ataris(board, ko, chain.head());
            if !ataris.is_empty() || chain.in_atari() && reader.cannot_escape(board, chain.head()) {
                laddered.stones |= chain.stones().collect();
                laddered.ataris_on[color] |= ataris;
            }
        }
    }
    laddered
}
