//! Move choice for the levels below Hard. A level plays the best move that it notices, so it errs
//! as a person does: it overlooks an atari, or answers too locally.

use fastrand::Rng;
use rules::{Board, Color, Point, PointSet};

use crate::Level;
use crate::endgame::playable;
use crate::search::{Candidate, Search};
use crate::tactics::atari::{after, counter_captures};
use crate::tactics::ladder::LadderReader;

/// Each move gets one trial at being noticed, and this many more within `NEAR` of the last move.
const TRIALS_IF_NEAR: f32 = 2.0;
const NEAR: u8 = 2;
/// A move also gets this many trials times its prior.
const TRIALS_PER_PRIOR: f32 = 3.0;
/// A move is never chosen if its prior is below this share of a uniform prior.
const MIN_RELATIVE_PRIOR: f32 = 0.04;
/// A level makes no mistakes on points whose ownership is this certain, since that would only drag
/// the game out.
const SETTLED: f32 = 0.85;
/// A level that notices no move goes through the candidates again, at most this many times.
const MAX_ROUNDS: usize = 20;
/// Medium leaves a chain in atari if its ownership is below this even with Medium to move.
const BEYOND_SAVING: f32 = -0.85;

/// Returns the point that `level` plays, or `None` to play the search's best move.
pub fn weakened_move(level: Level, search: &Search, rng: &mut Rng) -> Option<Point> {
    let (game, color) = (&search.root().game, search.root().to_move);
    let notice_probability = level.skill(game.size())?.notice_probability;
    if level == Level::MEDIUM
        && let Some(answer) = answer_ataris(search)
    {
        return Some(answer);
    }
    // After a pass only borders are left to close, which every level does at full strength.
    let last = game.turns().last().map(|turn| turn.play.point());
    if notice_probability >= 1.0 || last == Some(None) {
        return None;
    }

    let (playable, candidates) = (playable(game, color), search.candidates());
    let probability = |(rank, candidate): (usize, &Candidate)| {
        let point = candidate.play.point()?;
        let is_plausible = playable.contains(point)
            && candidate.prior * candidates.len() as f32 >= MIN_RELATIVE_PRIOR
            && search.ownership().of(color, point).abs() < SETTLED;
        let is_near = last.flatten().is_some_and(|last| last.distance(point) <= NEAR);
        let trials = 1.0 + TRIALS_IF_NEAR * f32::from(is_near) + TRIALS_PER_PRIOR * candidate.prior;
        (rank == 0 || is_plausible).then(|| (point, 1.0 - (1.0 - notice_probability).powf(trials)))
    };
    let probabilities: Vec<(Point, f32)> =
        candidates.iter().enumerate().filter_map(probability).collect();
    let mut rounds = std::iter::repeat_n(&probabilities, MAX_ROUNDS).flatten();
    rounds.find(|(_, probability)| rng.f32() < *probability).map(|&(point, _)| point)
}

/// Returns the move that captures or saves the most stones. The search's order breaks ties.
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
