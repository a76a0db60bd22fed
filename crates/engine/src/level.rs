//! The levels. A level weakens the choice of a move, and nothing else.

use fastrand::Rng;
use rules::{Board, Color, Point, PointSet};
use serde::{Deserialize, Serialize};

use crate::manners::neutral_points;
use crate::search::Search;
use crate::tactics::atari::{counter_captures, self_atari};
use crate::tactics::ladder::LadderReader;

/// The share of Easy's moves that it plays on impulse, without heeding its search.
const EASY_IMPULSE: f32 = 0.8;
/// Easy has no impulse to play where one side's hold is this firm.
const SETTLED: f32 = 0.8;
/// Medium leaves a chain in atari if it holds it less than this even when it moves first.
const BEYOND_SAVING: f32 = -0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium and hard")]
pub struct UnknownLevel;

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Its fixed budget. Hard has none: it uses what it is given.
    pub(crate) fn visits(self) -> Option<u32> {
        match self {
            Self::Easy => Some(300),
            Self::Medium => Some(500),
            Self::Hard => None,
        }
    }

    /// The point that this level plays in place of the search's best, if any.
    pub(crate) fn own_choice(self, search: &Search, rng: &mut Rng) -> Option<Point> {
        // After a pass, the move is about closing borders, which every level does properly.
        let goes_on = search.root().game.passes() == 0;
        match self {
            Self::Easy if goes_on && rng.f32() < EASY_IMPULSE => impulse(search, rng),
            Self::Medium => answer_ataris(search),
            _ => None,
        }
    }
}

impl std::str::FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let mut levels = Self::ALL.into_iter();
        levels.find(|level| level.name().eq_ignore_ascii_case(text)).ok_or(UnknownLevel)
    }
}

/// A move that merely looks natural. The flattened prior overlooks ataris as a beginner does.
fn impulse(search: &Search, rng: &mut Rng) -> Option<Point> {
    let (game, color) = (&search.root().game, search.root().to_move);
    let is_contested = |&point: &Point| search.ownership().of(color, point).abs() < SETTLED;
    let neutral = neutral_points(game, search.ownership());
    let open: PointSet = neutral.into_iter().filter(is_contested).collect();
    let weighted = search.candidates().into_iter().filter_map(|candidate| {
        let point = candidate.play.point().filter(|&point| open.contains(point))?;
        self_atari(game.board(), color, point).is_none().then(|| (point, candidate.prior.powf(0.8)))
    });
    // The first of several exponential clocks to ring is a draw in proportion to their rates.
    let rings = weighted.map(|(point, weight)| (point, -(1.0 - rng.f32()).ln() / weight));
    rings.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

/// The move that captures or saves the most stones. The search settles ties.
fn answer_ataris(search: &Search) -> Option<Point> {
    let (board, color) = (search.root().game.board(), search.root().to_move);
    let mut ladders = LadderReader::default();
    let mut stakes = |point: Point| {
        let worth_saving =
            |chain: &PointSet| search.ownership().mean(color, *chain) > BEYOND_SAVING;
        let saved =
            chains_saved(board, color, point, &mut ladders).into_iter().filter(worth_saving);
        saved.map(|chain| chain.len()).sum::<usize>() + safe_captures(board, color, point)
    };
    let points = search.candidates().into_iter().filter_map(|candidate| candidate.play.point());
    let best = points.rev().map(|point| (point, stakes(point))).max_by_key(|&(_, stakes)| stakes);
    best.filter(|&(_, stakes)| stakes > 0).map(|(point, _)| point)
}

/// How many stones a move captures, unless it walks into a snapback.
fn safe_captures(board: &Board, color: Color, point: Point) -> usize {
    let taken = board.captures(color, point).len();
    if taken == 1 {
        let after = after(board, color, point);
        let chain = after.chain(point);
        if chain.in_atari() && chain.stone_count() > 1 {
            return 0;
        }
    }
    taken
}

/// The chains in atari that a move gets clear of both atari and ladder.
fn chains_saved(
    board: &Board,
    color: Color,
    point: Point,
    ladders: &mut LadderReader,
) -> Vec<PointSet> {
    let helped = board.chains(color).filter(|&chain| {
        let mut captures = counter_captures(board, color, chain);
        chain.last_liberty().is_some_and(|liberty| liberty == point || captures.any(|c| c == point))
    });
    let saved = helped.filter(|chain| {
        let after = after(board, color, point);
        after.chain(chain.head()).liberty_count() >= 2
            && ladders.working_ataris(&after, None, chain.head()).is_empty()
    });
    saved.map(|chain| chain.stones().collect()).collect()
}

fn after(board: &Board, color: Color, point: Point) -> Board {
    let mut after = board.clone();
    after.play_unchecked(color, point, |_| {});
    after
}
