//! What Hard assumes of an opponent who has taken a large handicap, or who plays mirror Go.

use rules::{Color, Game, Move, Point, PointSet, Size};
use serde::{Deserialize, Serialize};

/// An opponent mirrors if it has copied the last move, and this many of the last `WATCHED`.
const MIRRORED: usize = 6;
const WATCHED: usize = 7;
/// The share of the prior that goes to the centre, where mirror Go fails.
const CENTER_PRIOR: f32 = 0.5;
/// A chain on the centre with more liberties than this is too strong for a forced attack.
const MOST_LIBERTIES: usize = 10;
/// The doublings for each handicap stone after the first, on 19 x 19, and the most that networks are
/// trained with.
const DOUBLINGS_PER_STONE: f32 = 0.4;
const MOST_DOUBLINGS: f32 = 2.75;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    /// KataGo's playout doubling advantage. The network judges as if we searched this many
    /// doublings more than the opponent, so it keeps the game open and waits for mistakes.
    pub weakness: f32,
    /// Whether it copies each move through the centre of the board.
    pub mirrors: bool,
}

impl Opponent {
    /// The opponent of `color`.
    pub fn of(game: &Game, color: Color) -> Self {
        let size = game.size();
        let stones = if color == Color::White { game.handicap().saturating_sub(1) } else { 0 };
        let weakness = DOUBLINGS_PER_STONE * f32::from(stones) * 19.0 / f32::from(size.lines());
        let copies = game.turns().rchunks_exact(2).take(WATCHED).map(|pair| {
            let copy = pair[0].play.point().map(|point| mirror(point, size));
            pair[1].color != color && copy.is_some() && copy == pair[1].play.point()
        });
        let copies: Vec<bool> = copies.collect();
        let mirrors = copies.iter().filter(|&&copy| copy).count() >= MIRRORED && copies[0];
        Self { weakness: weakness.min(MOST_DOUBLINGS), mirrors }
    }

    /// The points that `color` must choose from, if copying to the end would win the game for this
    /// opponent. A network sees no danger in a symmetric position, and would put the attack off.
    pub fn forced_attack(self, game: &Game, color: Color) -> Option<PointSet> {
        let center = center(game.size()).filter(|_| self.mirrors)?;
        // In a game that is mirrored to the end, only the centre and the komi count.
        let black_lead =
            game.board().color_at(center).map_or(0.0, Color::sign) - game.white_bonus();
        match AntiMirror::at(game, color, game.legal_points(color), color)? {
            AntiMirror::Attack(points) if color.sign() * black_lead < 0.0 => {
                (points.len() <= MOST_LIBERTIES).then_some(points)
            }
            _ => None,
        }
    }
}

/// The centre point. A board of even size has none.
fn center(size: Size) -> Option<Point> {
    size.points().find(|&point| mirror(point, size) == point)
}

fn mirror(point: Point, size: Size) -> Point {
    let far = size.lines() - 1;
    Point::new(far - point.column(), far - point.row(), size).expect("it is on the board")
}

/// How the policy of one position changes against mirror Go.
#[derive(Clone, Copy)]
pub enum AntiMirror {
    /// The opponent's only move.
    Copy(Point),
    /// The empty centre, or the liberties of the opponent's chain on it. That chain has no mirror
    /// image, so a fight with it cannot be copied to the end.
    Attack(PointSet),
}

impl AntiMirror {
    /// For a position where `to_move` may play on `legal`, and the opponent of `own` mirrors.
    pub fn at(game: &Game, to_move: Color, legal: PointSet, own: Color) -> Option<Self> {
        let (board, size) = (game.board(), game.size());
        if to_move != own {
            let copy = mirror(game.turns().last()?.play.point()?, size);
            return legal.contains(copy).then_some(Self::Copy(copy));
        }
        let center = center(size)?;
        let points = match board.color_at(center) {
            None => center.into(),
            Some(color) if color != own => board.chain(center).liberties(),
            Some(_) => PointSet::EMPTY,
        };
        (points.intersects(legal)).then_some(Self::Attack(points & legal))
    }

    pub fn change(self, moves: &mut Vec<(Move, f32)>) {
        match self {
            Self::Copy(point) => *moves = vec![(Move::Place(point), 1.0)],
            Self::Attack(points) => {
                moves.iter_mut().for_each(|(_, prior)| *prior *= 1.0 - CENTER_PRIOR);
                let share = CENTER_PRIOR / points.len() as f32;
                for attack in points.into_iter().map(Move::Place) {
                    match moves.iter_mut().find(|(play, _)| *play == attack) {
                        Some((_, prior)) => *prior += share,
                        None => moves.push((attack, share)),
                    }
                }
            }
        }
    }
}
