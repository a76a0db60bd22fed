//! One game with its variations, and its game-info properties.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use rules::{Color, Move, Size};

use crate::fault::excerpt;
use crate::{Cause, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

pub const ROOT: NodeId = NodeId(0);

/// The games of `GM`, from 2 on.
const OTHER_GAMES: [&str; 10] = [
    "Othello",
    "chess",
    "Gomoku",
    "Nine Men's Morris",
    "backgammon",
    "Chinese chess",
    "shogi",
    "Lines of Action",
    "Ataxx",
    "Hex",
];

#[derive(Clone, Debug, Default, PartialEq)]
struct Slot {
    node: Node,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// The nodes lie in one list, so that neither copying nor dropping a long game recurses.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    slots: Vec<Slot>,
    pub(crate) size: Size,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.slot(id).node
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.slots[id.0 as usize].node
    }
}

impl Tree {
    /// Just a root with no properties.
    pub(crate) fn blank(size: Size) -> Self {
        Self { slots: vec![Slot::default()], size }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn slot(&self, id: NodeId) -> &Slot {
        &self.slots[id.0 as usize]
    }

    /// The nodes, in the order in which they were added.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.slots.iter().map(|slot| &slot.node)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.slot(id).parent
    }

    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.slot(id).next_sibling
    }

    /// A node's children, the main line first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.slot(id).first_child, |&child| self.next_sibling(child))
    }

    /// From the root to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    pub(crate) fn onwards(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.slot(id).first_child)
    }

    /// From the root through `id`, and on by each first variation to the end.
    pub fn line(&self, id: NodeId) -> Vec<NodeId> {
        self.path(id).into_iter().chain(self.onwards(id).skip(1)).collect()
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.onwards(ROOT).last().unwrap_or(ROOT)
    }

    /// Adds an empty node as the last variation.
    pub fn add_child(&mut self, parent: NodeId) -> NodeId {
        let child = NodeId(self.slots.len() as u32);
        self.slots.push(Slot { parent: Some(parent), ..Slot::default() });
        match self.slots[parent.0 as usize].last_child.replace(child) {
            Some(elder) => self.slots[elder.0 as usize].next_sibling = Some(child),
            None => self.slots[parent.0 as usize].first_child = Some(child),
        }
        child
    }

    /// Keeps only these of a node's children, in this order.
    pub fn arrange(&mut self, parent: NodeId, order: &[NodeId]) {
        let (mut left, mut kept): (Vec<_>, _) = (self.children(parent).collect(), Vec::new());
        for id in order {
            kept.extend(left.iter().position(|own| own == id).map(|at| left.remove(at)));
        }
        for (at, id) in kept.iter().enumerate() {
            self.slots[id.0 as usize].next_sibling = kept.get(at + 1).copied();
        }
        let slot = &mut self.slots[parent.0 as usize];
        (slot.first_child, slot.last_child) = (kept.first().copied(), kept.last().copied());
    }

    /// The variation that plays this move, which is added if there is none.
    pub fn play(&mut self, parent: NodeId, color: Color, play: Move) -> NodeId {
        let known = self.children(parent).find(|&id| self[id].moves(self.size).eq([(color, play)]));
        known.unwrap_or_else(|| {
            let child = self.add_child(parent);
            self[child].add_move(color, play);
            child
        })
    }

    /// A fact about the game, such as a player's name. It may stand anywhere on the main line.
    pub fn info(&self, name: &str) -> Option<String> {
        self.onwards(ROOT).find_map(|id| self[id].text(name))
    }

    pub(crate) fn first_info(&self, name: &str) -> Option<String> {
        self.onwards(ROOT).find_map(|id| self[id].first(name))
    }

    /// A property of the root, which some writers put in the node after it.
    pub(crate) fn opening(&self, name: &str) -> Option<String> {
        self.onwards(ROOT).take(2).find_map(|id| self[id].first(name))
    }

    /// The value of `GM`, which is 1 for Go.
    pub(crate) fn kind(&self) -> usize {
        self.opening("GM").and_then(|text| text.parse().ok()).unwrap_or(1).max(1)
    }

    /// Checks that this is Go, and reads the size of the board.
    pub(crate) fn find_size(&self) -> Result<Size, Cause> {
        if let number @ 2.. = self.kind() {
            let name = OTHER_GAMES.get(number - 2).map(|&name| name.into());
            return Err(Cause::OtherGame(name.unwrap_or(format!("game number {number}"))));
        }
        // Fox sometimes writes a size of zero.
        let Some(text) = self.opening("SZ").filter(|text| text != "0") else {
            return Ok(Size::NINETEEN);
        };
        let (columns, rows) = text.split_once([':', 'x']).unwrap_or((&text, &text));
        let size = columns.trim().parse().ok().filter(|_| columns.trim() == rows.trim());
        size.ok_or_else(|| {
            Cause::UnsupportedBoard(format!("{} x {}", excerpt(columns), excerpt(rows)))
        })
    }
}
