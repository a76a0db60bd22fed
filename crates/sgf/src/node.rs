//! A node's properties.

use std::fmt::Write;

/// An SGF node. It keeps its properties as well-formed SGF text, so that one small allocation holds
/// them all, and unknown ones are saved unchanged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// Upper-case names, with no space between the values and no bare `]` inside them.
    pub(crate) source: String,
}

/// Where the value at the start of `text` ends: at the first `]` that is not escaped.
pub(crate) fn closing_bracket(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// Resolves escapes, soft line breaks and each system's line ends.
pub(crate) fn unescape(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace('\r', "\n");
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(next) = chars.next() {
        text.extend(if next == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(next) });
    }
    text
}

impl Node {
    /// Each value, still escaped, with the name of its property.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let (mut rest, mut name) = (&self.source[..], "");
        std::iter::from_fn(move || {
            let (before, value) = rest.split_at(rest.bytes().position(|byte| byte == b'[')?);
            let end = closing_bracket(value)?;
            (name, rest) = (if before.is_empty() { name } else { before }, &value[end + 1..]);
            Some((name, &value[1..end]))
        })
    }

    pub(crate) fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.entries().filter(move |entry| entry.0 == name).map(|(_, value)| value)
    }

    /// Each of a property's values as plain text, even a blank one.
    pub fn texts(&self, name: &str) -> Vec<String> {
        self.values(name).map(unescape).collect()
    }

    /// A property as plain text, unless it is missing or blank. Several values are several lines.
    pub fn text(&self, name: &str) -> Option<String> {
        let mut values: Vec<_> = self.values(name).map(unescape).collect();
        values.dedup();
        Some(values.join("\n").trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// The first value that is not blank, of a property that should have only one.
    pub(crate) fn first(&self, name: &str) -> Option<String> {
        self.values(name).map(|value| unescape(value).trim().to_owned()).find(|v| !v.is_empty())
    }

    /// Adds a value, which is plain text.
    pub fn add(&mut self, name: &str, text: &str) {
        _ = write!(self.source, "{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"));
    }

    pub fn remove(&mut self, name: &str) {
        let kept = self.entries().filter(|entry| entry.0 != name);
        self.source = kept.flat_map(|(name, value)| [name, "[", value, "]"]).collect();
    }

    pub fn set(&mut self, name: &str, text: &str) {
        self.remove(name);
        self.add(name, text);
    }

    /// Adds a paragraph to a text, such as a comment.
    pub fn append(&mut self, name: &str, paragraph: &str) {
        let paragraphs: Vec<String> =
            self.text(name).into_iter().chain([paragraph.into()]).collect();
        self.set(name, &paragraphs.join("\n\n"));
    }
}
