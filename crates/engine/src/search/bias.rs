//! The evaluator tends to misjudge an exchange of moves in the same way wherever in the tree it is
//! played. What the search has found below one such position corrects the others.

use std::collections::BTreeMap;

use rules::{Color, Move, Point};

use super::tree::Node;
use super::value::Value;

/// A node's say grows with its visits to this power.
const SAY: f32 = 0.85;

/// The last two moves before a position, and whether Black is to move there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exchange(Point, Point, bool);

impl Exchange {
    pub fn ending(path: &[Move], to_move: Color) -> Option<Self> {
        let [.., Move::Place(first), Move::Place(second)] = *path else { return None };
        Some(Self(first, second, to_move == Color::Black))
    }
}

/// Weighted sums of what searches found, less what the evaluator had said.
#[derive(Default)]
struct Errors {
    weight: f32,
    win: f32,
    lead: f32,
}

#[derive(Default)]
pub struct Biases(BTreeMap<Exchange, Errors>);

impl Biases {
    pub fn of(tree: &Node, to_move: Color) -> Self {
        let mut biases = Self::default();
        biases.count_all(tree, &mut Vec::new(), to_move);
        biases
    }

    /// Counts a node's error, or with a `sign` of -1 takes it out again.
    pub fn count(&mut self, exchange: Exchange, node: &Node, sign: f32) {
        if node.visits > node.own_visits {
            let weight = sign * ((node.visits - node.own_visits) as f32).powf(SAY);
            let errors = self.0.entry(exchange).or_default();
            errors.weight += weight;
            errors.win += weight * (node.below.win - node.own.win);
            errors.lead += weight * (node.below.lead - node.own.lead);
        }
    }

    fn count_all(&mut self, node: &Node, path: &mut Vec<Move>, to_move: Color) {
        if let Some(exchange) = Exchange::ending(path, to_move) {
            self.count(exchange, node, 1.0);
        }
        for (edge, child) in node.tried() {
            path.push(edge.play);
            self.count_all(child, path, !to_move);
            path.pop();
        }
    }

    /// `value`, rid of `share` of the mean error after this exchange.
    pub fn corrected(&self, value: Value, exchange: Exchange, share: f32) -> Value {
        let Some(Errors { weight, win, lead }) = self.0.get(&exchange) else { return value };
        let share = share / weight.max(1.0);
        value.moved(share * win, share * lead)
    }
}
