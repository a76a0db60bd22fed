//! Which move a descent tries next: PUCT, with RAVE wherever simulated games have supplied it.

use rules::{Color, Move};

use super::tree::{Edge, Node};
use super::value::{POINTS_WEIGHT, Utility};

/// The numbers that suit a search to its evaluator.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The weight of a move's prior beside its results.
    pub exploration: f32,
    /// What that weight gains each time that a long search's visits grow by a factor of e.
    pub exploration_growth: f32,
    /// How far that weight follows the spread of a node's wins, from 0 to 1.
    pub doubt: f32,
    /// The share of the evaluator's [bias](super::bias) that is taken out of its values.
    pub correction: f32,
    /// First-play urgency: how much worse than its parent an untried move is assumed to be, once
    /// all the likely moves have been tried.
    pub first_play_reduction: f32,
    /// The visits that a leaf needs before it gets children.
    pub expand_after: u32,
    /// The leaves that an evaluator is given at a time.
    pub batch: usize,
    /// The visits of each short search that judges dead stones and passing.
    pub survey_visits: u32,
}

/// Exploration begins to grow at about this many visits.
const GROWTH_VISITS: f32 = 500.0;
/// However many there are, RAVE's games count as at most this many real visits.
const RAVE_LIMIT: f32 = 1500.0;
/// RAVE starts from this many games at the first-play value.
const RAVE_START: f32 = 12.0;
/// The spread of a node's wins at which it is explored as [`Tuning::exploration`] says. Where they
/// agree better, the search goes deeper instead.
const USUAL_SPREAD: f32 = 0.4;
/// A move needs this share of the most visited one's visits to be preferred to it.
const ENOUGH_VISITS: f32 = 0.2;
/// The standard errors that are held against a move.
const CAUTION: f32 = 4.0;

/// The move to play: of those with enough visits, the one that is best if each is judged harshly.
pub fn surest(root: &Node, color: Color, utility: Utility) -> Option<Move> {
    let most = root.tried().map(|(_, child)| child.visits).max()?;
    let lower_bound = |child: &Node| {
        let visits = child.visits as f32;
        // A few visits may agree by chance.
        let variance = child.value.variance() + 1.0 / (visits * visits);
        utility.of(child.value, color) - CAUTION * (variance / visits).sqrt()
    };
    let rivals =
        root.tried().filter(|(_, child)| child.visits as f32 >= ENOUGH_VISITS * most as f32);
    rivals.max_by(|a, b| lower_bound(a.1).total_cmp(&lower_bound(b.1))).map(|(edge, _)| edge.play)
}

/// The index of the edge to follow from `node`, where `color` moves. A wide choice flattens the priors.
pub fn select(
    node: &Node,
    color: Color,
    utility: Utility,
    tuning: &Tuning,
    is_wide: bool,
) -> usize {
    let flat_total = is_wide.then(|| node.edges.iter().map(|edge| edge.prior.sqrt()).sum::<f32>());
    let prior = |edge: &Edge| flat_total.map_or(edge.prior, |total| edge.prior.sqrt() / total);
    let value = |node: &Node| utility.of(node.value, color);
    let tried: f32 = node.tried().map(|(edge, _)| prior(edge)).sum();
    let first_play = value(node) - tuning.first_play_reduction * tried.sqrt();
    let descents = (node.visits + node.pending).max(1) as f32;
    let growth = tuning.exploration_growth * (descents / GROWTH_VISITS).ln_1p();
    let variance = node.value.variance();
    let spread = (variance + (USUAL_SPREAD.powi(2) - variance) * 2.0 / (descents + 1.0)).sqrt();
    let doubt = 1.0 + tuning.doubt * (spread / USUAL_SPREAD - 1.0);
    let exploration = (tuning.exploration + growth) * doubt * descents.sqrt();

    let urgency = |edge: &Edge| {
        let rave = (edge.rave_utility + RAVE_START * first_play) / (edge.rave_games + RAVE_START);
        let Some(child) = &edge.child else { return rave + exploration * prior(edge) };
        let (visits, pending) = (child.visits as f32, child.pending as f32);
        let rave_weight = edge.rave_games * RAVE_LIMIT / (edge.rave_games + RAVE_LIMIT);
        let weight = visits + rave_weight;
        let mean =
            if weight > 0.0 { (visits * value(child) + rave_weight * rave) / weight } else { rave };
        // Virtual loss: each pending descent counts as lost, which spreads a batch out.
        let mean = mean + (-1.0 - POINTS_WEIGHT - mean) * pending / (weight.max(1.0) + pending);
        mean + exploration * prior(edge) / (1.0 + visits + pending)
    };

    let mut best = (0, f32::NEG_INFINITY);
    for (index, urgency) in node.edges.iter().map(urgency).enumerate() {
        if urgency > best.1 {
            best = (index, urgency);
        }
    }
    best.0
}
