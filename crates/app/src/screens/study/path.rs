//! Names a node by the way to it from the root, such as `BE5 WC3 1 Bpass`.
//!
//! A step is a move if that picks out the child, and else the child's index. Moves stay right when a
//! game grows or is undone, and indices occur only among a file's own nodes, which never change.
//!
//! A node's key is a hash of the same way, and so as lasting, but short. Both are stored.

use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use rules::{Color, Move};
use sgf::{NodeId, ROOT, Tree};

pub fn of(tree: &Tree, node: NodeId) -> String {
    let size = tree.size();
    let step = |pair: &[NodeId]| {
        let (parent, child) = (pair[0], pair[1]);
        let moves: Vec<_> = tree[child].moves(size).collect();
        let first_alike =
            tree.children(parent).find(|&id| tree[id].moves(size).eq(moves.iter().copied()));
        match moves[..] {
            [(color, play)] if first_alike == Some(child) => {
                format!("{}{}", color.letter(), play.name(size))
            }
            _ => tree.children(parent).take_while(|&id| id != child).count().to_string(),
        }
    };
    tree.path(node).windows(2).map(step).collect::<Vec<_>>().join(" ")
}

/// Adds the moves that the tree lacks. It stops at a step that leads nowhere.
pub fn follow(tree: &mut Tree, path: &str) -> NodeId {
    let mut node = ROOT;
    for step in path.split_whitespace() {
        let Some(child) = child(tree, node, step) else { break };
        node = child;
    }
    node
}

fn child(tree: &mut Tree, parent: NodeId, step: &str) -> Option<NodeId> {
    if let Ok(index) = step.parse() {
        return tree.children(parent).nth(index);
    }
    let (color, play) = step.split_at_checked(1)?;
    Some(tree.play(parent, Color::parse(color)?, Move::parse(play, tree.size()).ok()?))
}

/// Each child with its key, which is a hash of its parent's key and its moves, plus the number of
/// earlier children that have the same moves. The root's key is zero.
fn child_keys(tree: &Tree, parent: NodeId, key: u64) -> Vec<(NodeId, u64)> {
    let mut keys: Vec<(NodeId, u64)> = Vec::new();
    for child in tree.children(parent) {
        let mut hasher = FnvHasher::default();
        hasher.write(&key.to_le_bytes());
        for (color, play) in tree[child].moves(tree.size()) {
            let [column, row] = play.point().map_or([u8::MAX; 2], |at| [at.column(), at.row()]);
            hasher.write(&[color.letter() as u8, column, row]);
        }
        keys.push((child, hasher.finish()));
    }
    for at in (1..keys.len()).rev() {
        let alike = keys[..at].iter().filter(|earlier| earlier.1 == keys[at].1).count();
        keys[at].1 = keys[at].1.wrapping_add(alike as u64);
    }
    keys
}

pub fn key(tree: &Tree, node: NodeId) -> u64 {
    tree.path(node).windows(2).fold(0, |key, pair| {
        let keys = child_keys(tree, pair[0], key);
        keys.into_iter().find(|child| child.0 == pair[1]).map_or(key, |child| child.1)
    })
}

pub fn nodes_by_key(tree: &Tree) -> HashMap<u64, NodeId> {
    let (mut nodes, mut open) = (HashMap::new(), vec![(ROOT, 0)]);
    while let Some((node, key)) = open.pop() {
        nodes.insert(key, node);
        open.extend(child_keys(tree, node, key));
    }
    nodes
}
