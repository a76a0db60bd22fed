//! What a person sees in a move: where it lies, what it touches, and what it captures or saves.

use rules::{Board, Color, Game, Point, PointSet};

use crate::Ownership;
use crate::tactics::atari::{after, counter_captures, liberties_after};
use crate::tactics::ladder::LadderReader;

/// In the order of [`MoveFeatures::of`].
pub const NAMES: [&str; 20] = [
    "log policy",
    "log policy of a likely move",
    "touches the last move",
    "two steps from the last move",
    "log distance from the last move",
    "log distance from the own last move",
    "captures",
    "escapes an atari",
    "runs in a ladder",
    "gives atari",
    "self-atari",
    "first line",
    "second line",
    "fifth line or higher",
    "contact",
    "solid connection",
    "diagonal",
    "no stone nearby",
    "inside the own area",
    "inside the opponent's area",
];

pub type Features = [f32; NAMES.len()];

const LEAST_LOG_POLICY: f32 = -12.0;
/// A move counts as likely from this log policy on.
const LIKELY: f32 = -4.0;

/// What the moves of one position share.
pub struct MoveFeatures<'a> {
    board: &'a Board,
    color: Color,
    ownership: &'a Ownership,
    /// The opponent's last stone, and the mover's.
    last: [Option<Point>; 2],
    /// The moves that give a chain in atari more liberties, and those of them that a ladder catches.
    escapes: PointSet,
    laddered: PointSet,
    near_stones: PointSet,
}

impl<'a> MoveFeatures<'a> {
    pub fn new(game: &'a Game, color: Color, ownership: &'a Ownership) -> Self {
        let (board, mut ladders) = (game.board(), LadderReader::default());
        let last = [!color, color].map(|side| {
            game.turns().iter().rev().take(2).find(|turn| turn.color == side)?.play.point()
        });
        let (mut escapes, mut laddered) = (PointSet::EMPTY, PointSet::EMPTY);
        for chain in board.chains(color) {
            let Some(liberty) = chain.last_liberty() else { continue };
            escapes |= counter_captures(board, color, chain).collect();
            if liberties_after(board, color, liberty) >= 2 {
                escapes.insert(liberty);
                let after = after(board, color, liberty);
                if !ladders.working_ataris(&after, None, liberty).is_empty() {
                    laddered.insert(liberty);
                }
            }
        }
        let near_stones = board.occupied().grown().grown();
        Self { board, color, ownership, last, escapes, laddered, near_stones }
    }

    /// The features of a legal move.
    pub fn of(&self, point: Point, prior: f32) -> Features {
        let Self { board, color, .. } = *self;
        let log_policy = prior.ln().max(LEAST_LOG_POLICY);
        let [distance, own_distance] =
            self.last.map(|last| last.map_or(0, |last| last.distance(point)));
        let captured = board.captures(color, point).len();
        let has = |points: [Point; 4], side: Color| {
            points.into_iter().any(|point| board.cell(point) == side.into())
        };
        let (line, ownership) = (point.line(board.size()), self.ownership.of(color, point));
        [
            log_policy,
            (log_policy - LIKELY).max(0.0),
            f32::from(distance == 1),
            f32::from(distance == 2),
            f32::from(distance).ln_1p(),
            f32::from(own_distance).ln_1p(),
            (2.0 * captured as f32).ln_1p(),
            f32::from(self.escapes.contains(point)),
            f32::from(self.laddered.contains(point)),
            f32::from(board.chains_beside(point, !color).any(|chain| chain.liberty_count() == 2)),
            f32::from(captured == 0 && liberties_after(board, color, point) < 2),
            f32::from(line == 1),
            f32::from(line == 2),
            f32::from(line >= 5),
            f32::from(has(point.neighbors(), !color)),
            f32::from(has(point.neighbors(), color)),
            f32::from(has(point.diagonals(), color)),
            f32::from(!self.near_stones.contains(point)),
            ownership.max(0.0).powi(2),
            ownership.min(0.0).powi(2),
        ]
    }

    /// Whether a move captures, or answers an atari.
    pub fn is_urgent(&self, point: Point) -> bool {
        self.escapes.contains(point) || !self.board.captures(self.color, point).is_empty()
    }
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
