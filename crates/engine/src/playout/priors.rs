//! Heuristic move priors, for a search that has no network.

use rules::{Board, Color, Game, Move, Point, PointMap};

use super::patterns::is_urgent;
use crate::tactics::atari::{counter_captures, is_bad_self_atari, self_atari};
use crate::tactics::eye::is_eye;
use crate::tactics::ladder::LadderReader;
use crate::tactics::nakade::Shape;

// Each feature multiplies a move's weight, which starts at one.
const CAPTURE: f32 = 8.0;
const ESCAPE: f32 = 10.0;
const RUNNING_IN_A_LADDER: f32 = 0.1;
const LADDER_ATARI: f32 = 4.0;
const VITAL_POINT: f32 = 6.0;
const URGENT_SHAPE: f32 = 2.5;
const THROW_IN: f32 = 0.25;
const SELF_ATARI: f32 = 0.04;
const PASS: f32 = 0.1;
/// The weight by distance from the last move.
const NEARNESS: [f32; 4] = [1.0, 4.0, 3.5, 2.0];
/// The weight by line, where no stone is near.
const OPEN_AREA: [f32; 5] = [1.0, 0.03, 0.15, 1.5, 1.5];

/// Every legal move but those that fill `color`'s own eyes, with priors that sum to one.
pub fn priors(game: &Game, color: Color, ladders: &mut LadderReader) -> Vec<(Move, f32)> {
    let board = game.board();
    let tactics = tactical_weights(board, color, ladders);
    let last = game.turns().last().and_then(|turn| turn.play.point());
    let near_stones = board.occupied().grown().grown();
    let weight = |point: Point| {
        let by = |table: &[f32], at: u8| table.get(usize::from(at)).copied().unwrap_or(1.0);
        let place = if near_stones.contains(point) {
            shape_weight(board, color, point)
        } else {
            by(&OPEN_AREA, point.line(board.size()))
        };
        place * tactics[point] * last.map_or(1.0, |last| by(&NEARNESS, last.distance(point)))
    };
    let points = game.legal_points(color).into_iter().filter(|&point| !is_eye(board, color, point));
    let mut moves: Vec<_> = points.map(|point| (Move::Place(point), weight(point))).collect();
    moves.push((Move::Pass, PASS));
    let total: f32 = moves.iter().map(|(_, weight)| weight).sum();
    moves.iter_mut().for_each(|(_, weight)| *weight /= total);
    moves
}

fn shape_weight(board: &Board, color: Color, point: Point) -> f32 {
    if Shape::of_eye(board, point).and_then(|eye| eye.vital_point()) == Some(point) {
        VITAL_POINT
    } else if is_bad_self_atari(board, color, point) {
        SELF_ATARI
    } else if self_atari(board, color, point).is_some() {
        THROW_IN
    } else if is_urgent(board, point) {
        URGENT_SHAPE
    } else {
        1.0
    }
}

fn tactical_weights(board: &Board, color: Color, ladders: &mut LadderReader) -> PointMap<f32> {
    let mut weights = PointMap::filled(1.0f32);
    let mut favor = |point: Point, weight: f32| weights[point] = weights[point].max(weight);
    for chain in board.chains(!color) {
        let size = (chain.stone_count() as f32).sqrt();
        chain.last_liberty().into_iter().for_each(|capture| favor(capture, CAPTURE * size));
        let ataris = ladders.working_ataris(board, None, chain.head());
        ataris.into_iter().for_each(|atari| favor(atari, LADDER_ATARI));
    }
    for chain in board.chains(color) {
        let Some(liberty) = chain.last_liberty() else { continue };
        if ladders.cannot_escape(board, chain.head()) {
            weights[liberty] *= RUNNING_IN_A_LADDER;
            continue;
        }
        for escape in counter_captures(board, color, chain).chain([liberty]) {
            weights[escape] = weights[escape].max(ESCAPE * (chain.stone_count() as f32).sqrt());
        }
    }
    weights
}
