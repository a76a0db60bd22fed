//! Games and reviews as SGF.

use rules::{Color, Move};
use sgf::{NodeId, Tree};
use worker::review::Review;

use crate::{Opponent, Outcome, Phase, Table, commentary, say};

/// `date` is the day on which the game began, as `YYYY-MM-DD`.
pub fn game(table: &Table, date: &str) -> Tree {
    let [black, white] = Color::BOTH.map(|color| match table.setup().opponent {
        Opponent::Computer { level, .. } if !table.is_person(color) => {
            say!("sgf-computer", level = level.to_string())
        }
        Opponent::Computer { .. } => say!("sgf-player"),
        Opponent::Person => say!("color-name", color = color.name()),
    });
    let (result, dead) = match table.phase() {
        Phase::Over(Outcome::Counted { dead }) => {
            (Some(table.game().score(dead).to_string()), Some(dead))
        }
        Phase::Over(Outcome::Resigned { loser }) => {
            (Some(format!("{}+R", (!loser).letter())), None)
        }
        _ => (None, None),
    };
    let application = concat!("Hoshi:", env!("CARGO_PKG_VERSION"));
    let mut info = vec![("AP", application), ("DT", date), ("PB", &black), ("PW", &white)];
    info.extend(result.as_deref().map(|result| ("RE", result)));
    let mut tree = Tree::of_game(table.game(), &info);
    if let Some(dead) = dead {
        tree.add_territory(dead);
    }
    tree
}

/// Gives each mistake on a reviewed line a comment, and the better moves as a variation.
pub fn annotate(tree: &mut Tree, line: &[NodeId], review: &Review) {
    let size = tree.size();
    let nodes: Vec<NodeId> =
        line.iter().flat_map(|&id| tree[id].moves(size).map(move |_| id)).collect();
    for mistake in review.mistakes() {
        let node = nodes[mistake.turn];
        let words = [
            commentary::mistake_headline(&mistake, size),
            commentary::mistake_story(&mistake, size),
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

/// A name for a file, with no extension. Whatever a record holds, it is only letters and digits.
pub fn file_stem(tree: &Tree) -> String {
    let text = ["DT", "PB", "PW"]
        .into_iter()
        .filter_map(|name| tree.info(name))
        .collect::<Vec<_>>()
        .join(" ");
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    ["go"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(60).collect()
}
