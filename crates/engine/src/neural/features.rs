//! The network's input features: version 7 of KataGo's. Area scoring is always shown as Chinese rules,
//! and territory scoring as Japanese.

use net::Input;
use rules::{Board, ByColor, Color, Game, Move, PointSet, Scoring};

use super::Symmetry;
use super::laddered::Ladders;
use crate::benson::pass_alive_area;
use crate::ownership::Ownership;

/// Where each group of planes begins. A pair is the mover's and then the opponent's.
mod plane {
    pub const ON_BOARD: usize = 0;
    pub const STONES: usize = 1;
    /// Three planes, for chains with one, two and three liberties.
    pub const LIBERTIES: usize = 3;
    pub const KO: usize = 6;
    /// Five planes, the latest move first.
    pub const LAST_MOVES: usize = 9;
    /// Three planes: now, one move ago and two moves ago.
    pub const LADDERED: usize = 14;
    pub const LADDER_ATARIS: usize = 17;
    pub const AREA: usize = 18;
}

mod global {
    /// Five flags, the latest move first.
    pub const LAST_PASSES: usize = 0;
    pub const KOMI: usize = 5;
    /// Two numbers, which are 1 and 0.5 for positional superko.
    pub const KO_RULE: usize = 6;
    /// Two flags: territory scoring, and no points in seki.
    pub const TERRITORY: usize = 9;
    pub const PASS_ENDS_THE_GAME: usize = 14;
    /// A flag, and half the doublings.
    pub const ADVANTAGE: usize = 15;
    pub const KOMI_PARITY: usize = 18;
}

/// Whether the input features include the last moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Shown,
    Hidden,
}

impl History {
    /// Hides the history after a pass. A network expects a second pass to end the game with every
    /// stone alive, but in the real game dead stones would be removed.
    pub fn at_root(game: &Game) -> Self {
        if game.passes() > 0 { Self::Hidden } else { Self::Shown }
    }
}

/// The symmetry and history with which a position is given to the network.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub symmetry: Symmetry,
    pub history: History,
}

/// Computes input features, and caches the ladders that they need.
#[derive(Default)]
pub struct Features {
    ladders: Ladders,
}

impl Features {
    /// Computes the input for a position. `legal` holds the points where `to_move` may play.
    pub fn of(&mut self, game: &Game, to_move: Color, legal: PointSet, view: View) -> Input {
        let (board, size) = (game.board(), game.size());
        let mut input = Input { planes: [0; net::POINTS], globals: [0.0; net::GLOBALS] };
        input.planes[..size.area()].fill(1 << plane::ON_BOARD);
        let mut mark = |plane: usize, points: PointSet| {
            for point in points {
                input.planes[view.symmetry.index(point, size)] |= 1 << plane;
            }
        };

        let is_by_area = game.rules().scoring == Scoring::Area;
        let area = if is_by_area { areas(board) } else { ByColor::default() };
        for (side, color) in [to_move, !to_move].into_iter().enumerate() {
            mark(plane::STONES + side, board.stones()[color]);
            mark(plane::AREA + side, area[color]);
            for chain in board.chains(color).filter(|c| (1..=3).contains(&c.liberty_count())) {
                mark(plane::LIBERTIES + chain.liberty_count() - 1, chain.stones().collect());
            }
        }
        let forbidden = (board.empty_points() - legal).into_iter();
        mark(plane::KO, forbidden.filter(|&point| !board.is_suicide(to_move, point)).collect());

        let shown = if view.history == History::Shown { moves_shown(game, to_move) } else { 0 };
        for (ago, turn) in game.turns().iter().rev().take(shown).enumerate() {
            match turn.play {
                Move::Place(point) => mark(plane::LAST_MOVES + ago, point.into()),
                Move::Pass => input.globals[global::LAST_PASSES + ago] = 1.0,
            }
        }
        mark(plane::LADDER_ATARIS, self.ladders.of(game, 0).ataris_on[!to_move]);
        for ago in 0..3 {
            mark(plane::LADDERED + ago, self.ladders.of(game, ago.min(shown)).stones);
        }

        let most = size.area() as f32 + 20.0;
        let komi = (-to_move.sign() * game.white_bonus()).clamp(-most, most);
        input.globals[global::KOMI] = komi / 20.0;
        input.globals[global::PASS_ENDS_THE_GAME] = f32::from(shown > 0 && game.passes() > 0);
        if is_by_area {
            input.globals[global::KO_RULE..][..2].copy_from_slice(&[1.0, 0.5]);
            input.globals[global::KOMI_PARITY] = parity_wave(komi, size.area());
        } else {
            input.globals[global::TERRITORY..][..2].fill(1.0);
        }
        input
    }
}

/// Says that the mover searches `doublings` more than its opponent, or fewer below zero.
pub fn set_advantage(input: &mut Input, doublings: f32) {
    let advantage = [f32::from(doublings != 0.0), doublings / 2.0];
    input.globals[global::ADVANTAGE..][..2].copy_from_slice(&advantage);
}

/// Counts the moves of history to show: up to five, as far back as the colours alternate and no
/// further than an earlier pair of passes.
fn moves_shown(game: &Game, to_move: Color) -> usize {
    let (mut shown, mut mover) = (0, !to_move);
    let mut turns = game.turns().iter().rev().peekable();
    while let Some(turn) = turns.next().filter(|turn| shown < 5 && turn.color == mover) {
        (shown, mover) = (shown + 1, !mover);
        if turn.play == Move::Pass && turns.peek().is_some_and(|before| before.play == Move::Pass) {
            break;
        }
    }
    shown
}

/// Area scores step by two points. This triangle wave says where komi lies between two draws.
fn parity_wave(komi: f32, area: usize) -> f32 {
    match (komi - (area % 2) as f32).rem_euclid(2.0) {
        above @ ..0.5 => above,
        above @ ..1.5 => 1.0 - above,
        above => above - 2.0,
    }
}

/// What each side would get if the game ended now: its pass-alive area with any stones in it, and
/// elsewhere its stones and the empty regions that only they touch.
fn areas(board: &Board) -> ByColor<PointSet> {
    let certain = ByColor::from_fn(|color| pass_alive_area(board, color));
    let territory = rules::territory(board, PointSet::EMPTY);
    ByColor::from_fn(|color| {
        certain[color] | ((board.stones()[color] | territory[color]) - certain[!color])
    })
}

/// The count that a network expects after two passes.
pub fn area(board: &Board) -> Ownership {
    Ownership::of_areas(board.size(), &areas(board))
}
