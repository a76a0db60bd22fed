//! Reviews of whole games, with Hoshi's network.

mod common;

use engine::review::Review;
use rules::{ByColor, Color, Game, Move, Size};

fn review(moves: &str) -> Review {
    let mut game = Game::new(Size::NINE);
    for name in moves.split(' ') {
        game.play(game.to_move(), Move::parse(name, Size::NINE).unwrap()).unwrap();
    }
    let (sides, visits) =
        (ByColor::from_fn(|color| color == Color::Black), Review::usual_visits(&game));
    let (mut review, mut engine) =
        (Review::of_game(game, sides, visits).with_checks(), common::engine(1, 1));
    while let Some((game, question)) = review.question() {
        review.take_answer(engine.answer(&game, question));
    }
    review
}

#[test]
fn the_move_that_lost_the_game_is_told_though_later_ones_lost_more_points() {
    let review = review(
        "D5 E4 E5 F4 G6 D4 C5 C4 H4 C7 E7 B5 G4 F5 D2 E2 F7 B6 D1 G2 F2 F3 F1 G3 H3 G7 H8 G5 E8 D7 B2 H5 H6 J6 \
         D9 J8 B9 B3 E6 F6 H7 J7 J9 H9",
    );
    let (mistakes, turning_point) =
        (review.mistakes(), review.story().unwrap().turning_point.unwrap());
    assert!(
        (12..19).contains(&turning_point) && mistakes.iter().any(|one| one.turn == turning_point)
    );
    for (at, mistake) in mistakes.iter().enumerate() {
        assert!(mistakes[..at].iter().all(|earlier| earlier.better[0] != mistake.better[0]));
        assert_eq!(review.grade(mistake.turn).unwrap().1, mistake.loss);
    }
    assert!((0..44).all(|turn| review.grade(turn).is_some()));

    // A stored review may come from any file.
    let text = review.save();
    let fresh = Review::of_game(review.game().clone(), ByColor::from_fn(|_| true), 1).with_checks();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (mut damaged, at) = (text.clone(), rng.usize(..text.len()));
        damaged
            .replace_range(at..=at, rng.choice(["", "9", "99", "-", ",", ";", "|", "e9"]).unwrap());
        let resumed = fresh.clone().resumed(&damaged);
        assert!(
            resumed.mistakes().len() <= 5 && resumed.is_complete() == resumed.story().is_some()
        );
    }
}

#[test]
fn mistakes_that_are_no_tactics_have_reasons_too() {
    let review = review(
        "E4 E6 G7 G6 G3 F7 E8 F8 H6 G5 B4 G4 F3 C7 E7 C5 B5 C4 H3 B3 C3 B2 C2 B1 A3 B6 H7 G8 F6 F5 J4 D3 E2 D2 \
         D6 C1 D5 E5 E9 D7 F2 E3 H8 H5",
    );
    let mistakes = review.mistakes();
    assert!(mistakes.len() >= 2 && mistakes.iter().all(|one| one.reason.is_some()), "{mistakes:?}");
}
