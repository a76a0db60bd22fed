//! The edits of a record, each of which can be undone.

use rules::{Color, Move, Point, PointSet};
use sgf::{Node, NodeId, ROOT};

use super::outline::{DELETED, PROMOTED};
use super::state::Change;
use super::{Study, Tool};
use crate::session::Terms;

/// In characters. The page shows no more of a comment.
pub const LONGEST_TEXT: usize = 20_000;
const SHAPES: [(Tool, &str); 4] =
    [(Tool::Triangle, "TR"), (Tool::Square, "SQ"), (Tool::Circle, "CR"), (Tool::Cross, "MA")];

type Properties = Vec<(NodeId, &'static str, Vec<String>)>;

/// Points as SGF's values.
fn values(points: PointSet) -> Vec<String> {
    let mut node = Node::default();
    node.add_points("P", points);
    node.texts("P")
}

fn deleted(id: NodeId) -> (NodeId, &'static str, Vec<String>) {
    (id, DELETED, vec!["1".into()])
}

impl Study {
    /// Sets properties and goes to a node, and returns the change that takes it back.
    fn make(&mut self, Change { mut properties, node }: Change) -> Change {
        for (id, name, values) in &mut properties {
            *values = self.outline.set(*id, name, std::mem::take(values));
        }
        // A review holds for one komi and one set of rules.
        if properties.iter().any(|(_, name, _)| matches!(*name, "KM" | "RU")) {
            self.reviewed = None;
        }
        let (back, end) = (Change { properties, node: self.node() }, self.end());
        self.main_line = self.lines().line(ROOT);
        self.follow(if self.line.contains(&node) { end } else { node });
        self.go(node);
        back
    }

    fn edit(&mut self, properties: Properties, node: NodeId) {
        let back = self.make(Change { properties, node });
        self.undo.push(back);
        self.redo.clear();
    }

    pub(super) fn undo(&mut self) {
        let back = self.undo.pop().map(|change| self.make(change));
        self.redo.extend(back);
    }

    pub(super) fn redo(&mut self) {
        let back = self.redo.pop().map(|change| self.make(change));
        self.undo.extend(back);
    }

    /// Goes on with a legal move, which becomes a variation unless the record has it.
    pub(super) fn add_move(&mut self, color: Color, play: Move) {
        let parent = self.node();
        let (child, is_new) = self.outline.play(parent, color, play);
        if self.lines().is_deleted(child) {
            // It comes back without what followed it.
            let later = self.lines().children(child).into_iter().map(deleted);
            self.edit(
                later.chain([DELETED, PROMOTED].map(|name| (child, name, Vec::new()))).collect(),
                child,
            );
        } else if is_new {
            self.undo.push(Change { properties: vec![deleted(child)], node: parent });
            self.redo.clear();
            self.rearranged(child);
        } else {
            self.go(child);
        }
    }

    /// The nearest node on the way here that begins a variation, with its parent.
    pub(super) fn branch(&self) -> Option<(NodeId, NodeId)> {
        let mut steps = self.line[..=self.depth].windows(2).rev().map(|pair| (pair[0], pair[1]));
        steps.find(|&(parent, child)| self.lines().next(parent) != Some(child))
    }

    pub(super) fn promote(&mut self) {
        if let Some((parent, child)) = self.branch() {
            let rank = self.lines().top_rank(parent).to_string();
            self.edit(vec![(child, PROMOTED, vec![rank])], self.node());
        }
    }

    /// Deletes the present move, with all that follows it.
    pub(super) fn delete(&mut self) {
        if !self.lines().is_played(self.node()) {
            self.edit(vec![deleted(self.node())], self.line[self.depth - 1]);
        }
    }

    /// Puts a mark on a point in place of any other, or takes the same kind away.
    pub(super) fn mark(&mut self, tool: Tool, point: Point) {
        let (id, size) = (self.node(), self.tree().size());
        let node = &self.tree()[id];
        let mut properties = Properties::new();
        for (shape, name) in SHAPES {
            let marked = node.points(name, size);
            if shape == tool || marked.contains(point) {
                properties.push((id, name, values(marked ^ point.into())));
            }
        }
        let mut labels = node.labels(size);
        let had_label = labels.extract_if(.., |label| label.0 == point).count() > 0;
        let is_free = |text: &String| labels.iter().all(|label| label.1 != *text);
        let text = match tool {
            Tool::Letter => ('A'..='Z').chain('a'..='z').map(String::from).find(is_free),
            Tool::Number => (1..=size.area()).map(|number| number.to_string()).find(is_free),
            _ => None,
        };
        if had_label || text.is_some() {
            labels.extend(text.filter(|_| !had_label).map(|text| (point, text)));
            let value =
                |(at, text): (Point, String)| format!("{}:{text}", values(at.into()).concat());
            // `labels` holds those of FF[3]'s `L` too.
            properties.extend([
                (id, "LB", labels.into_iter().map(value).collect()),
                (id, "L", Vec::new()),
            ]);
        }
        self.edit(properties, id);
    }

    /// Typing in one field is one edit, however many keys it takes.
    pub(super) fn set_text(&mut self, name: &'static str, text: &str) {
        let text = match name {
            "KM" => Terms::nearest_komi(text).unwrap_or(self.game().komi()).to_string(),
            _ => text.to_owned(),
        };
        let id = if name == "C" { self.node() } else { ROOT };
        let values: Vec<String> =
            Some(text).into_iter().filter(|text| !text.trim().is_empty()).collect();
        if self.tree()[id].texts(name) == values {
            return;
        }
        let last = self.undo.last().and_then(|change| change.properties.first());
        let goes_on =
            last.is_some_and(|last| (last.0, last.1) == (id, name)) && self.redo.is_empty();
        self.edit(vec![(id, name, values)], self.node());
        self.undo.truncate(self.undo.len() - usize::from(goes_on));
    }
}
