//! A file with the player's annotations. Nodes are only ever added, and every other change sets a
//! property, so that the changes of two tabs merge and each can be undone.

use std::iter::successors;

use rules::{Color, Move};
use sgf::{Node, NodeId, Opened, ROOT, Tree};

use super::path;
use crate::storage::annotations::{Annotations, Property, Variation};

/// Hides a variation.
pub const DELETED: &str = "HSD";
/// A variation that was moved to the front has a rank here, and the highest comes first.
pub const PROMOTED: &str = "HSU";

/// Whether it is the empty node with which an export keeps a game's end apart from the variations there.
fn is_placeholder(tree: &Tree, id: NodeId) -> bool {
    let has_siblings = tree.parent(id).is_some_and(|parent| tree.children(parent).nth(1).is_some());
    tree[id] == Node::default() && tree.children(id).next().is_none() && has_siblings
}

/// One game's lines, as the player has arranged them.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub tree: &'a Tree,
    /// Where the game that was played ends, if it has any moves.
    pub end: Option<NodeId>,
}

impl Lines<'_> {
    fn rank(self, id: NodeId) -> f32 {
        self.tree[id].text(PROMOTED).and_then(|rank| rank.parse().ok()).unwrap_or(0.0)
    }

    /// The rank that puts a node before all its siblings.
    pub fn top_rank(self, parent: NodeId) -> f32 {
        self.tree.children(parent).map(|id| self.rank(id)).fold(0.0, f32::max) + 1.0
    }

    pub fn is_deleted(self, id: NodeId) -> bool {
        self.tree[id].text(DELETED).is_some()
            || is_placeholder(self.tree, id) && self.end != Some(id)
    }

    pub fn children(self, id: NodeId) -> Vec<NodeId> {
        let (mut promoted, mut others) = (Vec::<NodeId>::new(), Vec::new());
        for child in self.tree.children(id).filter(|&child| !self.is_deleted(child)) {
            match self.rank(child) {
                0.0 => others.push(child),
                rank => {
                    let at = promoted.partition_point(|&other| self.rank(other) >= rank);
                    promoted.insert(at, child);
                }
            }
        }
        promoted.extend(others);
        promoted
    }

    /// The child that goes on with the line. After the game's last move there are only variations,
    /// until one is promoted.
    pub fn next(self, id: NodeId) -> Option<NodeId> {
        let first = self.children(id).first().copied();
        first.filter(|&first| self.end != Some(id) || self.rank(first) > 0.0)
    }

    /// From the root through `id`, or as near as is not deleted, to an end.
    pub fn line(self, id: NodeId) -> Vec<NodeId> {
        let mut line = self.tree.path(id);
        line.truncate(line.iter().skip(1).take_while(|&&id| !self.is_deleted(id)).count() + 1);
        let last = line.pop();
        line.extend(successors(last, |&id| self.next(id)));
        line
    }

    /// The nodes that have a property.
    pub fn having(self, name: &str) -> Vec<NodeId> {
        let (mut found, mut open) = (Vec::new(), vec![ROOT]);
        while let Some(id) = open.pop() {
            found.extend(self.tree[id].text(name).map(|_| id));
            open.extend(self.tree.children(id));
        }
        found
    }

    /// Whether a node belongs to the game that was played, which cannot be deleted.
    pub fn is_played(self, id: NodeId) -> bool {
        successors(self.end.or(Some(ROOT)), |&id| self.tree.parent(id)).any(|own| own == id)
    }
}

pub struct Outline {
    pub file: Opened,
    ends: Vec<Option<NodeId>>,
    /// The game that is shown.
    pub chosen: usize,
    /// All that has been applied to `file`, and the part of it that the store has yet to get.
    known: Annotations,
    unsaved: Annotations,
    /// The time for the next change. It is later than any known, whatever the device's clock says.
    time: f64,
}

impl Outline {
    pub fn new(file: Opened) -> Self {
        let end = |tree: &Tree| {
            let has_move = |&id: &NodeId| tree[id].moves(tree.size()).next().is_some();
            let mut line = tree.line(ROOT);
            line.pop_if(|end| is_placeholder(tree, *end));
            line.last().copied().filter(|_| line.iter().any(has_move))
        };
        let (ends, (known, unsaved)) = (file.games.iter().map(end).collect(), Default::default());
        Self { file, ends, chosen: 0, known, unsaved, time: 0.0 }
    }

    pub fn lines_of(&self, game: usize) -> Lines<'_> {
        Lines { tree: &self.file.games[game], end: self.ends[game] }
    }

    pub fn lines(&self) -> Lines<'_> {
        self.lines_of(self.chosen)
    }

    pub fn set_time(&mut self, now: f64) {
        self.time = self.time.max(now);
    }

    pub fn take_unsaved(&mut self) -> Option<Annotations> {
        Some(std::mem::take(&mut self.unsaved)).filter(|unsaved| *unsaved != Annotations::default())
    }

    /// Applies what is new in the stored annotations, and returns whether there was any.
    pub fn absorb(&mut self, stored: Annotations) -> bool {
        let news = self.known.merge(stored);
        for Variation { game, path } in &news.variations {
            self.file
                .games
                .get_mut(*game)
                .into_iter()
                .for_each(|tree| _ = path::follow(tree, path));
        }
        self.time = news.properties.iter().fold(self.time, |time, new| time.max(new.time + 1.0));
        for (game, tree) in self.file.games.iter_mut().enumerate() {
            let mut own = news.properties.iter().filter(|new| new.game == game).peekable();
            if own.peek().is_none() {
                continue;
            }
            let nodes = path::nodes_by_key(tree);
            for property in own {
                let node =
                    u64::from_str_radix(&property.node, 16).ok().and_then(|key| nodes.get(&key));
                node.inspect(|&&node| property.apply(&mut tree[node]));
            }
            // A game may have gone on with a move that was deleted as a variation.
            for id in self.ends[game].map(|end| tree.path(end)).unwrap_or_default() {
                tree[id].remove(DELETED);
            }
        }
        news != Annotations::default()
    }

    fn record(&mut self, change: Annotations) {
        let change = self.known.merge(change);
        self.unsaved.merge(change);
    }

    /// The node that a stored path leads to.
    pub fn follow(&mut self, path: &str) -> NodeId {
        path::follow(&mut self.file.games[self.chosen], path)
    }

    /// The variation that plays this move, and whether it is new. It may be a deleted one.
    pub fn play(&mut self, parent: NodeId, color: Color, play: Move) -> (NodeId, bool) {
        let (game, tree) = (self.chosen, &mut self.file.games[self.chosen]);
        let count = tree.children(parent).count();
        let child = tree.play(parent, color, play);
        let (is_new, path) = (tree.children(parent).count() > count, path::of(tree, child));
        self.record(Annotations {
            variations: vec![Variation { game, path }],
            properties: Vec::new(),
        });
        (child, is_new)
    }

    /// Returns the values that the property had.
    pub fn set(&mut self, id: NodeId, name: &str, values: Vec<String>) -> Vec<String> {
        let (game, tree, time) = (self.chosen, &mut self.file.games[self.chosen], self.time);
        let before = tree[id].texts(name);
        if before != values {
            let (node, name) = (format!("{:x}", path::key(tree, id)), name.into());
            let properties = vec![Property { game, node, name, values, time }];
            properties[0].apply(&mut tree[id]);
            self.time += 1.0;
            self.record(Annotations { variations: Vec::new(), properties });
        }
        before
    }
}
