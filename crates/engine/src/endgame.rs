//! When to pass and when to resign. These tests are the same at every level.

use rules::{ByColor, Color, Game, IllegalMove, Move, PointSet, territory};

use crate::dead_stones::dead_stones;
use crate::ownership::Ownership;
use crate::search::Candidate;
use crate::solver::Count;
use crate::tactics::atari::is_bad_self_atari;
use crate::tactics::eye::is_eye;

/// A point is disputed while its ownership, for the side that it is counted for, is below this.
const SECURE: f32 = 0.4;
/// Something is left to play if the first move is worth more points than this.
const SETTLED_SWING: f32 = 2.5;
/// Under territory scoring, a move inside a territory must be worth this much to pay for its stone.
const PRECAUTION_SWING: f32 = 1.5;
/// A point is settled if a side's ownership is this high even when the other moves first.
const SETTLED_OWNERSHIP: f32 = 0.7;
/// What a handicap stone is worth on an empty board.
const POINTS_PER_STONE: f32 = 14.0;
/// The engine resigns after this many hopeless turns in a row.
const HOPELESS_TURNS: u8 = 3;

/// What a short search finds with one side moving first.
#[derive(Clone)]
pub struct Outlook {
    pub ownership: Ownership,
    pub best: Candidate,
}

/// Returns the dame: the points that count for neither side once the dead stones are removed.
pub fn neutral_points(game: &Game, ownership: &Ownership) -> PointSet {
    let board = game.board();
    let territory = territory(board, dead_stones(board, ownership));
    board.empty_points() - territory[Color::Black] - territory[Color::White]
}

/// Whether too few stones are down for the engine to propose the end of the game.
pub fn is_early(game: &Game) -> bool {
    game.passes() == 0 && game.board().occupied().len() * 3 < game.size().area()
}

/// Whether a ko forbids `color` a move, so that a threat anywhere may be right.
pub fn is_fighting_ko(game: &Game, color: Color) -> bool {
    let refusal = |point| game.check(color, Move::Place(point));
    let mut empty = game.board().empty_points().into_iter();
    empty.any(|point| matches!(refusal(point), Err(IllegalMove::Ko { .. })))
}

/// Returns the legal points that neither fill an eye nor are a bad self-atari.
pub fn playable(game: &Game, color: Color) -> PointSet {
    let board = game.board();
    let harms = |point| is_eye(board, color, point) || is_bad_self_atari(board, color, point);
    game.legal_points(color).into_iter().filter(|&point| !harms(point)).collect()
}

/// Returns the moves that may still gain something for `color`. When there are none it is time to
/// pass: the area count agrees with the ownership, whoever moves first.
///
/// `first` holds the outlook with each side moving first, and `count` what was read. With `cleanup`,
/// capturing the opponent's dead stones counts as a gain.
pub fn unfinished(
    game: &Game,
    color: Color,
    first: &ByColor<Outlook>,
    count: &Count,
    cleanup: bool,
) -> PointSet {
    let board = game.board();
    let dead = count.status.dead;
    let counted = Ownership::counted(board, dead);
    let is_disputed = |&point: &_| {
        let mut owners = Color::BOTH.into_iter().filter(|&side| counted.of(side, point) > 0.0);
        owners.next().is_none_or(|owner| first[!owner].ownership.of(owner, point) < SECURE)
    };
    let disputed: PointSet = board.size().points().filter(is_disputed).collect();
    let (open, disputed) = (board.empty_points(), disputed - (count.proved - dead));
    let mut zone = disputed | ((disputed - open).grown() & open).flood(open);

    if first[color].best.lead + first[!color].best.lead > SETTLED_SWING {
        // An invader would only die there and the owner needs no move, whatever the leads say.
        let is_unsettled = |&point: &_| {
            Color::BOTH
                .into_iter()
                .all(|owner| first[!owner].ownership.of(owner, point) < SETTLED_OWNERSHIP)
        };
        let best = Color::BOTH.into_iter().filter_map(|side| first[side].best.play.point());
        zone |= best.filter(is_unsettled).collect();
    }

    let playable = playable(game, color);
    if cleanup {
        // Dead stones are taken by their liberties, or after an approach move.
        for prey in (dead & board.stones()[!color]).regions() {
            let liberties = prey.grown() & playable;
            let attackers = (prey.grown() & board.stones()[color]).flood(board.stones()[color]);
            zone |= if liberties.is_empty() { attackers.grown() } else { liberties };
        }
    }
    let moves = zone & playable | count.urgent[color];
    let moves = if cleanup && moves.is_empty() { count.capturing[color] } else { moves };
    moves & game.legal_points(color)
}

/// Returns the points where a move would only cost a point under territory scoring: all territory,
/// unless a search or the solver shows a danger. `is_pass_as_good` is the main search's opinion.
pub fn needless(
    game: &Game,
    color: Color,
    first: &ByColor<Outlook>,
    count: &Count,
    is_pass_as_good: bool,
) -> PointSet {
    let is_quiet = first[color].best.lead + first[!color].best.lead < PRECAUTION_SWING;
    if !count.status.unsettled.is_empty() || !is_quiet && !is_pass_as_good {
        return PointSet::EMPTY;
    }
    let territory = territory(game.board(), count.status.dead);
    let urgent = if is_pass_as_good { PointSet::EMPTY } else { count.urgent[color] };
    (territory[Color::Black] | territory[Color::White]) - urgent
}

/// Counts the consecutive turns on which each side's position has been hopeless.
#[derive(Default)]
pub struct ResignTracker {
    turns: ByColor<u8>,
    /// The length of the game at the last count, to notice an undo or a new game.
    moves: usize,
}

impl ResignTracker {
    /// Records a turn, and returns whether to resign. A turn is hopeless if it is late in the game,
    /// the win rate is under 2% and the score deficit is large.
    pub fn should_resign(&mut self, game: &Game, color: Color, best: &Candidate) -> bool {
        if game.turns().len() <= self.moves {
            self.turns = ByColor::default();
        }
        self.moves = game.turns().len();
        let late = self.moves * 2 >= game.size().area();
        // An opponent who needs a handicap may yet give back points, the more the emptier the board.
        let open = game.board().empty_points().len() as f32 / game.size().area() as f32;
        let stones = if color == Color::White { f32::from(game.handicap()) } else { 0.0 };
        let deficit = f32::from(game.size().lines()) + 3.0 + POINTS_PER_STONE * stones * open;
        let hopeless = late && best.win < -0.96 && best.lead < -deficit;
        self.turns[color] = if hopeless { self.turns[color].saturating_add(1) } else { 0 };
        self.turns[color] >= HOPELESS_TURNS
    }
}
