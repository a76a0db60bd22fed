//! What a player has added to a game of the library. Two copies merge in any order.

use serde::{Deserialize, Serialize};
use sgf::Node;

/// These decide which node is which, so no stored property may change them.
const FIXED: [&str; 7] = ["B", "W", "AB", "AW", "AE", "SZ", "GM"];

/// A line that was tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variation {
    /// Which of a file's games, from zero.
    pub game: usize,
    /// From the root to the line's last node, as `screens/study/path.rs` writes it.
    pub path: String,
}

/// New values for one property of one node. With none, the property is removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Property {
    pub game: usize,
    /// The node's key, as `screens/study/path.rs` makes it.
    pub node: String,
    pub name: String,
    pub values: Vec<String>,
    /// In milliseconds since 1970. The later of two stands.
    pub time: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Annotations {
    pub variations: Vec<Variation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<Property>,
}

impl Variation {
    fn extends(&self, other: &Self) -> bool {
        let rest = self.path.strip_prefix(&other.path).filter(|_| self.game == other.game);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    }
}

impl Property {
    pub(crate) fn apply(&self, node: &mut Node) {
        let is_name = !self.name.is_empty() && self.name.bytes().all(|c| c.is_ascii_uppercase());
        if is_name && !FIXED.contains(&&self.name[..]) {
            node.remove(&self.name);
            self.values.iter().for_each(|value| node.add(&self.name, value));
        }
    }
}

impl Annotations {
    /// The details that the player has changed in a file's first game, which stand on its root.
    pub(crate) fn details(&self) -> Vec<Property> {
        self.properties.iter().filter(|own| own.game == 0 && own.node == "0").cloned().collect()
    }

    /// Returns the part of `other` that was news.
    pub(crate) fn merge(&mut self, mut other: Self) -> Self {
        other.variations.retain(|variation| self.add_variation(variation));
        other.properties.retain(|property| self.set(property));
        other
    }

    /// It takes the place of a line that it extends, so that the list holds no move twice over.
    fn add_variation(&mut self, new: &Variation) -> bool {
        match self.variations.iter_mut().find(|old| new.extends(old) || old.extends(new)) {
            Some(old) if old.extends(new) => return false,
            Some(old) => *old = new.clone(),
            None => self.variations.push(new.clone()),
        }
        true
    }

    fn set(&mut self, new: &Property) -> bool {
        let is_same = |old: &&mut Property| {
            old.node == new.node && old.name == new.name && old.game == new.game
        };
        match self.properties.iter_mut().find(is_same) {
            Some(old) if (old.time, &old.values) >= (new.time, &new.values) => return false,
            Some(old) => *old = new.clone(),
            None => self.properties.push(new.clone()),
        }
        true
    }

    /// About how many bytes it takes.
    pub(super) fn size(&self) -> usize {
        let values = self.properties.iter().flat_map(|property| &property.values);
        let texts = self.variations.iter().map(|variation| &variation.path).chain(values);
        texts.map(String::len).sum::<usize>() + 90 * self.properties.len()
    }
}
