//! Backpropagation. Each node on a leaf's path is recomputed from its children, so a refuted move
//! soon loses its weight, and a shared node's news reaches every parent that is visited.

use rules::{Color, Move, Stones};

use super::Search;
use super::graph::{Edge, MovePair, Node, NodeId, ROOT};
use super::value::Value;
use crate::evaluator::{Evaluation, Leaf};

/// The usual error in the utility of a position that has had one visit.
const FIRST_ERROR: f32 = 0.5;
/// An evaluation with about this error in its utility has a weight of one.
const USUAL_ERROR: f32 = 0.25;
/// The weight of an evaluation that expects no error.
const MOST_WEIGHT: f32 = 8.0;
/// The probability, at each move, that an opponent who mirrors stops doing so.
const STOPS_MIRRORING: f32 = 0.15;

impl Search {
    /// Adds an evaluation to its leaf's node, and updates the nodes above.
    pub(super) fn add_evaluation(&mut self, leaf: &Leaf, evaluation: &Evaluation) {
        let trail = self.trail(&leaf.path);
        let color = self.color_at(leaf.path.len());
        let (id, is_shared) = match self.last_edge(&trail, &leaf.path).child {
            Some(id) => (id, false),
            None => {
                let moves = (self.root.game.turns().len() + leaf.path.len()) as u64;
                let key = evaluation.key.map(|key| key.wrapping_add(moves));
                let id = self.graph.find_or_add(key, MovePair::ending(&leaf.path, color));
                (id, !self.graph[id].edges.is_empty())
            }
        };
        let edge = self.last_edge(&trail, &leaf.path);
        (edge.child, edge.expanding) = (Some(id), edge.expanding && !leaf.expand);

        let value = Value::new(evaluation.win, evaluation.lead);
        if !is_shared {
            let error = evaluation.errors.map(|errors| self.utility.error(value, errors));
            let error = error.filter(|_| self.params.weighs_by_error);
            let weight =
                error.map_or(1.0, |error| USUAL_ERROR / (error + USUAL_ERROR / MOST_WEIGHT));
            self.biases.count(&self.graph[id], -1.0);
            let node = &mut self.graph[id];
            (node.own_visits, node.own_weight) = (node.own_visits + 1, node.own_weight + weight);
            node.own = node.own.toward(value, weight / node.own_weight);
            if leaf.expand {
                self.graph.expand(id, &evaluation.moves);
            }
            self.recompute(id, color);
        }
        if let Some(in_playout) = evaluation.first_played {
            for (depth, &id) in trail.iter().chain([&id]).enumerate() {
                let color = self.color_at(depth);
                let played = first_played(&leaf.path[depth..], color, in_playout)[color];
                self.graph[id].add_rave(played, self.utility.of(value, color));
            }
        }
        self.count_visit(&trail, &leaf.path);
    }

    /// Turns the virtual loss along `path` into a visit.
    pub(super) fn count_visit(&mut self, trail: &[NodeId], path: &[Move]) {
        for depth in (0..=path.len()).rev() {
            let edge = self.last_edge(&trail[..depth], &path[..depth]);
            (edge.visits, edge.pending) = (edge.visits + 1, edge.pending - 1);
            if let Some(&parent) = trail[..depth].last() {
                self.biases.count(&self.graph[parent], -1.0);
                self.recompute(parent, self.color_at(depth - 1));
            }
        }
        self.utility.center = self.graph[ROOT].value.lead;
    }

    /// The node from which each move of `path` is played.
    pub(super) fn trail(&mut self, path: &[Move]) -> Vec<NodeId> {
        let mut trail = Vec::with_capacity(path.len());
        for depth in 0..path.len() {
            let node = self.last_edge(&trail, &path[..depth]).child;
            trail.push(node.expect("pruning spares pending nodes"));
        }
        trail
    }

    pub(super) fn last_edge(&mut self, trail: &[NodeId], path: &[Move]) -> &mut Edge {
        let Some((&node, &play)) = trail.last().zip(path.last()) else { return &mut self.entry };
        self.graph[node].edge_mut(play).expect("pruning spares pending edges")
    }

    /// Recomputes a node where `color` moves, and adds its error to the biases.
    fn recompute(&mut self, id: NodeId, color: Color) {
        let node = &self.graph[id];
        let add = |(visits, weight), (edge, child): (&Edge, _)| {
            (visits + edge.visits, weight + edge.weight(child))
        };
        let (visits, weight) = self.graph.tried(node).fold((node.own_visits, node.own_weight), add);
        let below = if visits > node.own_visits { self.mean_below(node, color) } else { node.own };
        let node = &mut self.graph[id];
        (node.visits, node.weight, node.below) = (visits, weight, below);
        self.biases.count(node, 1.0);

        let own = self.biases.corrected(node, self.params.bias_factor);
        let is_mirrored =
            self.root.opponent.mirrors && color != self.root.to_move && node.edges.len() == 1;
        let least_share = if is_mirrored { STOPS_MIRRORING } else { 0.0 };
        node.value = below.toward(own, (node.own_weight / weight).max(least_share));
    }

    /// Averages the children by their weights. A move that is bad for `color` weighs less, since its
    /// visits were only exploration.
    fn mean_below(&self, node: &Node, color: Color) -> Value {
        let mean = |reweigh: &dyn Fn(f32, &Node) -> f32| {
            let add = |(sum, total), (edge, child): (&Edge, &Node)| {
                let weight = reweigh(edge.weight(child), child);
                (sum + child.value * weight, total + weight)
            };
            let (sum, total) = self.graph.tried(node).fold((Value::default(), 0.0), add);
            sum * total.recip()
        };
        let plain = self.utility.of(mean(&|weight, _| weight), color);
        mean(&|weight, child| {
            let gain = self.utility.of(child.value, color) - plain;
            // A value's error shrinks slowly with its visits, since they are not independent.
            let error = FIRST_ERROR / weight.sqrt().sqrt();
            let probability_better = 1.0 / (1.0 + (-gain / error).exp());
            weight * probability_better.sqrt()
        })
    }
}

/// Returns where each side played first, in `path` (begun by `color`) and then in the playout.
fn first_played(path: &[Move], color: Color, mut played: Stones) -> Stones {
    for (depth, play) in path.iter().enumerate().rev() {
        if let Move::Place(point) = *play {
            let mover = if depth % 2 == 0 { color } else { !color };
            played[mover].insert(point);
            played[!mover].remove(point);
        }
    }
    played
}
