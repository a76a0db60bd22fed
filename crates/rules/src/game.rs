//! A board with its history: turns, superko, undo and scoring.

use crate::{Board, Color, Move, Point, PointSet, Score, Size, Stones, zobrist};

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is occupied")]
    Occupied { by: Color },
    /// `group` would be left without liberties. It includes the new stone.
    #[error("it is suicide")]
    Suicide { group: PointSet },
    /// Taking `stones` would undo the opponent's capture at once.
    #[error("it retakes the ko")]
    Ko { stones: PointSet },
    /// Taking `stones` would bring back the position after `repeats_move` moves.
    #[error("it repeats the position after move {repeats_move}")]
    Superko { stones: PointSet, repeats_move: usize },
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub color: Color,
    pub play: Move,
    /// How many of the opponent's stones it took.
    pub captured: u16,
}

/// A position of the game, kept for superko and undo.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Position {
    hash: u64,
    stones: Stones,
}

/// A game so far. Either colour may move at any time, and play may go on after two passes:
/// records and GTP need both, so whose turn it is and when the game ends are for the caller.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Board,
    turns: Vec<Turn>,
    /// The position before each turn.
    earlier: Vec<Position>,
    /// The points where each side has ever had a stone. Only a move there can repeat a position.
    ever_held: Stones,
    komi: f32,
    handicap: u16,
    /// Whether a record has given the turn to the side that would not have it by alternating.
    is_out_of_turn: bool,
}

impl Game {
    pub const EVEN_KOMI: f32 = 7.5;
    pub const HANDICAP_KOMI: f32 = 0.5;

    /// An even game on an empty board.
    pub fn new(size: Size) -> Self {
        Self::from_board(Board::new(size))
    }

    /// An even game that starts from a position.
    pub fn from_board(board: Board) -> Self {
        Self {
            ever_held: *board.stones(),
            board,
            turns: Vec::new(),
            earlier: Vec::new(),
            komi: Self::EVEN_KOMI,
            handicap: 0,
            is_out_of_turn: false,
        }
    }

