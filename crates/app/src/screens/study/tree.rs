//! Lays out the variation tree. Only the part around the present node is shown, so a step takes no
//! longer in a large file.

use std::collections::VecDeque;

use rules::Color;
use sgf::NodeId;

use super::Study;

/// The present line is shown this far to each side, and with this many nodes of other lines.
const REACH: usize = 200;
const MOST_OTHERS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    pub(super) id: NodeId,
    /// The column and the row. The parent is one column to the left.
    pub cell: (usize, usize),
    pub parent_row: Option<usize>,
    /// Of its move.
    pub color: Option<Color>,
    pub has_comment: bool,
    pub is_mistake: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeView {
    pub nodes: Vec<TreeNode>,
    /// The present node's cell.
    pub current: (usize, usize),
}

/// A node that is shown. The others are named by their places in the list.
struct Shown {
    id: NodeId,
    column: usize,
    /// The child that goes on in the same row, and those that begin a row.
    next: Option<usize>,
    branches: Vec<usize>,
}

impl Study {
    /// The nodes to show: the present line first, and then the others that are nearest.
    fn shown_nodes(&self) -> Vec<Shown> {
        let (first, lines) = (self.depth.saturating_sub(REACH), self.lines());
        let line = &self.line[first..self.line.len().min(self.depth + REACH)];
        let new = |(column, id)| Shown { id, column, next: None, branches: Vec::new() };
        let mut shown: Vec<Shown> = line.iter().copied().enumerate().map(new).collect();
        let here = self.depth - first;
        let outwards =
            (0..=REACH).flat_map(|steps| [here.checked_sub(steps), Some(here + steps + 1)]);
        let mut open: VecDeque<usize> = outwards.flatten().filter(|&at| at < line.len()).collect();
        while let Some(at) = open.pop_front() {
            let (column, next) = (shown[at].column + 1, lines.next(shown[at].id));
            for child in lines.children(shown[at].id) {
                let place = match line.get(column) {
                    Some(&own) if own == child => column,
                    _ if shown.len() >= line.len() + MOST_OTHERS => continue,
                    _ => {
                        open.push_back(shown.len());
                        shown.push(new((column, child)));
                        shown.len() - 1
                    }
                };
                match Some(child) == next {
                    true => shown[at].next = Some(place),
                    false => shown[at].branches.push(place),
                }
            }
        }
        shown
    }

    /// Each variation takes the highest row that is free below its parent, and later ones go first.
    pub(super) fn tree_view(&self) -> TreeView {
        let (shown, tree, mistakes) = (self.shown_nodes(), self.tree(), self.mistake_nodes());
        let mut heights = vec![0; shown.iter().map(|node| node.column + 1).max().unwrap_or(0)];
        let (mut nodes, mut open) = (Vec::new(), vec![(0, None)]);
        while let Some((first, mut parent_row)) = open.pop() {
            let run: Vec<usize> =
                std::iter::successors(Some(first), |&at: &usize| shown[at].next).collect();
            let start = shown[first].column;
            let columns = &mut heights[start.saturating_sub(1)..start + run.len()];
            let row = columns.iter().copied().max().unwrap_or(0);
            columns[usize::from(start > 0)..].fill(row + 1);
            // The line from the parent comes down its column, to the row above.
            columns[0] = columns[0].max(row);
            for Shown { id, column, branches, .. } in run.into_iter().map(|at| &shown[at]) {
                nodes.push(TreeNode {
                    id: *id,
                    cell: (*column, row),
                    parent_row: parent_row.replace(row),
                    color: tree[*id].moves(tree.size()).next().map(|(color, _)| color),
                    has_comment: tree[*id].text("C").is_some(),
                    is_mistake: mistakes.iter().any(|mistake| mistake.1 == *id),
                });
                open.extend(branches.iter().rev().map(|&branch| (branch, Some(row))));
            }
        }
        let current =
            nodes.iter().find(|node| node.id == self.node()).map_or((0, 0), |node| node.cell);
        TreeView { nodes, current }
    }
}
