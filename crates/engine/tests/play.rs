//! How each level plays and behaves, on diagrams. The computer is Black, and `a` is the answer.

mod common;

use common::engine;
use engine::{AnalysisRequest, Answer, Budget, Engine, Level, MoveRequest, Question};
use rules::{Color, Diagram, Game, Move, Point, PointSet, Size, handicap_points};

const BUDGET: Budget = Budget::Visits(300);

fn position(text: &str) -> (Game, Diagram) {
    let diagram: Diagram = text.parse().unwrap();
    (Game::from_board(diagram.board.clone()), diagram)
}

fn after_white_passes(text: &str) -> (Game, Diagram) {
    let (mut game, diagram) = position(text);
    game.play(Color::White, Move::Pass).unwrap();
    (game, diagram)
}

fn choose(engine: &mut Engine, game: &Game, request: MoveRequest) -> (Move, bool) {
    match engine.answer(game, Question::Move(request)) {
        Answer::Move { play, resign } => (play, resign),
        other => panic!("{other:?}"),
    }
}

/// Black's move at one level, with three seeds.
fn moves(game: &Game, level: Level) -> [Move; 3] {
    let request = MoveRequest::new(Color::Black, level, BUDGET);
    [1, 2, 3].map(|seed| choose(&mut engine(1, seed), game, request).0)
}

const FINISHED: &str = "
    . . . X O . . . .
    . X . X O . . O .
    . . . X O . . . .
    . O . X O O O O O
    . X . X O . . . .
    X X X X O . X . .
    . . . X O . O O .
    . X . X O . . . .
    . . . X O . . . .";

#[test]
fn every_level_answers_a_pass_with_a_pass_when_no_move_gains() {
    for level in Level::NAMED {
        assert_eq!(moves(&after_white_passes(FINISHED).0, level), [Move::Pass; 3], "{level:?}");
    }
}

#[test]
fn every_level_closes_an_open_border_first() {
    let (game, diagram) = after_white_passes(
        ". . . . a O . . .
         . X . . X O . O .
         . . . . X O . . .
         . . X . X O O O O
         . . . . X O . . .
         X X X X X O . O .
         . . . . X O . . .
         . X . . X O . O .
         . . . . X O . . .",
    );
    for level in Level::NAMED {
        for play in moves(&game, level) {
            assert!(
                play.point().is_some_and(|p| p.distance(diagram.point('a')) <= 1),
                "{level:?} {play:?}"
            );
        }
    }
}

/// Whether White can answer Black's `play` with a stone at `cut` that lives or wins the game.
fn cut_works_after(game: &Game, play: Move, cut: Point) -> bool {
    let mut game = game.clone();
    game.play(Color::Black, play).unwrap();
    if game.play(Color::White, Move::Place(cut)).is_err() {
        return false;
    }
    let request =
        AnalysisRequest { color: Color::Black, budget: Budget::Visits(1000), focus: None };
    let Answer::Analysis(analysis) = engine(1, 1).answer(&game, Question::Analysis(request)) else {
        panic!("an analysis was asked for");
    };
    analysis.ownership.of(Color::White, cut) > 0.0 || analysis.black_lead() < 0.0
}

#[test]
fn hard_mends_a_cut_in_its_territory_before_it_passes() {
    // White's cut at `a` captures two stones and wins. The short ownership searches miss it.
    let (game, diagram) = position(
        ". . O X X . . . .
         . O . O X . . . .
         . O . O X . . . .
         . . . O X X . X X
         . O O O X . X O X
         O O X X . X O O O
         X X a . . X O . O
         . . . . X X X O .
         . . . . . X O O .",
    );
    let cut = diagram.point('a');
    for careless in ["pass", "F5"] {
        let play = Move::parse(careless, Size::NINE).unwrap();
        assert!(cut_works_after(&game, play, cut), "the cut should work after {careless}");
    }
    let request = MoveRequest::new(Color::Black, Level::HARD, Budget::Visits(1000));
    for seed in 1..=3 {
        let play = choose(&mut engine(1, seed), &game, request).0;
        assert!(
            !cut_works_after(&game, play, cut),
            "the cut works after {}",
            play.name(Size::NINE)
        );
    }
}

#[test]
fn no_level_passes_with_a_ko_open() {
    let (game, _) = after_white_passes(
        ". . . X O . O . .
         . X . X X O O O .
         . . . X O O . . .
         X X X X O . . O .
         . . . X O O O O O
         . X . X O . . . .
         . . . X O . O . .
         . X . X O . . O .
         . . . X O . . . .",
    );
    for level in Level::NAMED {
        assert!(!moves(&game, level).contains(&Move::Pass), "{level:?}");
    }
}

