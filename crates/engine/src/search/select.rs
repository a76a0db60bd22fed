//! Which move a descent tries next: PUCT, with RAVE wherever simulated games have supplied it.

use rules::{Color, Size};

use super::tree::{Edge, Node};

/// The numbers that suit a search to its evaluator.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The weight of a move's prior beside its results.
    pub exploration: f32,
    /// What that weight gains each time that a long search's visits grow by a factor of e.
    pub exploration_growth: f32,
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
/// The most that points add to or take from the win, which runs from -1 to 1.
const POINTS_WEIGHT: f32 = 0.35;

/// What a result is worth. Points count beside the win, so a decided game is still played well.
#[derive(Clone, Copy)]
pub struct Utility {
    /// The lead at which a point counts most: the one that the search expects.
    pub center: f32,
    /// The distance from the centre at which half of the points' weight is used.
    scale: f32,
}

impl Utility {
    pub fn new(size: Size) -> Self {
        Self { center: 0.0, scale: f32::from(size.lines()) }
    }

    /// From Black's view, like its arguments.
    pub fn of(self, win: f32, lead: f32) -> f32 {
        let gain = lead - self.center;
        win + POINTS_WEIGHT * gain / (gain.abs() + self.scale)
    }
}

/// The index of the edge to follow from `node`, where `color` moves.
pub fn select(node: &Node, color: Color, utility: Utility, tuning: &Tuning) -> usize {
    let value = |node: &Node| color.sign() * utility.of(node.win, node.lead);
    let tried: f32 = node.edges.iter().filter(|edge| edge.visits() > 0).map(|e| e.prior).sum();
    let first_play = value(node) - tuning.first_play_reduction * tried.sqrt();
    let descents = (node.visits + node.pending).max(1) as f32;
    let growth = tuning.exploration_growth * (descents / GROWTH_VISITS).ln_1p();
    let exploration = (tuning.exploration + growth) * descents.sqrt();

    let urgency = |edge: &Edge| {
        let rave = (edge.rave_utility + RAVE_START * first_play) / (edge.rave_games + RAVE_START);
        let Some(child) = &edge.child else { return rave + exploration * edge.prior };
        let (visits, pending) = (child.visits as f32, child.pending as f32);
        let rave_weight = edge.rave_games * RAVE_LIMIT / (edge.rave_games + RAVE_LIMIT);
        let weight = visits + rave_weight;
        let mean =
            if weight > 0.0 { (visits * value(child) + rave_weight * rave) / weight } else { rave };
        // Virtual loss: each pending descent counts as lost, which spreads a batch out.
        let mean = mean + (-1.0 - POINTS_WEIGHT - mean) * pending / (weight.max(1.0) + pending);
        mean + exploration * edge.prior / (1.0 + visits + pending)
    };

    let mut best = (0, f32::NEG_INFINITY);
    for (index, urgency) in node.edges.iter().map(urgency).enumerate() {
        if urgency > best.1 {
            best = (index, urgency);
        }
    }
    best.0
}
