//! Move choice for the levels below Hard. A level draws its move as people of its rank do. The higher
//! ones more and more often look ahead instead, and play the search's best.

use fastrand::Rng;
use rules::Point;

use super::features::{MoveFeatures, dot};
use super::{Level, Skill, ataris};
use crate::endgame::playable;
use crate::search::{Candidate, Search};

/// A level makes no mistakes on points whose ownership is this certain, since that would only drag
/// the game out.
const SETTLED: f32 = 0.85;
/// A beginner plays apart from all stones only where the prior is this share of a uniform one.
const PLAUSIBLE: f32 = 0.2;

/// Returns the point that `level` plays, or `None` to play the search's best move.
pub fn weakened_move(level: Level, search: &Search, rng: &mut Rng) -> Option<Point> {
    let (game, color, ownership) = (&search.root().game, search.root().to_move, search.ownership());
    let (skill, candidates) = (Skill::of(level, game.size())?, search.candidates());
    let answers = if level >= Level::MEDIUM { ataris::answers(search) } else { Vec::new() };
    if level == Level::MEDIUM
        && let Some(&(largest, _)) = answers.iter().rev().max_by_key(|&&(_, stones)| stones)
    {
        return Some(largest);
    }
    // Above Medium the search judges every atari. After a pass only borders are left to close, which
    // every level does at full strength.
    let best = candidates.first().and_then(|best| best.play.point());
    let is_urgent = answers.iter().any(|&(answer, _)| Some(answer) == best);
    if is_urgent || game.passes() > 0 || rng.f32() < skill.search_probability {
        return None;
    }

    let (playable, features) = (playable(game, color), MoveFeatures::new(game, color, ownership));
    let (beside_stones, uniform) = (game.board().occupied().grown(), 1.0 / candidates.len() as f32);
    let logit = |(place, candidate): (usize, Candidate)| {
        let point = candidate.play.point()?;
        let is_open = ownership.of(color, point).abs() < SETTLED || features.is_urgent(point);
        let is_stray = skill.is_beginner
            && !beside_stones.contains(point)
            && candidate.prior < PLAUSIBLE * uniform;
        (place == 0 || is_open && !is_stray && playable.contains(point))
            .then(|| (point, dot(&skill.weights, &features.of(point, candidate.prior))))
    };
    let mut moves: Vec<_> = candidates.into_iter().enumerate().filter_map(logit).collect();
    if moves.iter().any(|own| features.is_urgent(own.0))
        && skill.greed > 0.0
        && rng.f32() < skill.greed
    {
        moves.retain(|own| features.is_urgent(own.0));
    }
    let (points, logits): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f32> = logits.iter().map(|logit| (logit - highest).exp()).collect();
    points.get(sample(&weights, rng)).copied()
}

/// An index, with a probability in proportion to its weight.
pub fn sample(weights: &[f32], rng: &mut Rng) -> usize {
    let mut left = rng.f32() * weights.iter().sum::<f32>();
    let is_reached = |weight: &f32| {
        left -= weight;
        left < 0.0
    };
    weights.iter().position(is_reached).unwrap_or(0)
}
