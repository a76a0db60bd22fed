//! The nodes and edges of the search, and the pruning that bounds their memory.

use rules::Move;

/// A position. Its values are means over its visits, from Black's view.
#[derive(Default)]
pub struct Node {
    pub visits: u32,
    /// Descents through here whose leaves are still being judged.
    pub pending: u32,
    pub win: f32,
    pub lead: f32,
    /// Whether a leaf that will bring this node's moves is being judged.
    pub expanding: bool,
    /// Likeliest first. Empty until the node is expanded, and at the end of the game.
    pub edges: Box<[Edge]>,
}

pub struct Edge {
    pub play: Move,
    pub prior: f32,
    /// The simulated games in which the mover played here first at any later time.
    pub rave_games: f32,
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
    pub fn record(&mut self, win: f32, lead: f32) {
        self.visits += 1;
        self.win += (win - self.win) / self.visits as f32;
        self.lead += (lead - self.lead) / self.visits as f32;
    }

    /// Gives the node these moves, and keeps what it knew of any of them.
    pub fn expand(&mut self, moves: &[(Move, f32)]) {
        let mut old = std::mem::take(&mut self.edges).into_vec();
        let edge = |&(play, prior)| match old.iter().position(|edge| edge.play == play) {
            Some(at) => Edge { prior, ..old.swap_remove(at) },
            None => Edge { play, prior, rave_games: 0.0, rave_utility: 0.0, child: None },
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
        }
        let own = size_of::<Self>() + size_of_val(&*self.edges);
        own + self.children_mut().map(|child| child.prune(visits)).sum::<usize>()
    }

    /// Forgets the descents whose results will never come.
    pub fn clear_pending(&mut self) {
        if self.pending > 0 {
            (self.pending, self.expanding) = (0, false);
            self.children_mut().for_each(Self::clear_pending);
        }
    }
}
