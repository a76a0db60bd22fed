//! A study as SGF, a link or a picture.

use sgf::{NodeId, ROOT, Tree};
use text::commentary::move_name;
use text::{catalogue, say};

use super::analysis::{ANALYSIS_PROPERTY, Findings, Suggestion};
use super::outline::{Lines, PROMOTED};
use super::{Study, reviewing};
use crate::board::BoardView;
use crate::route::Start;
use crate::share::Shareable;

/// The tree as the player has arranged it, with its analyses and reviews in words.
fn arranged(lines: Lines) -> Tree {
    let (mut tree, mut open, mut reviewed) = (lines.tree.clone(), vec![ROOT], Vec::new());
    while let Some(id) = open.pop() {
        let mut children = lines.children(id);
        open.extend(&children);
        // In SGF the first child goes on with the game, so an empty one keeps the game's end.
        if lines.next(id).is_none() && !children.is_empty() {
            children.insert(0, tree.add_child(id));
        }
        tree.arrange(id, &children);
        tree[id].remove(PROMOTED);
        write_analysis(&mut tree, id);
        reviewed.extend(reviewing::stored(lines.tree, id).map(|review| (id, review)));
    }
    for (end, review) in reviewed {
        text::annotate(&mut tree, &lines.tree.path(end), &review);
    }
    tree
}

fn write_analysis(tree: &mut Tree, id: NodeId) -> Option<()> {
    let game = tree[id].text(ANALYSIS_PROPERTY).map(|_| tree.replay(id).game)?;
    let findings = Findings::read(&tree[id], &game)?;
    let (lead, chance) = findings.score(game.to_move());
    let words = |own: &Suggestion| {
        format!("{} {}", move_name(own.line[0], game.size()), own.figures().join(" "))
    };
    let moves = catalogue::list(findings.moves.iter().map(words));
    text::write_score(&mut tree[id], lead, chance);
    text::add_comment(
        &mut tree[id],
        &say!("analysis-comment", color = game.to_move().name(), moves = moves),
    );
    Some(())
}

impl Study {
    pub fn shareable(&self, board: BoardView) -> Shareable {
        let mut file = self.outline.file.clone();
        for (game, tree) in file.games.iter_mut().enumerate() {
            *tree = arranged(self.outline.lines_of(game));
        }
        let start = if self.node() == self.end() {
            Start::End
        } else {
            Start::Move(self.game().turns().len())
        };
        Shareable {
            sgf: file.write(),
            tree: file.games.swap_remove(self.outline.chosen),
            node: self.end(),
            start,
            board,
        }
    }
}
