//! The move that a level below Hard plays. It plays the best that it notices, so its mistakes are a
//! person's: it overlooks an atari, or answers too locally.

use fastrand::Rng;
use rules::{Board, Color, Point, PointSet};

use crate::Level;
use crate::manners::playable;
use crate::search::{Candidate, Search};
use crate::tactics::atari::{after, counter_captures};
use crate::tactics::ladder::LadderReader;

/// A move gets one look, and this many more if it is within `NEAR` of the last move.
const LOOKS_IF_NEAR: f32 = 2.0;
const NEAR: u8 = 2;
/// The further looks that a move gets if the network is sure of it.
const LOOKS_IF_OBVIOUS: f32 = 3.0;
/// A move with less than this share of an even prior would look random.
const SENSELESS: f32 = 0.04;
/// No mistakes are made where one side's hold is this firm, so none drags out a game.
const SETTLED: f32 = 0.85;
/// A level that notices nothing looks again, this many times at most.
const GLANCES: usize = 20;
/// Medium leaves a chain in atari if it holds it less than this even when it moves first.
const BEYOND_SAVING: f32 = -0.85;

/// The point that `level` plays in place of the search's best, if any.
pub fn own_choice(level: Level, search: &Search, rng: &mut Rng) -> Option<Point> {
    let (game, color) = (&search.root().game, search.root().to_move);
    let sight = level.skill(game.size())?.sight;
    if level == Level::MEDIUM
        && let Some(answer) = answer_ataris(search)
    {
        return Some(answer);
    }
    // After a pass, the move is about closing borders, which every level does properly.
    let last = game.turns().last().map(|turn| turn.play.point());
    if sight >= 1.0 || last == Some(None) {
        return None;
    }

    let (playable, candidates) = (playable(game, color), search.candidates());
    let chance = |(rank, candidate): (usize, &Candidate)| {
        let point = candidate.play.point()?;
        let is_plausible = playable.contains(point)
            && candidate.prior * candidates.len() as f32 >= SENSELESS
            && search.ownership().of(color, point).abs() < SETTLED;
        let is_near = last.flatten().is_some_and(|last| last.distance(point) <= NEAR);
        let looks = 1.0 + LOOKS_IF_NEAR * f32::from(is_near) + LOOKS_IF_OBVIOUS * candidate.prior;
        (rank == 0 || is_plausible).then(|| (point, 1.0 - (1.0 - sight).powf(looks)))
    };
    let chances: Vec<(Point, f32)> = candidates.iter().enumerate().filter_map(chance).collect();
    let mut glances = std::iter::repeat_n(&chances, GLANCES).flatten();
    glances.find(|(_, chance)| rng.f32() < *chance).map(|&(point, _)| point)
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
