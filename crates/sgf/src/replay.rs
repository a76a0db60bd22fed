//! Replays a tree's nodes into a game. Every move is played, even if our rules forbid it.

use std::collections::HashSet;

use rules::{Color, Game, Move, PointSet};

use crate::{NodeId, Tree};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub game: Game,
    /// The number of the first move that our rules would forbid.
    pub forbidden_move: Option<usize>,
}

impl Tree {
    /// The game at a node. A file that names no komi has none.
    pub fn replay(&self, id: NodeId) -> Replay {
        let (size, mut forbidden_move) = (self.size(), None);
        let mut game = Game::new(size);
        game.set_komi(self.komi().unwrap_or(0.0));
        game.set_handicap(self.handicap());
        // The game's own check for a repetition would take quadratic time on an endless record.
        let mut positions = HashSet::new();
        for node in self.path(id).into_iter().map(|id| &self[id]) {
            let [black, white, empty] = ["AB", "AW", "AE"].map(|name| node.points(name, size));
            if !(black | white | empty).is_empty() {
                let mut stones = *game.board().stones();
                stones[Color::Black] = (stones[Color::Black] - empty - white) | black;
                stones[Color::White] = (stones[Color::White] - empty - black) | white;
                game.set_up(&stones);
            }
            for (color, play) in node.moves(size) {
                positions.insert(game.board().hash());
                let is_open = |point| {
                    game.board().color_at(point).is_none() && !game.board().is_suicide(color, point)
                };
                let is_legal = play.point().is_none_or(is_open);
                game.play_unchecked(color, play);
                if !is_legal || play != Move::Pass && positions.contains(&game.board().hash()) {
                    forbidden_move = forbidden_move.or(Some(game.turns().len()));
                }
            }
        }
        let named = self[id].text("PL").and_then(|text| match &text[..] {
            "1" => Some(Color::Black),
            "2" => Some(Color::White),
            text => Color::parse(text),
        });
        let next = self.children(id).next().and_then(|child| self[child].moves(size).next());
        if let Some(color) = named.or(next.map(|(color, _)| color)) {
            game.set_to_move(color);
        }
        Replay { game, forbidden_move }
    }

    /// `HA`, if Black has that many stones before White's first move. They may be moves or setup.
    fn handicap(&self) -> u16 {
        let stated =
            self.info("HA").and_then(|text| text.parse().ok()).filter(|&stones| stones >= 2);
        let Some(stated) = stated else { return 0 };
        let mut stones = PointSet::EMPTY;
        for node in self.line(crate::ROOT).into_iter().map(|id| &self[id]) {
            stones |= node.points("AB", self.size());
            match node.moves(self.size()).next() {
                Some((Color::White, Move::Place(_))) => break,
                Some((Color::Black, Move::Place(point))) => _ = stones.insert(point),
                _ => {}
            }
        }
        if stones.len() >= usize::from(stated) { stated } else { 0 }
    }
}
