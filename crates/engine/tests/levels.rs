//! The ranked levels: their names, how they play, and the estimate of a rank.

mod common;

use common::engine;
use engine::{Answer, Budget, Engine, Level, MoveRequest, Question, Rank};
use rules::{Color, Diagram, Game, Move, Size};

fn choose(engine: &mut Engine, game: &Game, level: &str) -> Move {
    let request = MoveRequest::new(game.to_move(), level.parse().unwrap(), Budget::Visits(1000));
    match engine.answer(game, Question::Move(request)) {
        Answer::Move { play, .. } => play,
        other => panic!("{other:?}"),
    }
}

/// In how many of 20 tries Black plays at `a`.
fn times_played(rows: &str, level: &str) -> usize {
    let diagram: Diagram = rows.replace('/', "\n").parse().unwrap();
    let (mut game, mut engine) = (Game::from_board(diagram.board.clone()), engine(1, 1));
    game.play(Color::White, Move::Place(diagram.point('w'))).unwrap();
    (0..20).filter(|_| choose(&mut engine, &game, level) == Move::Place(diagram.point('a'))).count()
}

#[test]
fn every_rank_is_a_level_and_the_numbers_keep_their_order() {
    let ladder: Vec<Level> = Level::ladder().collect();
    assert!(ladder.len() == 36 && ladder.is_sorted() && Level::all().is_sorted());
    for level in ladder {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert!(
            level.rank().is_none_or(|rank| rank.to_string().to_uppercase().parse() == Ok(level))
        );
    }
    for number in 1..=12 {
        assert_eq!(number.to_string().parse().map(Level::number), Ok(number));
    }
    assert_eq!(["1", "5", "12"].map(|text| text.parse::<Level>().unwrap()), Level::NAMED);
    assert_eq!(Level::of(Rank::nearest(30.2)).rank().unwrap().to_string(), "1d");
    assert!(
        ["31k", "0k", "0d", "6d", "13", "0", "k", ""]
            .iter()
            .all(|text| text.parse::<Level>().is_err())
    );
}

const CAPTURE: &str =
    "........./........./..XX...../.XOwa..../..XX..O../........./..O...O../........./.........";
const ESCAPE: &str =
    "....XO.../....XO.O./..X.XO.../....XOOOO/....XaXXX/....XOOOw/..X.XO.../....XO.O./....XO...";

#[test]
fn the_weakest_levels_take_stones_and_run_from_atari() {
    for level in ["30k", "easy"] {
        assert!(times_played(CAPTURE, level) >= 12 && times_played(ESCAPE, level) >= 12, "{level}");
    }
}

#[test]
fn no_level_from_medium_up_overlooks_a_large_atari() {
    for level in ["medium", "9k", "6", "7", "8", "1d"] {
        assert_eq!(times_played(ESCAPE, level), 20, "{level}");
    }
}

#[test]
fn the_estimate_tells_a_strong_side_from_a_weak_one() {
    let (mut game, mut engine) = (Game::new(Size::NINETEEN), engine(1, 1));
    for (turn, level) in ["28k", "2k"].into_iter().cycle().take(120).enumerate() {
        if turn == 8 {
            assert_eq!(engine.answer(&game, Question::Ranks), Answer::Ranks(Default::default()));
        }
        game.play(game.to_move(), choose(&mut engine, &game, level)).unwrap();
    }
    let Answer::Ranks(ranks) = engine.answer(&game, Question::Ranks) else { panic!("no ranks") };
    let [weak, strong] = Color::BOTH.map(|color| ranks[color].unwrap());
    assert!(weak.steps + weak.error < strong.steps, "{ranks:?}");
}
