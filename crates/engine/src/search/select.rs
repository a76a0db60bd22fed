//! Move selection: PUCT with first-play urgency (FPU), and RAVE where playouts supply it.

use rules::{Color, Move};

use super::tree::{Edge, Node};
use super::value::{SCORE_WEIGHT, Utility};

/// The search parameters that depend on the evaluator.
#[derive(Clone, Copy, Debug)]
pub struct SearchParams {
    /// The PUCT exploration constant: the weight of a move's prior against its value.
    pub cpuct: f32,
    /// What `cpuct` gains each time that the visits of a long search grow by a factor of e.
    pub cpuct_log: f32,
    /// How far `cpuct` scales with the standard deviation of a node's win values, from 0 to 1.
    pub cpuct_variance_scale: f32,
    /// The share of the evaluator's [bias](super::bias) that is subtracted from its values.
    pub bias_factor: f32,
    /// First-play urgency: an unvisited move is valued this far below its parent, times the square
    /// root of the visited moves' total prior.
    pub fpu_reduction: f32,
    /// The visits that a leaf needs before it is expanded.
    pub expand_after: u32,
    /// The most leaves in one batch.
    pub batch: usize,
    /// The visits of each short search that decides on dead stones and passing.
    pub ownership_visits: u32,
}

/// `cpuct` begins to grow at about this many visits.
const GROWTH_VISITS: f32 = 500.0;
/// A move's RAVE playouts weigh at most as much as this many real visits.
const RAVE_LIMIT: f32 = 1500.0;
/// A move's RAVE value starts from this many virtual playouts at the FPU value.
const RAVE_START: f32 = 12.0;
/// The standard deviation of win values at which a node's `cpuct` is unscaled. A node with less
/// variance is explored less, so the search goes deeper there.
const PRIOR_STDEV: f32 = 0.4;
/// A move needs this share of the most visited one's visits to be preferred to it.
const MIN_VISIT_SHARE_FOR_LCB: f32 = 0.2;
/// A move's lower confidence bound (LCB) lies this many standard errors below its utility.
const LCB_STDEVS: f32 = 4.0;

/// Returns the move to play: the one with the best LCB, among those with enough visits.
pub fn best_by_lcb(root: &Node, color: Color, utility: Utility) -> Option<Move> {
    let most = root.tried().map(|(_, child)| child.visits).max()?;
    let lcb = |child: &Node| {
        let visits = child.visits as f32;
        // The variance of a few visits may be low by accident.
        let variance = child.value.variance() + 1.0 / (visits * visits);
        utility.of(child.value, color) - LCB_STDEVS * (variance / visits).sqrt()
    };
    let rivals = root
        .tried()
        .filter(|(_, child)| child.visits as f32 >= MIN_VISIT_SHARE_FOR_LCB * most as f32);
    rivals.max_by(|a, b| lcb(a.1).total_cmp(&lcb(b.1))).map(|(edge, _)| edge.play)
}

/// Returns the index of the edge to follow from `node`, where `color` moves. `is_wide` flattens the
/// priors.
pub fn select(
    node: &Node,
    color: Color,
    utility: Utility,
    params: &SearchParams,
    is_wide: bool,
) -> usize {
    let flat_total = is_wide.then(|| node.edges.iter().map(|edge| edge.prior.sqrt()).sum::<f32>());
    let prior = |edge: &Edge| flat_total.map_or(edge.prior, |total| edge.prior.sqrt() / total);
    let value = |node: &Node| utility.of(node.value, color);
    let tried: f32 = node.tried().map(|(edge, _)| prior(edge)).sum();
    let fpu = value(node) - params.fpu_reduction * tried.sqrt();
    let descents = (node.visits + node.pending).max(1) as f32;
    let growth = params.cpuct_log * (descents / GROWTH_VISITS).ln_1p();
    let variance = node.value.variance();
    let stdev = (variance + (PRIOR_STDEV.powi(2) - variance) * 2.0 / (descents + 1.0)).sqrt();
    let scale = 1.0 + params.cpuct_variance_scale * (stdev / PRIOR_STDEV - 1.0);
    let exploration = (params.cpuct + growth) * scale * descents.sqrt();

    let puct_score = |edge: &Edge| {
        let rave = (edge.rave_utility + RAVE_START * fpu) / (edge.rave_playouts + RAVE_START);
        let Some(child) = &edge.child else { return rave + exploration * prior(edge) };
        let (visits, pending) = (child.visits as f32, child.pending as f32);
        let rave_weight = edge.rave_playouts * RAVE_LIMIT / (edge.rave_playouts + RAVE_LIMIT);
        let weight = visits + rave_weight;
        let mean =
            if weight > 0.0 { (visits * value(child) + rave_weight * rave) / weight } else { rave };
        // Virtual loss: each pending descent counts as lost, which spreads a batch out.
        let mean = mean + (-1.0 - SCORE_WEIGHT - mean) * pending / (weight.max(1.0) + pending);
        mean + exploration * prior(edge) / (1.0 + visits + pending)
    };

    let mut best = (0, f32::NEG_INFINITY);
    for (index, puct_score) in node.edges.iter().map(puct_score).enumerate() {
        if puct_score > best.1 {
            best = (index, puct_score);
        }
    }
    best.0
}
