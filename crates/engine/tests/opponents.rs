//! How Hard meets mirror Go, a handicap and a clock.

mod common;

use std::time::Duration;

use common::engine;
use engine::{Answer, Budget, Engine, Level, MoveRequest, Question};
use rules::{Color, Game, Move, Point, Size, handicap_points};

fn choose(engine: &mut Engine, game: &Game, level: Level, visits: u32) -> Move {
    let request = MoveRequest::new(game.to_move(), level, Budget::Visits(visits));
    match engine.answer(game, Question::Move(request)) {
        Answer::Move { play, .. } => play,
        other => panic!("{other:?}"),
    }
}

fn mirrored(play: Move, size: Size) -> Move {
    let far = size.lines() - 1;
    let mirror = |point: Point| Point::new(far - point.column(), far - point.row(), size);
    play.point().and_then(mirror).map_or(Move::Pass, Move::Place)
}

#[test]
fn hard_takes_the_centre_from_a_white_who_mirrors() {
    let (mut game, mut engine) = (Game::new(Size::THIRTEEN), engine(1, 1));
    for name in ["D4", "K4", "C6", "F3", "L6", "H3"] {
        let play = Move::parse(name, game.size()).unwrap();
        game.play(Color::Black, play).unwrap();
        game.play(Color::White, mirrored(play, game.size())).unwrap();
    }
    assert_eq!(choose(&mut engine, &game, Level::HARD, 100).name(game.size()), "G7");
}

#[test]
fn hard_beats_a_black_who_takes_the_centre_and_mirrors() {
    let size = Size::THIRTEEN;
    for seed in 1..=4 {
        let (mut game, mut engine) = (Game::new(size), engine(1, seed));
        game.set_komi(0.5);
        let mut copy = Move::parse("G7", size).unwrap();
        // Until a move cannot be copied, or the game is over.
        while game.passes() < 2 && game.play(Color::Black, copy).is_ok() {
            let play = choose(&mut engine, &game, Level::HARD, 100);
            game.play(Color::White, play).unwrap();
            copy = mirrored(play, size);
        }
        // A level below Hard judges with no assumption about its opponent.
        choose(&mut engine, &game, Level::new(11).unwrap(), 100);
        let lead = engine.progress().unwrap().black_lead();
        assert!(lead < -20.0, "Black leads by {lead}:{:?}", game.board());
    }
}

#[test]
fn hard_counts_on_mistakes_from_a_player_who_takes_a_handicap() {
    let game = Game::with_handicap(Size::NINETEEN, handicap_points(Size::NINETEEN, 6).unwrap());
    let [hard, plain] = [Level::HARD, Level::new(11).unwrap()].map(|level| {
        let mut engine = engine(1, 1);
        choose(&mut engine, &game, level, 12);
        engine.progress().unwrap().black_lead()
    });
    assert!(0.0 < hard && hard < plain - 3.0, "Black leads by {plain}, and by {hard} for Hard");
}

#[test]
fn a_search_under_a_clock_ends_before_its_limit() {
    let budget = Budget::Clock {
        usual: Duration::from_millis(20),
        most: Duration::MAX,
        limit: Duration::MAX,
    };
    let question = Question::Move(MoveRequest::new(Color::Black, Level::HARD, budget));
    assert!(matches!(engine(1, 1).answer(&Game::new(Size::NINE), question), Answer::Move { .. }));
}
