//! A file's games, kept so that saving loses none.

use crate::{Fault, Tree, write};

/// What could be read of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    /// The games, of which there is at least one.
    pub games: Vec<Tree>,
    /// The first thing that is wrong with the file.
    pub fault: Option<Fault>,
    /// Games of another kind or board, each with the number of `games` before it.
    pub(crate) unsupported: Vec<(usize, Tree)>,
}

impl Opened {
    /// The whole file again, with the games that cannot be shown.
    pub fn write(&self) -> String {
        let (mut games, mut all, mut written) = (self.games.iter(), Vec::new(), 0);
        for (before, tree) in &self.unsupported {
            all.extend(games.by_ref().take(before - written).chain([tree]));
            written = *before;
        }
        write(all.into_iter().chain(games))
    }
}

impl From<Tree> for Opened {
    fn from(game: Tree) -> Self {
        Self { games: vec![game], fault: None, unsupported: Vec::new() }
    }
}
