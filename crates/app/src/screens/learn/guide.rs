//! The contents of "How to play". The figures are played through the rules, so they agree with them.

use rules::{Color, Diagram, Game, Move, PointSet};
use text::say;

use crate::board::BoardView;

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: String,
    pub text: String,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub board: BoardView,
    pub caption: String,
}

// Rows are parted by spaces. Black plays at `a`, and `b` is forbidden to White.
const TURNS: &str = "..... ...O. ..... .X.a. .....";
const LIBERTIES: &str = "..... .X... ..... ..... ..OO.";
const CAPTURE: &str = "..... .XX.. XOOa. .XX.. .....";
const EYES: &str = "bX.XO XXXXO OOOOO ..... .....";
const KO: &str = "..... .XO.. XOaO. .XO.. .....";
const COUNT: &str = "..XO... ..XO... .OXO... ..XXO.. ...XO.. ...XO.. ...XO..";

fn diagram(rows: &str) -> Diagram {
    rows.replace(' ', "\n").parse().expect("the guide's diagrams are square")
}

/// The diagram, with a mark on `a`.
fn before(rows: &str) -> BoardView {
    let diagram = diagram(rows);
    let forbidden = diagram.points('b').first();
    BoardView { highlighted: diagram.points('a'), forbidden, ..BoardView::of_board(&diagram.board) }
}

/// The diagram once Black has played at `a`, with a mark on any ko.
fn after(rows: &str) -> BoardView {
    let diagram = diagram(rows);
    let (point, mut game) = (diagram.point('a'), Game::from_board(diagram.board));
    game.play(Color::Black, Move::Place(point)).expect("the guide's moves are legal");
    let forbidden = (game.board().empty_points() - game.legal_points(Color::White)).first();
    BoardView { last_move: Some(point), forbidden, ..BoardView::of_board(game.board()) }
}

fn liberties() -> BoardView {
    let board = diagram(LIBERTIES).board;
    BoardView {
        highlighted: board.occupied().grown() & board.empty_points(),
        ..BoardView::of_board(&board)
    }
}

fn count() -> (BoardView, String) {
    let board = diagram(COUNT).board;
    let lone = board.chains(Color::White).filter(|chain| chain.stone_count() == 1);
    let dead: PointSet = lone.map(|chain| chain.head()).collect();
    let view = BoardView::of_count(&board, dead);
    let score = Game::from_board(board).score(dead);
    let [black, white] = Color::BOTH.map(|color| {
        say!("sum-area", stones = score.tally[color].stones, area = score.tally[color].territory)
    });
    (view, say!("help-scoring-figure", black = black, white = white))
}

pub fn sections() -> Vec<Section> {
    let section = |title, text, figures: Vec<(BoardView, String)>| Section {
        title: say!(title),
        text: say!(text),
        figures: figures.into_iter().map(|(board, caption)| Figure { board, caption }).collect(),
    };
    let pair = |rows, first, second| vec![(before(rows), say!(first)), (after(rows), say!(second))];
    vec![
        section("help-turns", "help-turns-text", vec![(after(TURNS), say!("help-turns-figure"))]),
        section("help-sizes", "help-sizes-text", vec![]),
        section(
            "help-liberties",
            "help-liberties-text",
            vec![(liberties(), say!("help-liberties-figure"))],
        ),
        section(
            "help-captures",
            "help-captures-text",
            pair(CAPTURE, "help-captures-figure", "help-captures-after"),
        ),
        section(
            "help-suicide",
            "help-suicide-text",
            vec![(before(EYES), say!("help-suicide-figure"))],
        ),
        section("help-ko", "help-ko-text", pair(KO, "help-ko-figure", "help-ko-after")),
        section("help-passing", "help-passing-text", vec![]),
        section("help-scoring", "help-scoring-text", vec![count()]),
        section("help-komi", "help-komi-text", vec![]),
        section("help-levels", "help-levels-text", vec![]),
        section("help-tapping", "help-tapping-text", vec![]),
    ]
}
