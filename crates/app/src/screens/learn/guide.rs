//! The contents of "How to play". The figures are played through the rules, so they agree with them.

use rules::{Board, Color, Diagram, Game, KoRule, Move, PointSet, Rules, Scoring, Stones};
use text::{commentary, say};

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

fn count(rules: Rules) -> (BoardView, String) {
    let mut board = diagram(COUNT).board;
    let lone = board.chains(Color::White).filter(|chain| chain.stone_count() == 1);
    let mut dead: PointSet = lone.map(|chain| chain.head()).collect();
    let mut caption = "help-scoring-figure";
    if !rules.removes_dead_stones {
        let stones = Stones::from_fn(|color| board.stones()[color] - dead);
        (board, dead) = (Board::with_stones(board.size(), &stones), PointSet::EMPTY);
        caption = "help-no-removal-figure";
    }
    let mut game = Game::from_board(board);
    game.set_rules(rules);
    let [black, white] = Color::BOTH.map(|color| commentary::sum(&game.score(dead), color));
    (BoardView::of_count(&game, dead), say!(caption, black = black, white = white))
}

pub fn sections(rules: Rules) -> Vec<Section> {
    let (suicide, suicide_text) = match rules.allows_suicide {
        true => ("help-suicide-allowed", "help-suicide-allowed-text"),
        false => ("help-suicide", "help-suicide-text"),
    };
    let ko_text = match rules.ko {
        KoRule::Simple => "help-simple-ko-text",
        KoRule::Positional => "help-ko-text",
        KoRule::Situational => "help-situational-ko-text",
    };
    let scoring_text = match rules.scoring {
        Scoring::Territory => "help-territory-text",
        Scoring::Area if rules.removes_dead_stones => "help-scoring-text",
        Scoring::Area => "help-no-removal-text",
    };
    let is_plain = rules == Rules::default();
    let komi_text = if is_plain { "help-komi-text" } else { "help-other-komi-text" };
    let compensation = ["none", "all-but-one", "all"][rules.compensation as usize];
    let section = |title, text, figures: Vec<(BoardView, String)>| Section {
        title: say!(title),
        text: say!(
            text,
            rules = rules.name.id(),
            komi = rules.name.komi(),
            compensation = compensation
        ),
        figures: figures.into_iter().map(|(board, caption)| Figure { board, caption }).collect(),
    };
    let pair = |rows, first, second| vec![(before(rows), say!(first)), (after(rows), say!(second))];
    let named = (!is_plain).then(|| section("rules", "help-rules-text", vec![]));
    let sections = [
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
        section(suicide, suicide_text, vec![(before(EYES), say!("help-suicide-figure"))]),
        section("help-ko", ko_text, pair(KO, "help-ko-figure", "help-ko-after")),
        section("help-passing", "help-passing-text", vec![]),
        section("help-scoring", scoring_text, vec![count(rules)]),
        section("help-komi", komi_text, vec![]),
        section("help-levels", "help-levels-text", vec![]),
        section("help-tapping", "help-tapping-text", vec![]),
    ];
    named.into_iter().chain(sections).collect()
}