#[test]
fn no_level_passes_at_the_start_because_the_player_did() {
    let mut game = Game::new(Size::NINE);
    game.play(Color::Black, Move::parse("E5", Size::NINE).unwrap()).unwrap();
    game.play(Color::White, Move::Pass).unwrap();
    for level in Level::NAMED {
        assert!(!moves(&game, level).contains(&Move::Pass), "{level:?}");
    }
}

#[test]
fn a_seki_lives_and_is_left_alone() {
    let (game, _) = after_white_passes(
        ". X O . X O . . .
         X X O . X O . O .
         . X O X X O . . .
         X X X O O O O O O
         . . X O . . . . .
         . X X O . O . O .
         . . X O . . . . .
         . X X O . O . O .
         . . X O . . . . .",
    );
    let status = engine(1, 1).status(&game);
    assert_eq!((status.dead, status.seki.len()), (PointSet::EMPTY, 7));
    for level in Level::NAMED {
        assert_eq!(moves(&game, level), [Move::Pass; 3], "{level:?}");
    }
}

#[test]
fn a_group_with_one_big_eye_is_dead() {
    let (game, _) = position(
        ". X . O X . . . .
         O . O O X . X . .
         O O O X X . . . .
         X X X X . . X . .
         X X X X X X X X X
         O O O O O O O O O
         . . . . . . . . .
         . O . . O . . O .
         . . . . . . . . .",
    );
    let group = game.board().chain(Point::parse("A8", Size::NINE).unwrap()).stones().collect();
    assert_eq!(engine(1, 1).status(&game).dead, group);
}

#[test]
fn cleanup_captures_the_dead_stones_and_then_passes() {
    for level in Level::NAMED {
        let (mut game, _) = after_white_passes(FINISHED);
        let mut engine = common::engine(1, 1);
        let request =
            MoveRequest { cleanup: true, ..MoveRequest::new(Color::Black, level, BUDGET) };
        while game.passes() < 2 {
            game.play(Color::Black, choose(&mut engine, &game, request).0).unwrap();
            if game.passes() == 0 {
                game.play(Color::White, Move::Pass).unwrap();
            }
        }
        assert_eq!(game.captures(Color::Black), 1, "{level:?}");
        assert!(game.turns().len() <= 10, "{level:?} dragged it out:{:?}", game.board());
    }
}

#[test]
fn medium_captures_and_escapes_but_does_not_run_a_ladder() {
    let empty_rows = ". . . . . . . . .\n".repeat(5);
    let plays_a = |rows: &str| {
        let (game, diagram) = position(&format!("{}\n{empty_rows}", rows.replace('/', "\n")));
        moves(&game, Level::MEDIUM).map(|play| play == Move::Place(diagram.point('a')))
    };
    assert_eq!(plays_a("........./..XX...../.XOOa..../..XX....."), [true; 3]);
    assert_eq!(plays_a("........./..OO...../.OXXa..../..OO...X."), [true; 3]);
    assert_eq!(plays_a("........./..O....../.OXO...../.Oa......"), [false; 3]);
}

#[test]
fn hard_neither_resigns_nor_passes_at_the_start_of_a_handicap_game() {
    let mut game = Game::with_handicap(Size::NINE, handicap_points(Size::NINE, 9).unwrap());
    let mut engine = common::engine(1, 1);
    for color in [Color::White, Color::Black].repeat(5) {
        let (play, resign) =
            choose(&mut engine, &game, MoveRequest::new(color, Level::HARD, BUDGET));
        assert!(!resign && play != Move::Pass);
        game.play(color, play).unwrap();
    }
}

#[test]
fn hard_resigns_a_hopeless_game_late() {
    let resigns = |&seed: &u64| {
        let (mut game, mut engine) = (Game::new(Size::NINE), common::engine(1, seed));
        game.set_komi(50.0);
        while game.passes() < 2 {
            let request = MoveRequest::new(game.to_move(), Level::HARD, BUDGET);
            let (play, resign) = choose(&mut engine, &game, request);
            if resign {
                assert!(game.to_move() == Color::Black && game.turns().len() > 40);
                return true;
            }
            game.play(game.to_move(), play).unwrap();
        }
        false
    };
    // A short game may be over before the third hopeless turn.
    assert!((1..=4).filter(resigns).count() >= 2);
}

#[test]
fn games_on_small_boards_are_legal_and_end() {
    for (lines, level) in (2..=7).flat_map(|lines| Level::NAMED.map(|level| (lines, level))) {
        let mut game = Game::new(Size::try_from(lines).unwrap());
        let mut engine = common::engine(2, 1);
        while game.passes() < 2 {
            let request = MoveRequest::new(game.to_move(), level, Budget::Visits(100));
            game.play(game.to_move(), choose(&mut engine, &game, request).0).unwrap();
            assert!(game.turns().len() < 400, "{level:?} goes on and on:{:?}", game.board());
        }
    }
}
