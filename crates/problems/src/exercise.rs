//! A problem as an SGF tree: the position, what it asks, and the lines that are marked as right.

use std::collections::HashSet;

use engine::solver::{Problem, Verdict};
use rules::{Game, Move, Point, PointSet};
use sgf::{NodeId, ROOT, Tree};

use crate::{Kind, fingerprint};

/// Hoshi's own properties: the verdict to reach, and the liberties with which the target escapes.
const GOAL: &str = "GOAL";
const ESCAPE: &str = "ESCAPE";
const VERDICTS: [(&str, Verdict); 7] = [
    ("dead", Verdict::Dead),
    ("ko0", Verdict::Ko(0)),
    ("ko1", Verdict::Ko(1)),
    ("ko2", Verdict::Ko(2)),
    ("ko3", Verdict::Ko(3)),
    ("seki", Verdict::Seki),
    ("alive", Verdict::Alive),
];
/// What collections write in the comment at the end of a right line.
const RIGHT_WORDS: [&str; 7] = ["correct", "right", "正解", "정답", "正答", "richtig", "correcto"];

/// The node of a file's first position: the last before any move. In a game record without setup
/// stones, that is the empty board.
fn first_position(tree: &Tree) -> NodeId {
    let line = tree.line(ROOT);
    let has_move = |id: &NodeId| tree[*id].moves(tree.size()).next().is_some();
    let has_stones = |id: &&NodeId| ["AB", "AW"].iter().any(|name| tree[**id].text(name).is_some());
    let before = &line[..line.iter().position(has_move).unwrap_or(line.len())];
    before.iter().rfind(has_stones).or(before.last()).copied().unwrap_or(ROOT)
}

fn id_of(game: &Game) -> String {
    format!("{:016x}", fingerprint(game.board()))
}

fn bare_tree(game: &Game, aim: Option<(Problem, Verdict)>, info: &[(&str, &str)]) -> Tree {
    let mut tree = Tree::of_game(game, info);
    let root = &mut tree[ROOT];
    ["RU", "KM"].into_iter().for_each(|name| root.remove(name));
    root.set("PL", &game.to_move().letter().to_string());
    if let Some((problem, goal)) = aim {
        root.add_points("TR", problem.target);
        root.add_points("SQ", problem.safe);
        root.add(GOAL, VERDICTS.iter().find(|known| known.1 == goal).map_or("", |known| known.0));
        problem.escape_liberties.inspect(|liberties| root.add(ESCAPE, &liberties.to_string()));
    }
    tree
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub tree: Tree,
    /// The node of the position.
    pub start: NodeId,
    pub game: Game,
    /// The stones at stake and the verdict to reach, if Hoshi wrote the file.
    pub aim: Option<(Problem, Verdict)>,
    pub kind: Option<Kind>,
    /// The rating of a player who solves it half the time.
    pub rating: Option<u16>,
    /// The nodes on a line that is marked as right.
    right: HashSet<NodeId>,
}

impl Exercise {
    pub fn read(tree: Tree) -> Self {
        let mut start = first_position(&tree);
        let game = tree.replay(start).game;
        // Some files put a comment or the side to move in a node of its own.
        while let Some(next) = tree.children(start).next()
            && tree.children(start).nth(1).is_none()
            && tree[next].moves(tree.size()).next().is_none()
        {
            start = next;
        }
        let mut game = Game::from_board(game.board().clone());
        game.set_to_move(tree.replay(start).game.to_move());
        if let Some(color) = tree.info("PL").and_then(|name| rules::Color::parse(&name)) {
            game.set_to_move(color);
        }
        let (root, size) = (&tree[ROOT], tree.size());
        let goal = root.text(GOAL).and_then(|name| VERDICTS.iter().find(|known| known.0 == name));
        let problem = Problem {
            target: root.points("TR", size),
            safe: root.points("SQ", size),
            escape_liberties: root.text(ESCAPE).and_then(|text| text.parse().ok()),
        };
        let aim = goal.map(|&(_, goal)| (problem, goal));
        let kind = root.text("GE").and_then(|name| Kind::parse(&name)).filter(|_| aim.is_some());
        let rating = root.text("DI").and_then(|text| text.parse().ok()).filter(|_| aim.is_some());
        let right = right_nodes(&tree, start);
        Self { tree, start, game, aim, kind, rating, right }
    }

