//! Legal moves and counts in random games under each rule set, beside KataGo's.

use fastrand::Rng;
use rules::{Color, Game, Move, PointSet, RuleSet, Scoring, Size, handicap_points};

use crate::katago::{self, field, packaged};
use crate::program::{Program, skip};

/// The points that have a policy.
fn legal_points(katago: &mut Program, size: Size) -> PointSet {
    let policy = field(&katago.ask("kata-raw-nn 0"), "policy");
    size.points().filter(|point| !policy[point.index(size)].is_nan()).collect()
}

/// Plays until neither side has a move but in its own eyes. Returns `None` for a game that KataGo
/// ends on a repetition, or that goes on too long.
fn random_game(katago: &mut Program, set: RuleSet, rng: &mut Rng) -> Option<Game> {
    let size = Size::try_from(rng.choice([3, 4, 4, 5, 7]).unwrap()).unwrap();
    // KataGo's `chinese` has simple ko.
    let rules = if set == RuleSet::Chinese { "chinese-kgs" } else { set.id() };
    let mut history = format!("boardsize {size};clear_board;kata-set-rules {rules};komi 0.5");
    let mut game = Game::with_handicap(size, handicap_points(size, 2).unwrap_or_default());
    if game.handicap() > 0 {
        history += ";fixed_handicap 2";
    }
    game.set_rules(set.rules());
    katago.ask(&history);
    while game.passes() < 2 {
        let (color, legal) = (game.to_move(), game.legal_points(game.to_move()));
        assert_eq!(legal, legal_points(katago, size), "{history}");
        let is_eye = |point| {
            (PointSet::from(point).grown() & (size.all() - game.board().stones()[color])).len() == 1
        };
        let points: Vec<_> = legal.into_iter().filter(|&point| !is_eye(point)).collect();
        let play = rng.choice(points).map_or(Move::Pass, Move::Place);
        game.play(color, play).unwrap();
        let command = format!("play {} {}", color.letter(), play.name(size));
        katago.ask(&command);
        history += &format!(";{command}");
        if game.is_in_long_cycle() || game.turns().len() > 3 * size.area() {
            return None;
        }
    }
    Some(game)
}

/// Whether every chain has two liberties in its own territory and no point is neutral, so that nothing is left to judge.
fn is_settled(game: &Game) -> bool {
    let territory = game.territory(PointSet::EMPTY);
    let has_eyes = |color| {
        game.board().chains(color).all(|chain| (chain.liberties() & territory[color]).len() >= 2)
    };
    Color::BOTH.into_iter().all(has_eyes)
        && territory[Color::Black] | territory[Color::White] == game.board().empty_points()
}

fn compare(games: usize) {
    let Some(mut katago) = packaged("g170-b6c96").and_then(|network| katago::start(&network))
    else {
        return skip("the rule sets beside KataGo's (conda-forge's katago is not on PATH)");
    };
    let mut rng = Rng::with_seed(15);
    for set in RuleSet::ALL {
        let mut counted = 0;
        for _ in 0..games {
            let Some(game) = random_game(&mut katago, set, &mut rng).filter(is_settled) else {
                continue;
            };
            // Under territory scoring, KataGo's game has two more phases.
            if set.rules().scoring == Scoring::Territory {
                let color = game.to_move();
                katago.ask(
                    &vec![
                        format!("play {} pass;play {} pass", color.letter(), (!color).letter());
                        2
                    ]
                    .join(";"),
                );
            }
            let score = game.score(PointSet::EMPTY).to_string();
            assert_eq!(score, katago.ask("final_score"), "{set:?}\n{}", game.board());
            counted += 1;
        }
        println!("{set:?}: {counted} of {games} games were counted");
        assert!(counted > 0);
    }
}

#[test]
fn they_agree_in_10_games_each() {
    compare(10);
}

#[test]
#[ignore = "part of scripts/test --full"]
fn they_agree_in_200_games_each() {
    compare(200);
}
