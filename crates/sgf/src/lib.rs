//! Game records in the Smart Game Format, as servers and people really write it, and in GIB, NGF and UGF.
//!
//! [`encoding`] turns bytes into text, [`read`] turns that into a [`Tree`] for each game, and
//! [`Tree::replay`] gives the game at any node. Nothing recurses on the depth of a game.
//!
//! ```
//! let opened = sgf::read("From the club:\n(;SiZe[9]KM[375];B[cc];W[tt]C[a [3k]: hi])")?;
//! let tree = &opened.games[0];
//! let end = tree.end();
//! assert_eq!((tree.replay(end).game.turns().len(), tree.komi()), (2, Some(7.5)));
//! assert_eq!(tree[end].text("C").as_deref(), Some("a [3k]: hi"));
//! # Ok::<(), sgf::Fault>(())
//! ```

pub mod encoding;
mod fault;
mod from_game;
mod import;
pub mod link;
mod node;
mod opened;
mod parser;
mod points;
mod reader;
mod replay;
mod terms;
mod tree;
mod writer;

pub use fault::{Cause, Fault};
pub use node::Node;
pub use opened::Opened;
pub use reader::read;
pub use replay::Replay;
pub use tree::{NodeId, ROOT, Tree};
pub use writer::write;

/// The limits of a file. A large joseki dictionary has 10 MB and 100,000 nodes.
pub const MOST_BYTES: usize = 50_000_000;
pub const MOST_NODES: usize = 2_000_000;
/// Some servers open a variation for every move.
pub const DEEPEST_NESTING: usize = 200_000;