    /// A tree with the position and what it asks, and no moves yet.
    pub fn tree_of(game: &Game, aim: (Problem, Verdict), kind: Kind, rating: u16) -> Tree {
        let mut tree =
            bare_tree(game, Some(aim), &[("GE", kind.name()), ("DI", &rating.to_string())]);
        tree[ROOT].add("GN", &id_of(game));
        tree
    }

    /// This exercise's position, goal and kind as a tree, without its lines or its rating.
    pub fn without_moves(&self) -> Tree {
        let kind = self.kind.map(|kind| ("GE", kind.name()));
        bare_tree(&self.game, self.aim, kind.as_slice())
    }

    /// The position's fingerprint as text, by which a player's result is stored.
    pub fn id(&self) -> String {
        id_of(&self.game)
    }

    /// Whether the file says which lines are right.
    pub fn has_marks(&self) -> bool {
        !self.right.is_empty()
    }

    pub fn is_right(&self, id: NodeId) -> bool {
        self.right.contains(&id)
    }

    pub fn play_at(&self, id: NodeId) -> Option<Move> {
        self.tree[id].moves(self.tree.size()).next().map(|(_, play)| play)
    }

    /// The node that these moves lead to, if the file has them.
    pub fn find(&self, moves: &[Move]) -> Option<NodeId> {
        moves.iter().try_fold(self.start, |id, &play| {
            self.tree.children(id).find(|&child| self.play_at(child) == Some(play))
        })
    }

    /// The moves that follow a node, along a right line if there is one.
    pub fn line_from(&self, id: NodeId) -> Vec<Move> {
        let next = |&id: &NodeId| {
            let right = self.tree.children(id).find(|&child| self.is_right(child));
            right.or_else(|| self.tree.children(id).next().filter(|_| !self.is_right(id)))
        };
        std::iter::successors(next(&id), next).filter_map(|id| self.play_at(id)).collect()
    }

    /// The first moves of the right lines.
    pub fn correct_moves(&self) -> Vec<Point> {
        let right = self.tree.children(self.start).filter(|&id| self.is_right(id));
        right.filter_map(|id| self.play_at(id)?.point()).collect()
    }

    /// The stones, and the points of the main solution.
    pub fn points(&self) -> PointSet {
        let solution = self.line_from(self.start).into_iter().filter_map(Move::point);
        self.game.board().occupied() | solution.collect()
    }
}

/// Whether a node says that its line is right: by the tesuji mark, or by the first or last word of
/// its comment or name.
fn is_marked(node: &sgf::Node) -> bool {
    let says_right = |text: String| {
        let lower = text.to_lowercase();
        let first = lower.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        let is_cjk = |word: &&&str| !word.is_ascii();
        text.contains("RIGHT")
            || text == "+"
            || lower.starts_with("also correct")
            || first
                .is_some_and(|first| RIGHT_WORDS.contains(&first) && !lower.starts_with("right "))
            || RIGHT_WORDS.iter().filter(is_cjk).any(|word| lower.starts_with(word))
    };
    node.text("TE").is_some()
        || ["C", "N"].iter().filter_map(|name| node.text(name)).any(says_right)
}

fn right_nodes(tree: &Tree, start: NodeId) -> HashSet<NodeId> {
    let (mut right, mut open) =
        (HashSet::new(), Vec::from_iter(tree.children(start).map(|id| (id, false))));
    while let Some((id, follows_mark)) = open.pop() {
        let is_right = follows_mark || is_marked(&tree[id]);
        if is_right {
            let mut above = Some(id);
            while let Some(id) = above.filter(|&id| right.insert(id)) {
                above = tree.parent(id);
            }
        }
        // A mark on an early move also holds for the main line after it.
        open.extend(tree.children(id).enumerate().map(|(at, child)| (child, is_right && at == 0)));
    }
    right
}
