//! Monte Carlo tree search. It hands out batches of leaves, and backs up their results later and in
//! any order. It holds no board: an [`Evaluator`](crate::evaluator::Evaluator) knows the rules.

mod backup;
mod bias;
mod select;
mod tree;
mod value;

use std::sync::Arc;

use backup::Backup;
use bias::Biases;
use rules::{Move, PointSet};
pub use select::SearchParams;
use select::{best_by_lcb, select};
use serde::{Deserialize, Serialize};
use tree::{Edge, Node};
use value::Utility;

use crate::evaluator::{Evaluation, Leaf, Root};
use crate::ownership::Ownership;

/// A tree of more bytes than this is pruned to half as many.
const MEMORY_LIMIT: usize = 32 << 20;
/// A batch is selected before any of its results are known, so it has at most one leaf for this
/// many visits of the tree.
const VISITS_PER_LEAF: u32 = 4;

/// The search's statistics for one move at the root, from the mover's view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub play: Move,
    pub visits: u32,
    pub prior: f32,
    /// The win rate, scaled to run from -1 to 1. An unvisited move has the root's win rate and
    /// lead.
    pub win: f32,
    pub lead: f32,
}

pub struct Search {
    root: Arc<Root>,
    params: SearchParams,
    utility: Utility,
    tree: Node,
    biases: Biases,
    bytes: usize,
    memory_limit: usize,
    /// If set, the root's moves are these points alone.
    focus: Option<PointSet>,
    is_wide: bool,
    /// The mean ownership over this search's own visits.
    ownership: Ownership,
    /// Visits finished by this search. A reused tree holds more.
    visits: u32,
    pub playouts: u32,
}

impl Search {
    pub fn new(root: Root, params: SearchParams) -> Self {
        let size = root.game.size();
        Self {
            root: Arc::new(root),
            params,
            utility: Utility::new(size),
            tree: Node::default(),
            biases: Biases::default(),
            bytes: 0,
            memory_limit: MEMORY_LIMIT,
            focus: None,
            is_wide: false,
            ownership: Ownership::neutral(size),
            visits: 0,
            playouts: 0,
        }
    }

    /// Considers only these points for the first move.
    pub fn focused_on(self, points: PointSet) -> Self {
        Self { focus: Some(points), ..self }
    }

