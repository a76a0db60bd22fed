//! The SGF parser, which turns text into trees in one pass.

use rules::Size;

use crate::fault::excerpt;
use crate::node::closing_bracket;
use crate::{Cause, DEEPEST_NESTING, Fault, MOST_NODES, NodeId, Opened, ROOT, Tree};

pub(crate) fn read(text: &str) -> Result<Opened, Fault> {
    let mut parser = Parser { text, ..Parser::default() };
    let (mut games, mut unsupported, mut first_fault) = (Vec::<Tree>::new(), Vec::new(), None);
    let mut is_broken = false;
    while !is_broken && let Some(start) = parser.next_game() {
        // Text may come before a game, such as the email that it was sent in.
        let preamble = text[parser.at..start]
            .trim_matches(|c: char| c.is_whitespace() || "\u{feff})".contains(c));
        let mut tree = Tree::blank(Size::NINETEEN);
        parser.at = start;
        let broken = parser.game(&mut tree).err();
        if let Some((at, limit @ (Cause::TooManyNodes | Cause::TooDeep))) = broken {
            return Err(parser.fault(at, limit));
        }
        is_broken = broken.is_some();
        let error = match tree.find_size() {
            Err(cause) => {
                keep(preamble, &mut tree);
                unsupported.push((games.len(), tree));
                Some((start, cause))
            }
            Ok(size) => {
                tree.size = size;
                let bad = tree
                    .nodes()
                    .zip(&parser.starts)
                    .find_map(|(node, &at)| Some((at, Cause::BadPoint(node.bad_point(size)?))));
                if !is_broken || tree.nodes().any(|node| !node.source.is_empty()) {
                    keep(preamble, &mut tree);
                    games.push(tree);
                }
                bad.or(broken)
            }
        };
        first_fault = first_fault.or(error);
    }
    let rest = text[parser.at..].trim_matches(|c: char| c.is_whitespace() || "\0\x1a)".contains(c));
    if let Some(last) = games.last_mut().filter(|_| !is_broken) {
        // Moves after the end mean that a bracket closed the game too early.
        if [";B[", ";W["].iter().any(|play| rest.contains(play)) {
            first_fault.get_or_insert((parser.at, Cause::Unexpected(")".into())));
        }
        keep(rest, last);
    }
    let fault = first_fault.map(|(at, cause)| parser.fault(at, cause));
    if games.is_empty() {
        Err(fault.unwrap_or(Cause::NotSgf.into()))
    } else {
        Ok(Opened { games, fault, unsupported })
    }
}

/// Text around a game goes into its description, so that saving does not lose it.
fn keep(text: &str, tree: &mut Tree) {
    if !text.is_empty() {
        tree[ROOT].append("GC", text);
    }
}

/// A parse error's byte offset and cause.
type ParseError = (usize, Cause);

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// The node that each open bracket branches from. The outermost has none.
    open: Vec<Option<NodeId>>,
    /// Where each node of the present game begins.
    starts: Vec<usize>,
    nodes: usize,
    /// How far [`Self::game_goes_on`] has looked, and what it found. This keeps the time linear.
    looked_ahead: (usize, bool),
}

fn is_structure(c: char) -> bool {
    c.is_whitespace() || matches!(c, ';' | '(' | ')')
}