    /// A game in which White moves first, and gets 0.5 komi and a point for each of `stones`.
    pub fn with_handicap(size: Size, stones: PointSet) -> Self {
        let mut start = Stones::default();
        start[Color::Black] = stones;
        let mut game = Self::from_board(Board::with_stones(size, &start));
        game.komi = Self::HANDICAP_KOMI;
        game.handicap = game.board.occupied().len() as u16;
        game
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn komi(&self) -> f32 {
        self.komi
    }

    pub fn set_komi(&mut self, komi: f32) {
        self.komi = komi;
    }

    pub fn handicap(&self) -> u16 {
        self.handicap
    }

    /// Sets the handicap of a record, whose stones come as setup or as moves.
    pub fn set_handicap(&mut self, stones: u16) {
        self.handicap = stones;
    }

    /// All that White gets beyond its area: komi, and the points for handicap stones.
    pub fn white_bonus(&self) -> f32 {
        self.komi + f32::from(self.handicap)
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The stones after `moves` moves, or the present ones if there have not been that many.
    pub fn stones_after(&self, moves: usize) -> &Stones {
        self.earlier.get(moves).map_or(self.board.stones(), |position| &position.stones)
    }

    /// The [`Board::hash`] of [`Self::stones_after`].
    pub fn hash_after(&self, moves: usize) -> u64 {
        self.earlier.get(moves).map_or(self.board.hash(), |position| position.hash)
    }

    /// Whose turn it is. The sides alternate, unless [`Self::set_to_move`] says otherwise.
    pub fn to_move(&self) -> Color {
        let first = if self.handicap > 0 { Color::White } else { Color::Black };
        let next = self.turns.last().map_or(first, |turn| !turn.color);
        if self.is_out_of_turn { !next } else { next }
    }

    /// Gives the turn to `color`, until the next move.
    pub fn set_to_move(&mut self, color: Color) {
        self.is_out_of_turn ^= self.to_move() != color;
    }

    /// How many passes in a row the game ends with. Two end it.
    pub fn passes(&self) -> usize {
        self.turns.iter().rev().take_while(|turn| turn.play == Move::Pass).count()
    }

    /// How many stones `color` has captured. They are not points.
    pub fn captures(&self, color: Color) -> usize {
        let own = self.turns.iter().filter(|turn| turn.color == color);
        own.map(|turn| usize::from(turn.captured)).sum()
    }

    pub fn score(&self, dead: PointSet) -> Score {
        Score::count(&self.board, dead, self.komi, self.handicap)
    }

    /// Checks a move's legality. Players, the engine and GTP all use this check.
    pub fn check(&self, color: Color, play: Move) -> Result<(), IllegalMove> {
        let Move::Place(point) = play else { return Ok(()) };
        if !self.size().all().contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        if let Some(by) = self.board.color_at(point) {
            return Err(IllegalMove::Occupied { by });
        }
        if self.board.is_suicide(color, point) {
            return Err(IllegalMove::Suicide { group: self.board.chain_after(color, point) });
        }
        if self.ever_held[color].contains(point) {
            self.check_repetition(color, point)?;
        }
        Ok(())
    }

    fn check_repetition(&self, color: Color, point: Point) -> Result<(), IllegalMove> {
        let taken = self.board.captures(color, point);
        let placed = self.board.hash() ^ zobrist::key(color, point);
        let hash = taken.into_iter().fold(placed, |hash, stone| hash ^ zobrist::key(!color, stone));
        let mut stones = *self.board.stones();
        stones[color].insert(point);
        stones[!color] -= taken;
        match self.earlier.iter().rposition(|&earlier| earlier == Position { hash, stones }) {
            None => Ok(()),
            Some(moves) if moves + 1 == self.turns.len() => Err(IllegalMove::Ko { stones: taken }),
            Some(repeats_move) => Err(IllegalMove::Superko { stones: taken, repeats_move }),
        }
    }

    /// Every point where `color` may play.
    pub fn legal_points(&self, color: Color) -> PointSet {
        let empty = self.board.empty_points().into_iter();
        empty.filter(|&point| self.check(color, Move::Place(point)).is_ok()).collect()
    }

    pub fn play(&mut self, color: Color, play: Move) -> Result<(), IllegalMove> {
        self.check(color, play)?;
        self.play_unchecked(color, play);
        Ok(())
    }

    /// Plays a move of a record, which other rules may have allowed. A repetition stands, a suicide
    /// removes its own stones, and a stone replaces one that is in its way. A point off the board
    /// counts as a pass.
    pub fn play_unchecked(&mut self, color: Color, play: Move) {
        self.earlier.push(Position { hash: self.board.hash(), stones: *self.board.stones() });
        let point = play.point().filter(|&point| self.size().all().contains(point));
        let mut captured = 0;
        if let Some(point) = point {
            if let Some(occupant) = self.board.color_at(point) {
                let mut stones = *self.board.stones();
                stones[occupant].remove(point);
                self.set_up(&stones);
            }
            self.board.play_unchecked(color, point, |_| captured += 1);
            self.ever_held[color].insert(point);
            if self.board.chain(point).liberty_count() == 0 {
                self.board.lift(color, point, &mut |_| {});
            }
        }
        self.is_out_of_turn = false;
        self.turns.push(Turn { color, play: point.map_or(Move::Pass, Move::Place), captured });
    }

    /// Replaces the present position, as a record's setup stones do. It is not a turn.
    pub fn set_up(&mut self, stones: &Stones) {
        self.board = Board::with_stones(self.size(), stones);
        for color in Color::BOTH {
            self.ever_held[color] |= stones[color];
        }
    }

    /// Takes back the last turn, with any setup since. What it forbade is legal again.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = *self.turns.last()?;
        self.rewind(self.turns.len() - 1);
        Some(turn)
    }

    /// The game as it was after `moves` moves, with the turn of the side that moved next.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = self.clone();
        game.rewind(moves);
        game
    }

    fn rewind(&mut self, moves: usize) {
        let (Some(&before), Some(&turn)) = (self.earlier.get(moves), self.turns.get(moves)) else {
            return;
        };
        self.earlier.truncate(moves);
        self.turns.truncate(moves);
        self.board = Board::with_stones(self.size(), &before.stones);
        self.ever_held = Stones::from_fn(|color| {
            self.earlier.iter().fold(before.stones[color], |held, then| held | then.stones[color])
        });
        self.set_to_move(turn.color);
    }
}