    /// Flattens the root's priors, so that unlikely moves get more visits. An overlooked move costs
    /// an analysis more than it costs a player.
    pub fn widened(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// Reuses the subtree of an earlier search, if the moves played since then lead to this root.
    pub fn reusing(mut self, earlier: Self) -> Self {
        let (then, now) = (&earlier.root, &self.root);
        let since = now.game.turns().get(then.game.turns().len()..).unwrap_or_default();
        let path: Vec<Move> = since.iter().map(|turn| turn.play).collect();
        let mut node = Some(earlier.tree);
        for &play in &path {
            node = node.and_then(|mut node| Some(*node.edge_mut(play)?.child.take()?));
        }
        let Some(mut node) = node else { return self };
        let reached = then.after(&path);
        if (&reached.game, reached.to_move) == (&now.game, now.to_move) {
            // The pass may have been evaluated as the end of the game, which at a root it is not.
            if let Some(pass) = node.edge_mut(Move::Pass) {
                pass.child = None;
            }
            node.clear_pending();
            self.bytes = node.prune(0);
            self.biases = Biases::of(&node, now.to_move);
            self.tree = node;
        }
        self
    }

    pub fn root(&self) -> &Arc<Root> {
        &self.root
    }

    pub fn visits(&self) -> u32 {
        self.visits
    }

    /// The number of leaves that are being evaluated.
    pub fn pending(&self) -> u32 {
        self.tree.pending
    }

    pub fn ownership(&self) -> &Ownership {
        &self.ownership
    }

    /// Selects up to `most` leaves. It stops early at a collision with a pending leaf.
    pub fn gather(&mut self, most: usize) -> Vec<Leaf> {
        let most =
            most.min(self.params.batch).min(1 + (self.tree.visits / VISITS_PER_LEAF) as usize);
        std::iter::from_fn(|| self.descend()).take(most).collect()
    }

    fn descend(&mut self) -> Option<Leaf> {
        // 1. Follow the best PUCT scores to a leaf. The first visit is always to the root itself.
        let (mut node, mut color) = (Some(&self.tree), self.root.to_move);
        let mut path = Vec::new();
        while let Some(parent) = node.filter(|node| self.visits > 0 && !node.edges.is_empty()) {
            let is_wide = self.is_wide && path.is_empty();
            let edge = &parent.edges[select(parent, color, self.utility, &self.params, is_wide)];
            path.push(edge.play);
            (node, color) = (edge.child.as_deref(), !color);
        }

        // 2. Expand the leaf if it has enough visits, unless its expansion is already pending.
        let (visits, expanding) = node.map_or((0, false), |node| (node.visits, node.expanding));
        if expanding && (path.is_empty() || self.params.expand_after == 0) {
            return None;
        }
        let expand = !expanding && (path.is_empty() || visits >= self.params.expand_after);

        // 3. Add a virtual loss along the path.
        let mut node = &mut self.tree;
        node.pending += 1;
        for &play in &path {
            node = node.edge_mut(play)?.child.get_or_insert_with(|| {
                self.bytes += size_of::<Node>();
                Box::default()
            });
            node.pending += 1;
        }
        node.expanding |= expand;
        Some(Leaf { path, expand })
    }

    /// Backs up the result for a leaf that [`Self::gather`] returned.
    pub fn back_up(&mut self, leaf: &Leaf, mut evaluation: Evaluation) {
        if let Some(focus) = self.focus.filter(|_| leaf.path.is_empty()) {
            evaluation.moves = focus_on(focus, &evaluation.moves);
        }
        let (utility, bias_factor) = (self.utility, self.params.bias_factor);
        let mut backup = Backup {
            leaf,
            evaluation: &evaluation,
            biases: &mut self.biases,
            utility,
            bias_factor,
        };
        backup.update(&mut self.tree, 0, self.root.to_move);
        self.bytes += if leaf.expand { evaluation.moves.len() * size_of::<Edge>() } else { 0 };

        self.visits += 1;
        self.playouts += evaluation.simulated_games;
        self.utility.center = self.tree.value.lead;
        self.ownership.blend(&evaluation.ownership, 1.0 / self.visits as f32);
        if self.bytes > self.memory_limit {
            self.prune();
        }
    }

    fn prune(&mut self) {
        let mut visits = 2;
        while self.bytes > self.memory_limit / 2 && visits <= self.tree.visits {
            self.bytes = self.tree.prune(visits);
            visits *= 2;
        }
        self.biases = Biases::of(&self.tree, self.root.to_move);
    }

    /// The root's moves, best first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let (color, sign) = (self.root.to_move, self.root.to_move.sign());
        let value = |edge: &Edge| {
            edge.child.as_deref().filter(|child| child.visits > 0).unwrap_or(&self.tree).value
        };
        let best = best_by_lcb(&self.tree, color, self.utility);
        let rank = |edge: &Edge| (Some(edge.play) == best, edge.visits());
        let utility = |edge: &Edge| self.utility.of(value(edge), color);
        let mut edges: Vec<&Edge> = self.tree.edges.iter().collect();
        edges.sort_unstable_by(|a, b| {
            let by_value = || utility(b).total_cmp(&utility(a)).then(b.prior.total_cmp(&a.prior));
            rank(b).cmp(&rank(a)).then_with(by_value)
        });
        let candidate = |edge: &Edge| {
            let (win, lead) = (sign * value(edge).win, sign * value(edge).lead);
            Candidate { play: edge.play, visits: edge.visits(), prior: edge.prior, win, lead }
        };
        edges.into_iter().map(candidate).collect()
    }

    /// Returns the tree's visits, and its win value and score lead from the mover's view.
    pub fn summary(&self) -> (u32, f32, f32) {
        let sign = self.root.to_move.sign();
        (self.tree.visits, sign * self.tree.value.win, sign * self.tree.value.lead)
    }

    /// Returns `first`, a move of the root, followed by the most visited move at each depth.
    pub fn principal_variation(&self, first: Move) -> Vec<Move> {
        let first = self.tree.edges.iter().find(|edge| edge.play == first);
        let edges = std::iter::successors(first, |edge| {
            let tried = edge.child.as_ref()?.edges.iter().filter(|edge| edge.visits() > 0);
            tried.rev().max_by_key(|edge| edge.visits())
        });
        edges.map(|edge| edge.play).collect()
    }
}

/// The moves on `points`, with priors that sum to one again. If there are none, a pass.
fn focus_on(points: PointSet, moves: &[(Move, f32)]) -> Vec<(Move, f32)> {
    let kept = moves.iter().filter(|(play, _)| play.point().is_some_and(|p| points.contains(p)));
    if kept.clone().next().is_none() {
        return vec![(Move::Pass, 1.0)];
    }
    let total: f32 = kept.clone().map(|(_, prior)| prior).sum();
    kept.map(|&(play, prior)| (play, prior / total.max(f32::MIN_POSITIVE))).collect()
}

#[cfg(test)]
mod tests;
