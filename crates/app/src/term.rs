//! The Go terms that reasons use, each with a diagram.

use rules::{Color, Diagram};
use text::say;

use crate::board::BoardView;

/// Each name, and its diagram's rows. Black plays at `a`, and `s` marks an empty point.
const TERMS: [(&str, &str); 13] = [
    ("atari", "...../..a../.XOX./..s../....."),
    ("liberty", "...../..s../.sXs./..s../....."),
    ("ladder", "......./..X..../.XOX.../.XOOX../..XOs../...a.../......."),
    ("eye", "sXsXO/XXXXO/OOOOO/...../....."),
    ("cut", "...../.OX../.aO../...../....."),
    ("sente", "...../..XX./.XOOa/..Xs./....."),
    ("invasion", "......./......./......./......./O..a..O/......./......."),
    ("reduction", "......./...X.../......./...a.../O.O.O.O/......./......."),
    ("empty-triangle", "...../.Xs../.XX../...../....."),
    ("dumpling", "..OO./.OXXO/.OXX./..O../....."),
    ("hane", "...../..a../.XO../.XO../....."),
    ("weak-group", "......./..O..../.O.X.O./...X.O./.O...../...O.../......."),
    ("key-point", "sasOX/OOOOX/XXXXX/...../....."),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term(usize);

impl Term {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TERMS.len()).map(Self)
    }

    fn say(self, id: &str) -> String {
        say!(id, term = TERMS[self.0].0)
    }

    /// How its word begins, wherever a sentence has it.
    pub fn stem(self) -> String {
        self.say("term-stem")
    }

    pub fn title(self) -> String {
        self.say("term-title")
    }

    pub fn meaning(self) -> String {
        self.say("term-meaning")
    }

    pub fn diagram(self) -> BoardView {
        let diagram: Diagram =
            TERMS[self.0].1.replace('/', "\n").parse().expect("a test reads each");
        let mut view = BoardView::of_board(&diagram.board);
        view.stones[Color::Black] |= diagram.points('a');
        (view.last_move, view.highlighted) = (diagram.points('a').first(), diagram.points('s'));
        view
    }
}
