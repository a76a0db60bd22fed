//! The nodes and edges of the search, and the pruning that bounds their memory.

use rules::{Color, Move, PointSet};

use super::value::{Utility, Value};

/// The usual error in the utility of a position that has had one visit.
const FIRST_ERROR: f32 = 0.5;

/// A position in the search tree.
#[derive(Default)]
pub struct Node {
    pub visits: u32,
    /// The virtual losses: descents through this node whose leaves are still being evaluated.
    pub pending: u32,
    /// The visits that ended at this node. `own` is their mean value.
    pub own_visits: u32,
    pub own: Value,
    /// The weighted mean of the children's values.
    pub below: Value,
    /// The mean of `own` and `below`, weighted by their visits.
    pub value: Value,
    /// Whether the evaluation that will expand this node is pending.
    pub expanding: bool,
    /// The moves, highest prior first. Empty until the node is expanded, and at the end of the
    /// game.
    pub edges: Box<[Edge]>,
}

pub struct Edge {
    pub play: Move,
    pub prior: f32,
    /// The playouts in which the mover played this point first, at any later time (AMAF).
    pub rave_playouts: f32,
    /// The sum of their utilities, from the mover's view.
    pub rave_utility: f32,
    pub child: Option<Box<Node>>,
}

impl Edge {
    pub fn visits(&self) -> u32 {
        self.child.as_ref().map_or(0, |child| child.visits)
    }
}

impl Node {
    /// The visited moves, with their nodes.
    pub fn tried(&self) -> impl Iterator<Item = (&Edge, &Self)> {
        let children = self.edges.iter().filter_map(|edge| Some((edge, edge.child.as_deref()?)));
        children.filter(|(_, child)| child.visits > 0)
    }

    /// Averages the children by their visits. A move that is bad for `color` weighs less, since its
    /// visits were only exploration.
    pub fn mean_below(&self, color: Color, utility: Utility) -> Value {
        let mean = |weight: &dyn Fn(&Self) -> f32| {
            let add = |(sum, total), (_, child): (_, &Self)| {
                let weight = weight(child);
                (sum + child.value * weight, total + weight)
            };
            let (sum, total) = self.tried().fold((Value::default(), 0.0), add);
            sum * total.recip()
        };
        let plain = utility.of(mean(&|child| child.visits as f32), color);
        mean(&|child| {
            let (visits, gain) = (child.visits as f32, utility.of(child.value, color) - plain);
            // A value's error shrinks slowly with its visits, since they are not independent.
            let error = FIRST_ERROR / visits.sqrt().sqrt();
            let probability_better = 1.0 / (1.0 + (-gain / error).exp());
            visits * probability_better.sqrt()
        })
    }

    /// Credits a playout's result to each move that the mover played in it.
    pub fn add_rave(&mut self, played: PointSet, utility: f32) {
        for edge in &mut self.edges {
            if edge.play.point().is_some_and(|point| played.contains(point)) {
                edge.rave_playouts += 1.0;
                edge.rave_utility += utility;
            }
        }
    }

    /// Sets the node's moves, and keeps the statistics of any that it already had.
    pub fn expand(&mut self, moves: &[(Move, f32)]) {
        let mut old = std::mem::take(&mut self.edges).into_vec();
        let edge = |&(play, prior)| match old.iter().position(|edge| edge.play == play) {
            Some(at) => Edge { prior, ..old.swap_remove(at) },
            None => Edge { play, prior, rave_playouts: 0.0, rave_utility: 0.0, child: None },
        };
        self.edges = moves.iter().map(edge).collect();
        self.edges.sort_unstable_by(|a, b| b.prior.total_cmp(&a.prior));
    }

    pub fn edge_mut(&mut self, play: Move) -> Option<&mut Edge> {
        self.edges.iter_mut().find(|edge| edge.play == play)
    }

    fn children_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.edges.iter_mut().filter_map(|edge| edge.child.as_deref_mut())
    }

    /// Drops what lies below every idle node with fewer than `visits` visits, and returns the bytes
    /// that remain. Such a node keeps its values, and is expanded again if the search returns.
    pub fn prune(&mut self, visits: u32) -> usize {
        if self.visits < visits && self.pending == 0 {
            self.edges = Box::default();
            (self.own_visits, self.own) = (self.visits, self.value);
        }
        let own = size_of::<Self>() + size_of_val(&*self.edges);
        own + self.children_mut().map(|child| child.prune(visits)).sum::<usize>()
    }

    /// Removes the virtual losses of descents whose results will never come.
    pub fn clear_pending(&mut self) {
        if self.pending > 0 {
            (self.pending, self.expanding) = (0, false);
            self.children_mut().for_each(Self::clear_pending);
        }
    }
}
