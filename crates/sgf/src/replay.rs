//! Replays a tree's nodes into a game. Every move is played, even if its rules forbid it.

use std::collections::HashMap;

use rules::{ByColor, Color, Game, KoRule, Move};

use crate::{NodeId, Tree};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub game: Game,
    /// The number of the first move that the record's rules forbid.
    pub forbidden_move: Option<usize>,
}

impl Tree {
    /// The game at a node. A file that names no komi has none, and one without rules has Chinese ones.
    pub fn replay(&self, id: NodeId) -> Replay {
        let (size, mut forbidden_move, mut named) = (self.size(), None, None);
        let (handicap, implied_stones) = self.handicap();
        let mut game = Game::with_handicap(size, implied_stones);
        game.set_rules(self.rules().unwrap_or_default());
        game.set_komi(self.komi().unwrap_or(0.0));
        game.set_handicap(handicap);
        let mut seen = Seen::new();
        for node in self.path(id).into_iter().map(|id| &self[id]) {
            let [black, white, empty] = ["AB", "AW", "AE"].map(|name| node.points(name, size));
            if !(black | white | empty).is_empty() {
                let mut stones = *game.board().stones();
                stones[Color::Black] = (stones[Color::Black] - empty - white) | black;
                stones[Color::White] = (stones[Color::White] - empty - black) | white;
                game.set_up(&stones);
            }
            for (color, play) in node.moves(size) {
                if !play_as_written(&mut game, color, play, &mut seen) {
                    forbidden_move = forbidden_move.or(Some(game.turns().len()));
                }
                named = None;
            }
            // `PL` holds until a move is made.
            named = node.first("PL").and_then(|text| player(&text)).or(named);
        }
        let next = self.onwards(id).skip(1).find_map(|later| self[later].moves(size).next());
        if let Some(color) = named.or(next.map(|(color, _)| color)) {
            game.set_to_move(color);
        }
        Replay { game, forbidden_move }
    }
}

fn player(text: &str) -> Option<Color> {
    match text {
        "1" => Some(Color::Black),
        "2" => Some(Color::White),
        text => Color::parse(text),
    }
}

/// The hash of each earlier position, and the sides that have moved from it. The game's own check for
/// a repetition would take quadratic time on an endless record.
type Seen = HashMap<u64, ByColor<bool>>;

/// Returns whether the game's rules allow the move.
fn play_as_written(game: &mut Game, color: Color, play: Move, seen: &mut Seen) -> bool {
    seen.entry(game.board().hash()).or_default()[color] = true;
    let is_occupied = play.point().is_some_and(|point| game.board().color_at(point).is_some());
    let (rules, moves) = (game.rules(), game.turns().len());
    game.play_unchecked(color, play);
    let (hash, suicided) = (game.board().hash(), game.turns()[moves].suicided);
    let repeats = match rules.ko {
        KoRule::Simple => suicided == 0 && hash == game.hash_after(moves.saturating_sub(1)),
        KoRule::Positional => seen.contains_key(&hash),
        KoRule::Situational => seen.get(&hash).is_some_and(|movers| movers[!color]),
    };
    let is_bad_suicide = suicided == 1 || suicided > 1 && !rules.allows_suicide;
    play == Move::Pass || !(is_occupied || is_bad_suicide || repeats)
}