/// Splits off the letters that `text` begins with.
fn word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn fault(&self, at: usize, cause: Cause) -> Fault {
        let before = &self.text[..at];
        let ends = before.matches('\n').count().max(before.matches('\r').count());
        Fault { line: Some(ends as u32 + 1), cause }
    }

    /// A game begins with `(;` and a property, though some writers leave out one or the other.
    fn next_game(&self) -> Option<usize> {
        let begins = |&(at, _): &(usize, &str)| {
            let inside = self.rest()[at + 1..].trim_start();
            let node = inside.strip_prefix(';').map(str::trim_start);
            let (name, after) = word(node.unwrap_or(inside));
            match node {
                Some(_) if name.is_empty() => after.starts_with([';', '(', ')']),
                Some(_) => after.trim_start().starts_with('['),
                None => {
                    name.len() == 2
                        && name.bytes().all(|b| b.is_ascii_uppercase())
                        && after.starts_with('[')
                }
            }
        };
        self.rest().match_indices('(').find(begins).map(|(at, _)| self.at + at)
    }

    fn game(&mut self, tree: &mut Tree) -> Result<(), ParseError> {
        self.open.clear();
        self.starts.clear();
        let mut current: Option<NodeId> = None;
        // Whether a property may be added to the current node.
        let mut is_in_node = false;
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            match self.rest().bytes().next() {
                None => return Err((self.text.trim_end().len(), Cause::EndsEarly)),
                Some(b'(') if self.open.len() >= DEEPEST_NESTING => {
                    return Err((self.at, Cause::TooDeep));
                }
                Some(b'(') => {
                    self.open.push(current);
                    (self.at, is_in_node) = (self.at + 1, false);
                }
                Some(b')') => {
                    current = self.open.pop().flatten().or(current.and(Some(ROOT)));
                    (self.at, is_in_node) = (self.at + 1, false);
                    if self.open.is_empty() {
                        return Ok(());
                    }
                }
                Some(b';') => {
                    current = Some(self.begin_node(tree, current)?);
                    (self.at, is_in_node) = (self.at + 1, true);
                }
                Some(_) => match current.filter(|_| is_in_node) {
                    Some(node) => self.property(&mut tree[node].source)?,
                    None => (current, is_in_node) = (Some(self.begin_node(tree, current)?), true),
                },
            }
        }
    }

    fn begin_node(
        &mut self,
        tree: &mut Tree,
        parent: Option<NodeId>,
    ) -> Result<NodeId, ParseError> {
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            return Err((self.at, Cause::TooManyNodes));
        }
        self.starts.push(self.at);
        Ok(parent.map_or(ROOT, |parent| tree.add_child(parent)))
    }

    /// Reads a name and its values, and adds them to `source` in their proper form.
    fn property(&mut self, source: &mut String) -> Result<(), ParseError> {
        let (start, (name, after)) = (self.at, word(self.rest()));
        let mut values = after.trim_start();
        if values.is_empty() {
            return Err((start, Cause::EndsEarly));
        }
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !values.starts_with('[') {
            return Err((start, Cause::Unexpected(excerpt(self.rest()))));
        }
        // FF[3] allows lower-case letters for decoration, as in `AddBlack`.
        let has_capitals = name.bytes().any(|byte| byte.is_ascii_uppercase());
        let letters = name.chars().filter(|c| !has_capitals || !c.is_ascii_lowercase());
        let letters = letters.skip_while(char::is_ascii_digit);
        let mut whole = source.len();
        source.extend(letters.map(|letter| letter.to_ascii_uppercase()));
        let is_move = matches!(&source[whole..], "B" | "W");

        while let Some(mut value) = values.strip_prefix('[') {
            source.push('[');
            loop {
                let Some(end) = closing_bracket(value) else {
                    source.truncate(whole);
                    return Err(match value.trim_end().ends_with(')') {
                        true => (start, Cause::UnclosedValue(excerpt(name))),
                        false => (self.text.trim_end().len(), Cause::EndsEarly),
                    });
                };
                source.push_str(&value[..end]);
                value = &value[end + 1..];
                if is_move || self.follows_a_value(value) {
                    break;
                }
                source.push_str("\\]");
            }
            source.push(']');
            (whole, values) = (source.len(), value.trim_start());
        }
        self.at = self.text.len() - values.len();
        Ok(())
    }

    /// Whether a `]` before `after` ends its value. Chat logs have bare ones, as in `Ann [3k]: hi`.
    fn follows_a_value(&mut self, after: &str) -> bool {
        let Some(bracket) = after.find(['[', ']']) else { return true };
        if after[bracket..].starts_with(']') {
            return false;
        }
        let between = &after[..bracket];
        let text = between.trim_start_matches(is_structure);
        let structure = &between[..between.len() - text.len()];
        let (name, gap) = word(text);
        let is_name = gap.is_empty() || gap.trim().is_empty() && !name.contains(char::is_lowercase);
        let closes_all = structure.matches(')').count() >= self.open.len();
        // A move must never be swallowed, even if what comes before it is damaged.
        let is_move = between.ends_with(";B") || between.ends_with(";W");
        is_name || is_move || closes_all && !self.game_goes_on(self.text.len() - after.len())
    }

    /// Whether a move comes after `at` before another game does.
    fn game_goes_on(&mut self, at: usize) -> bool {
        if at > self.looked_ahead.0 {
            let sign = |(offset, _)| {
                let (before, node) = self.text.split_at(at + offset);
                let begins_game = before.trim_end().ends_with('(');
                let is_move = node.starts_with(";B[") || node.starts_with(";W[");
                (begins_game || is_move).then_some((at + offset, !begins_game))
            };
            let found = self.text[at..].match_indices(';').find_map(sign);
            self.looked_ahead = found.unwrap_or((self.text.len(), false));
        }
        self.looked_ahead.1
    }
}
