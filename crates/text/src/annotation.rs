//! Writes a review into a game tree.

use engine::review::Review;
use rules::{Color, Move};
use sgf::{NodeId, Tree};

use crate::commentary;

/// Gives each mistake on a reviewed line a comment, and the better moves as a variation.
pub fn annotate(tree: &mut Tree, line: &[NodeId], review: &Review) {
    let size = tree.size();
    let nodes: Vec<NodeId> =
        line.iter().flat_map(|&id| tree[id].moves(size).map(move |_| id)).collect();
    for mistake in review.mistakes() {
        let node = nodes[mistake.turn];
        let words = [
            commentary::mistake_headline(&mistake, size),
            commentary::mistake_explanation(&mistake, size),
        ];
        let comment = words.join("\n");
        if !tree[node].text("C").is_some_and(|old| old.contains(&comment)) {
            tree[node].append("C", &comment);
        }
        tree[node].set("BM", "1");
        let Some(parent) = tree.parent(node) else { continue };
        let colors = std::iter::successors(Some(mistake.color), |&color| Some(!color));
        let better = mistake.better.iter().zip(colors);
        better.fold(parent, |node, (&play, color): (&Move, Color)| tree.play(node, color, play));
    }
}
