//! A board with its history: turns, ko, undo and scoring.

use crate::{
    Board, ByColor, Color, KoRule, Move, Point, PointSet, Rules, Score, Scoring, Size, Stones,
    Tally, seki, territory, zobrist,
};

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
    /// How many of its own it lost by suicide.
    pub suicided: u16,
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
    rules: Rules,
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
            rules: Rules::default(),
            komi: Self::EVEN_KOMI,
            handicap: 0,
            is_out_of_turn: false,
        }
    }

    /// A game in which White moves first, and gets 0.5 komi and the rules' compensation for `stones`.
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

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Leaves the komi as it is.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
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

    /// All that White gets beyond its area: komi, and the compensation for handicap stones.
    ///
    /// Territory scoring is area scoring in which every stone costs its player a point, so there this
    /// also has the stones that Black has played more than White.
    pub fn white_bonus(&self) -> f32 {
        let played =
            |color: Color| (self.board.stones()[color].len() + self.captures(!color)) as f32;
        let stones = match self.rules.scoring {
            Scoring::Area => 0.0,
            Scoring::Territory => played(Color::Black) - played(Color::White),
        };
        self.komi + f32::from(self.compensation()) + stones
    }

    /// White's points for the handicap stones.
    pub fn compensation(&self) -> u16 {
        self.rules.compensation.points(self.handicap)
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

    /// How many of its opponent's stones `color` has captured, or has seen lost by suicide.
    pub fn captures(&self, color: Color) -> usize {
        let gain = |turn: &Turn| if turn.color == color { turn.captured } else { turn.suicided };
        self.turns.iter().map(|turn| usize::from(gain(turn))).sum()
    }

    /// The stones of `dead` that the rules lift before the count.
    fn lifted(&self, dead: PointSet) -> PointSet {
        if self.rules.removes_dead_stones { dead } else { PointSet::EMPTY }
    }

    /// The surrounded points that each side scores.
    pub fn territory(&self, dead: PointSet) -> ByColor<PointSet> {
        let dead = self.lifted(dead);
        let surrounded = territory(&self.board, dead);
        let in_seki = match self.rules.scoring {
            Scoring::Area => PointSet::EMPTY,
            Scoring::Territory => seki::eyes_in_seki(&self.board, dead),
        };
        ByColor::from_fn(|color| surrounded[color] - in_seki)
    }

    pub fn score(&self, dead: PointSet) -> Score {
        let (dead, stones, territory) =
            (self.lifted(dead), self.board.stones(), self.territory(dead));
        let tally = ByColor::from_fn(|color| Tally {
            stones: (stones[color] - dead).len(),
            territory: territory[color].len(),
            prisoners: self.captures(color) + (stones[!color] & dead).len(),
        });
        Score { tally, komi: self.komi, handicap: self.compensation(), scoring: self.rules.scoring }
    }

    /// Whether simple ko has let the position come a third time, with the same side to move and no
    /// pass between, as in a triple ko. The game then has no result.
    pub fn is_in_long_cycle(&self) -> bool {
        if self.rules.ko != KoRule::Simple {
            return false;
        }
        let (now, to_move) = (self.position(), self.to_move());
        let history = self.earlier.iter().zip(&self.turns).rev();
        let mut repeats = history
            .take_while(|(_, turn)| turn.play != Move::Pass)
            .filter(|(then, turn)| **then == now && turn.color == to_move);
        repeats.nth(1).is_some()
    }

    fn position(&self) -> Position {
        Position { hash: self.board.hash(), stones: *self.board.stones() }
    }

    /// Checks a move's legality. Players, the engine and GTP all use this check.
    pub fn check(&self, color: Color, play: Move) -> Result<(), IllegalMove> {
        self.check_under(self.rules, color, play)
    }

    /// Refuses only what every rule set forbids. It is for moves that a client has already accepted.
    pub fn check_leniently(&self, color: Color, play: Move) -> Result<(), IllegalMove> {
        self.check_under(
            Rules { ko: KoRule::Simple, allows_suicide: true, ..self.rules },
            color,
            play,
        )
    }

    #[inline]
    fn check_under(&self, rules: Rules, color: Color, play: Move) -> Result<(), IllegalMove> {
        let Move::Place(point) = play else { return Ok(()) };
        if !self.size().all().contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        if let Some(by) = self.board.color_at(point) {
            return Err(IllegalMove::Occupied { by });
        }
        if self.board.is_suicide(color, point) {
            let group = self.board.chain_after(color, point);
            if !rules.allows_suicide || group.len() == 1 {
                return Err(IllegalMove::Suicide { group });
            }
            return self.check_repetition(rules.ko, color, point, (color, group));
        }
        if self.ever_held[color].contains(point) {
            let taken = self.board.captures(color, point);
            self.check_repetition(rules.ko, color, point, (!color, taken))?;
        }
        Ok(())
    }

    /// Checks a move by which `loser` loses the stones `taken`.
    fn check_repetition(
        &self,
        ko: KoRule,
        color: Color,
        point: Point,
        (loser, taken): (Color, PointSet),
    ) -> Result<(), IllegalMove> {
        let placed = self.board.hash() ^ zobrist::key(color, point);
        let hash = taken.into_iter().fold(placed, |hash, stone| hash ^ zobrist::key(loser, stone));
        let mut stones = *self.board.stones();
        stones[color].insert(point);
        stones[loser] -= taken;
        let is_retake = |moves: usize| moves + 1 == self.turns.len() && loser != color;
        let is_forbidden = |&moves: &usize| {
            self.earlier[moves] == Position { hash, stones }
                && match ko {
                    KoRule::Simple => is_retake(moves),
                    KoRule::Positional => true,
                    KoRule::Situational => self.turns[moves].color != color,
                }
        };
        match (0..self.earlier.len()).rfind(is_forbidden) {
            None => Ok(()),
            Some(moves) if is_retake(moves) => Err(IllegalMove::Ko { stones: taken }),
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
        self.earlier.push(self.position());
        let point = play.point().filter(|&point| self.size().all().contains(point));
        let (mut captured, mut suicided) = (0, 0);
        if let Some(point) = point {
            if let Some(occupant) = self.board.color_at(point) {
                let mut stones = *self.board.stones();
                stones[occupant].remove(point);
                self.set_up(&stones);
            }
            self.board.play_unchecked(color, point, |_| captured += 1);
            self.ever_held[color].insert(point);
            if self.board.chain(point).liberty_count() == 0 {
                self.board.lift(color, point, &mut |_| suicided += 1);
            }
        }
        self.is_out_of_turn = false;
        self.turns.push(Turn {
            color,
            play: point.map_or(Move::Pass, Move::Place),
            captured,
            suicided,
        });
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
