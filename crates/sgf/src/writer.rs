//! The SGF writer, which writes FF[4] in UTF-8.

use std::collections::HashMap;

use crate::{Node, NodeId, ROOT, Tree};

const LINE_LENGTH: usize = 72;
/// These describe the file, so they are written anew.
const HEADER: [&str; 3] = ["FF", "GM", "CA"];
/// The properties that have one value. Of a repeated number or code the first stands, as in reading.
const SINGLE: [&str; 21] = [
    "SZ", "KM", "HA", "RU", "PL", "TM", "ST", "MN", "KO", "BL", "WL", "OB", "OW", "BM", "TE", "DM",
    "GB", "GW", "HO", "UC", "V",
];
/// The properties that have one text, in which repeats are joined.
const TEXTS: [&str; 22] = [
    "C", "GC", "N", "AP", "AN", "BR", "BT", "CP", "DT", "EV", "GN", "ON", "OT", "PB", "PC", "PW",
    "RE", "RO", "SO", "US", "WR", "WT",
];

pub fn write<'a>(games: impl IntoIterator<Item = &'a Tree>) -> String {
    let mut writer = Writer { text: String::new(), line_start: 0 };
    games.into_iter().for_each(|tree| writer.tree(tree));
    writer.text
}

struct Writer {
    text: String,
    line_start: usize,
}

impl Writer {
    fn tree(&mut self, tree: &Tree) {
        let is_variation =
            |id| tree.parent(id).is_none_or(|parent| tree.children(parent).nth(1).is_some());
        let mut next: Option<NodeId> = Some(ROOT);
        while let Some(mut id) = next {
            if self.text.len() - self.line_start >= LINE_LENGTH || tree.parent(id) == Some(ROOT) {
                self.break_line();
            }
            self.text += if is_variation(id) { "(;" } else { ";" };
            if id == ROOT {
                self.text += &format!("FF[4]GM[{}]CA[UTF-8]", tree.kind());
                // The root's further moves get nodes of their own, which would push a late size out of reach.
                if tree[ROOT].first("SZ").is_none() && tree[ROOT].moves(tree.size()).count() > 1 {
                    let mut size = Node::default();
                    tree.opening("SZ").inspect(|text| size.add("SZ", text));
                    self.node(&size);
                }
            }
            self.node(&tree[id]);
            next = tree.children(id).next();
            // At the end of a line, go back up to the next variation.
            while next.is_none() {
                self.text.extend(is_variation(id).then_some(')'));
                next = tree.next_sibling(id);
                let Some(parent) = tree.parent(id) else { break };
                id = parent;
            }
        }
        self.break_line();
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    /// A name may stand only once in a node, so repeated properties are joined. Only one move
    /// may too, so the others follow in nodes of their own.
    fn node(&mut self, node: &Node) {
        let (mut properties, mut places) = (Vec::<(&str, Vec<&str>)>::new(), HashMap::new());
        let (mut has_move, mut later_moves) = (false, String::new());
        for (name, value) in node.entries().filter(|(name, _)| !HEADER.contains(name)) {
            let is_move = matches!(name, "B" | "W");
            if is_move && has_move {
                later_moves.extend([";", name, "[", value, "]"]);
                continue;
            }
            has_move |= is_move;
            let place = *places.entry(name).or_insert_with(|| {
                properties.push((name, Vec::new()));
                properties.len() - 1
            });
            properties[place].1.push(value);
        }
        for (name, values) in properties {
            self.text.extend([name, "[", &joined(name, values), "]"]);
        }
        self.text += &later_moves;
    }
}

/// A property's values, as they stand between its outermost brackets.
fn joined(name: &str, mut values: Vec<&str>) -> String {
    if values.len() == 1 || !SINGLE.contains(&name) && !TEXTS.contains(&name) {
        return values.join("][");
    }
    values.retain(|value| !value.trim().is_empty());
    values.dedup();
    values.truncate(if SINGLE.contains(&name) { 1 } else { usize::MAX });
    values.join("\n")
}
