//! What a good move is for, in terms that can be seen on the board.

use rules::{Board, Color, Game, Move, Point, PointSet};

use super::Zone;
use crate::tactics::atari::after;
use crate::{Analysis, Line, Ownership};

const MOST_HINTS: usize = 3;
/// A hint loses at most this many points against the best move.
const MAX_HINT_LOSS: f32 = 1.5;
/// A hint has at least this share of the best move's visits.
const MIN_VISIT_SHARE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    NothingLeft,
    Captures {
        stones: usize,
    },
    Saves {
        stones: usize,
    },
    Atari,
    Connects,
    Cuts,
    TakesCorner,
    ClosesBorder,
    /// The move is near unsettled stones of its own colour.
    Defends,
    Attacks,
    Builds(Zone),
    Reduces(Zone),
    Claims(Zone),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub play: Move,
    pub motive: Motive,
}

/// The best few moves, best first.
pub fn hints(game: &Game, analysis: &Analysis) -> Vec<Hint> {
    let Some(Line { candidate: best, .. }) = analysis.lines.first() else { return Vec::new() };
    let good = analysis.lines.iter().map(|line| line.candidate).filter(|candidate| {
        candidate.lead > best.lead - MAX_HINT_LOSS
            && candidate.visits as f32 >= MIN_VISIT_SHARE * best.visits as f32
    });
    let hint = |play: Move| {
        let motive = |point| motive(game.board(), analysis.to_move, point, &analysis.ownership);
        Hint { play, motive: play.point().map_or(Motive::NothingLeft, motive) }
    };
    good.take(MOST_HINTS).map(|candidate| hint(candidate.play)).collect()
}

/// Returns the stones that a move gets out of atari.
pub(super) fn saved(board: &Board, color: Color, point: Point) -> PointSet {
    let next = after(board, color, point);
    let chains = board
        .chains(color)
        .filter(|chain| chain.in_atari() && !next.chain(chain.head()).in_atari());
    chains.flat_map(|chain| chain.stones()).collect()
}

/// Whether two chains of `color` touch `point`, and can meet nowhere else in one move.
pub(super) fn is_cutting_point(board: &Board, color: Color, point: Point) -> bool {
    let chains: Vec<_> = board.chains_beside(point, color).collect();
    let mut pairs = chains.iter().flat_map(|a| chains.iter().map(move |b| (a, b)));
    pairs.any(|(a, b)| a.head() != b.head() && a.liberties() & b.liberties() == point.into())
}

/// Whether `point` lies between living stones of both sides, and beside empty area of `color`'s.
pub(super) fn is_border(board: &Board, color: Color, point: Point, ownership: &Ownership) -> bool {
    let around = || point.neighbors().into_iter().chain(point.diagonals());
    let touches =
        |side| around().any(|p| board.color_at(p) == Some(side) && ownership.of(side, p) > 0.6);
    let mut open = (PointSet::from(point).grown() & board.empty_points()).into_iter();
    touches(color) && touches(!color) && open.any(|p| p != point && ownership.of(color, p) > 0.6)
}

fn motive(board: &Board, color: Color, point: Point, ownership: &Ownership) -> Motive {
    let (size, next) = (board.size(), after(board, color, point));
    let zone = Zone::of(point, size);
    let near = PointSet::from(point).grown().grown() & size.all();
    let has_weak =
        |side| (near & board.stones()[side]).into_iter().any(|p| ownership.of(side, p) < 0.35);
    let (captured, saved) = (board.captures(color, point).len(), saved(board, color, point).len());
    match ownership.mean(color, near.grown() & size.all()) {
        _ if captured > 0 => Motive::Captures { stones: captured },
        _ if saved > 0 => Motive::Saves { stones: saved },
        _ if next.chains_beside(point, !color).any(|chain| chain.in_atari()) => Motive::Atari,
        _ if is_cutting_point(board, color, point) => Motive::Connects,
        _ if is_cutting_point(board, !color, point) => Motive::Cuts,
        _ if zone.is_corner() && !zone.points(size).intersects(board.occupied()) => {
            Motive::TakesCorner
        }
        _ if is_border(board, color, point, ownership) => Motive::ClosesBorder,
        _ if has_weak(!color) => Motive::Attacks,
        _ if has_weak(color) => Motive::Defends,
        0.2.. => Motive::Builds(zone),
        ..-0.2 => Motive::Reduces(zone),
        _ => Motive::Claims(zone),
    }
}
