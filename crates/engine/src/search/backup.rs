//! Backpropagation. Each node on a leaf's path is recomputed from its children, so a refuted move
//! soon loses its weight.

use rules::{Color, Move, Stones};

use super::bias::{Biases, MovePair};
use super::tree::Node;
use super::value::{Utility, Value};
use crate::evaluator::{Evaluation, Leaf};

pub struct Backup<'a> {
    pub leaf: &'a Leaf,
    pub evaluation: &'a Evaluation,
    pub biases: &'a mut Biases,
    pub utility: Utility,
    pub bias_factor: f32,
}

impl Backup<'_> {
    /// Updates the nodes from the leaf up to `node`, which is at `depth` and has `color` to move.
    pub fn update(&mut self, node: &mut Node, depth: usize, color: Color) {
        let (path, rest) = self.leaf.path.split_at(depth);
        let value = Value::new(self.evaluation.win, self.evaluation.lead);
        let pair = MovePair::ending(path, color);
        if let Some(pair) = pair {
            self.biases.count(pair, node, -1.0);
        }

        (node.visits, node.pending) = (node.visits + 1, node.pending - 1);
        if let Some(in_playout) = self.evaluation.first_played {
            node.add_rave(
                first_played(rest, color, in_playout)[color],
                self.utility.of(value, color),
            );
        }
        if let Some(&play) = rest.first() {
            let child = node.edge_mut(play).and_then(|edge| edge.child.as_deref_mut());
            self.update(child.expect("pruning spares pending nodes"), depth + 1, !color);
            node.below = node.mean_below(color, self.utility);
        } else {
            node.own_visits += 1;
            node.own = node.own.toward(value, 1.0 / node.own_visits as f32);
            if self.leaf.expand {
                node.expanding = false;
                node.expand(&self.evaluation.moves);
            }
        }

        let mut own = node.own;
        if let Some(pair) = pair {
            self.biases.count(pair, node, 1.0);
            own = self.biases.corrected(own, pair, self.bias_factor);
        }
        node.value = node.below.toward(own, node.own_visits as f32 / node.visits as f32);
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
