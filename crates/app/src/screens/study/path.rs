//! Names a node by the way to it from the root, such as `BE5 WC3 1 Bpass`.
//!
//! A step is a move if that picks out the child, and else the child's index. Moves stay right when a
//! game grows or is undone, and indices occur only among a file's own nodes, which never change.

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
