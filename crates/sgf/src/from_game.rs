//! Converts a game into a tree with no variations.

use rules::{Color, Game, PointSet};

use crate::{ROOT, Tree};

impl Tree {
    /// Builds a game's tree. `info` adds root properties, such as the players' names and the
    /// result.
    pub fn of_game(game: &Game, info: &[(&str, &str)]) -> Self {
        let mut tree = Self::blank(game.size());
        let root = &mut tree[ROOT];
        root.add("SZ", &game.size().to_string());
        root.add("RU", &game.rules().to_string());
        root.add("KM", &game.komi().to_string());
        if game.handicap() > 0 {
            root.add("HA", &game.handicap().to_string());
        }
        info.iter().for_each(|(name, text)| root.add(name, text));

        let (mut replay, mut last) = (Game::new(game.size()), ROOT);
        replay.set_handicap(game.handicap());
        for moves in 0..=game.turns().len() {
            // Setup stones show as positions that the moves alone do not lead to.
            let (now, wanted) = (*replay.board().stones(), game.stones_after(moves));
            if now != *wanted {
                last = if moves == 0 { ROOT } else { tree.add_child(last) };
                let [black, white] = Color::BOTH.map(|color| wanted[color]);
                tree[last].add_points("AB", black - now[Color::Black]);
                tree[last].add_points("AW", white - now[Color::White]);
                tree[last].add_points("AE", replay.board().occupied() - black - white);
                replay.set_up(wanted);
            }
            if let Some(turn) = game.turns().get(moves) {
                last = tree.play(last, turn.color, turn.play);
                replay.play_unchecked(turn.color, turn.play);
            }
        }
        if replay.to_move() != game.to_move() {
            last = if game.turns().is_empty() { ROOT } else { tree.add_child(last) };
            tree[last].add("PL", &game.to_move().letter().to_string());
        }
        tree.sign_if_misread(game.komi(), game.handicap());
        tree
    }

    /// Marks each side's territory, with the dead stones in it, at the end of the main line.
    pub fn add_territory(&mut self, dead: PointSet) {
        let last = self.end();
        let territory = self.replay(last).game.territory(dead);
        self[last].add_points("TB", territory[Color::Black]);
        self[last].add_points("TW", territory[Color::White]);
    }
}
