//! Handicap, komi, coordinates, and records under other rules.

use rules::{
    Color, Diagram, Game, IllegalMove, Move, Point, PointSet, Size, handicap_points, star_points,
};

fn names(points: PointSet, size: Size) -> String {
    points.into_iter().map(|point| point.name(size)).collect::<Vec<_>>().join(" ")
}

fn game(diagram: &str) -> (Game, Diagram) {
    let diagram: Diagram = diagram.parse().unwrap();
    (Game::from_board(diagram.board.clone()), diagram)
}

#[test]
fn handicap_stones_follow_the_gtp_table() {
    let table = [
        "Q16 D4",
        "D16 Q16 D4",
        "D16 Q16 D4 Q4",
        "D16 Q16 K10 D4 Q4",
        "D16 Q16 D10 Q10 D4 Q4",
        "D16 Q16 D10 K10 Q10 D4 Q4",
        "D16 K16 Q16 D10 Q10 D4 K4 Q4",
        "D16 K16 Q16 D10 K10 Q10 D4 K4 Q4",
    ];
    for (stones, expected) in (2..).zip(table) {
        assert_eq!(
            names(handicap_points(Size::NINETEEN, stones).unwrap(), Size::NINETEEN),
            expected
        );
    }
    assert_eq!(names(star_points(Size::NINE), Size::NINE), "C7 G7 E5 C3 G3");
    for (lines, stones) in [(19, 1), (19, 10), (8, 5), (7, 5), (6, 2)] {
        assert_eq!(handicap_points(lines.try_into().unwrap(), stones), None);
    }
}

#[test]
fn a_handicap_gives_white_the_first_move_and_a_point_a_stone() {
    let game = Game::with_handicap(Size::NINE, handicap_points(Size::NINE, 4).unwrap());
    let score = game.score(PointSet::EMPTY);
    assert_eq!(game.to_move(), Color::White);
    assert_eq!((score.komi, score.handicap), (0.5, 4));
    assert_eq!(score.to_string(), "B+76.5");
}

#[test]
fn a_whole_komi_can_draw_and_an_odd_one_prints_cleanly() {
    let mut game = Game::new(Size::NINE);
    for (komi, result) in [(0.0, "0"), (6.3, "W+6.3"), (-3.0, "B+3")] {
        game.set_komi(komi);
        assert_eq!(game.score(PointSet::EMPTY).to_string(), result);
    }
}

#[test]
fn vertices_round_trip_and_bad_ones_are_refused() {
    for point in Size::NINETEEN.points() {
        let name = point.name(Size::NINETEEN).to_lowercase();
        assert_eq!(Point::parse(&name, Size::NINETEEN), Some(point));
    }
    for bad in ["", "A", "A0", "A10", "I5", "K1", "A+1", "A-1", "é1", "Aé", "A999", "11"] {
        assert!(Move::parse(bad, Size::NINE).is_err(), "{bad:?}");
    }
}

#[test]
fn a_point_of_a_larger_board_is_refused() {
    let far = Move::parse("T19", Size::NINETEEN).unwrap();
    assert_eq!(Game::new(Size::NINE).play(Color::Black, far), Err(IllegalMove::OffBoard));
}

#[test]
fn a_refusal_names_the_stones_concerned() {
    let (game, diagram) = game("O a X\n X X .\n . . .");
    let refusal = game.check(Color::White, Move::Place(diagram.point('a')));
    let Err(IllegalMove::Suicide { group }) = refusal else { panic!("{refusal:?}") };
    assert_eq!(names(group, game.size()), "A3 B3");
}

#[test]
fn a_record_may_hold_suicide_and_a_move_on_a_stone() {
    let (mut game, diagram) = game("O a X\n X X .\n . . .");
    game.play_unchecked(Color::White, Move::Place(diagram.point('a')));
    assert!(game.board().stones()[Color::White].is_empty());
    game.play_unchecked(Color::White, Move::parse("B2", game.size()).unwrap());
    assert_eq!(game.board(), &". . X\n X O .\n . . .".parse::<Diagram>().unwrap().board);
    game.undo();
    game.undo();
    assert_eq!(game.board(), &diagram.board);
}

#[test]
fn a_record_may_retake_a_ko() {
    let (mut game, diagram) = game(". X O .\n X O a O\n . X O .\n . . . .");
    game.play(Color::Black, Move::Place(diagram.point('a'))).unwrap();
    game.play_unchecked(Color::White, Move::parse("B3", game.size()).unwrap());
    assert_eq!(game.board(), &diagram.board);
    assert_eq!(Color::BOTH.map(|color| game.captures(color)), [1, 1]);
}

#[test]
fn a_game_with_setup_between_moves_survives_being_sent() {
    let size = Size::NINE;
    let mut game = Game::with_handicap(size, handicap_points(size, 3).unwrap());
    game.play(Color::White, Move::parse("E5", size).unwrap()).unwrap();
    let mut stones = *game.board().stones();
    stones[Color::White].insert(Point::parse("A1", size).unwrap());
    game.set_up(&stones);
    game.play(Color::White, Move::Pass).unwrap();
    let sent: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(sent, game);
}
