//! Counts and passes where a guess would go wrong.

mod common;

use engine::solver::{Problem, ReplyRequest, Verdict};
use engine::{Answer, Budget, Level, MoveRequest, Question};
use rules::{Color, Diagram, Game, Move, Point, PointSet, RuleSet};

/// White's group in the corner has a bulky five, whose vital point Black has taken.
const BIG_EYE: &str =
    ".X.OX.XO./..OOX.XO./OOOXX.XO./XXXX..XO./......XO./......XO./......XO./......XO./......XO.";
const BENT_FOUR: &str =
    "XX.OX.XO./XOOOX.XO./.OXXX.XO./OOX...XO./XXX...XO./......XO./......XO./......XO./......XO.";
const OPEN_THREE: &str =
    "...OX.XO./OOOOX.XO./XXXXX.XO./..X..XXO./..X..XXO./XXXXXXXO./..X..XXO./..X..XXO./..X..XXO.";
const SEKI: &str =
    ".XXX.OXO./OOOOOOXO./XXXXXXXO./......XO./......XO./......XO./......XO./......XO./......XO.";
const LONE_STONE: &str =
    "...X..XO./...X..XO./...X..XO./..XX..XO./.O.X..XO./..XX..XO./...X..XO./...X..XO./...X..XO.";

/// The game, and White's stones to the left of the walls.
fn position(rows: &str) -> (Game, PointSet) {
    let board = rows.replace('/', "\n").parse::<Diagram>().unwrap().board;
    let group =
        board.stones()[Color::White].into_iter().filter(|stone| stone.column() < 6).collect();
    (Game::from_board(board), group)
}

#[test]
fn a_big_eye_and_a_bent_four_are_dead() {
    for rows in [BIG_EYE, BENT_FOUR] {
        let (game, group) = position(rows);
        let status = common::engine(1, 1).status(&game);
        assert_eq!((status.dead, status.unsettled), (group, PointSet::EMPTY), "{rows}");
    }
}

#[test]
fn a_seki_is_neither_dead_nor_unsettled() {
    let (game, group) = position(SEKI);
    let status = common::engine(1, 1).status(&game);
    assert!(group.is_subset(status.seki) && (status.dead | status.unsettled).is_empty());
}

#[test]
fn no_level_passes_while_a_group_is_unsettled() {
    let (mut game, group) = position(OPEN_THREE);
    assert_eq!(common::engine(1, 1).status(&game).unsettled, group);
    for (color, level) in Color::BOTH.into_iter().flat_map(|c| Level::NAMED.map(|level| (c, level)))
    {
        game.play(!color, Move::Pass).unwrap();
        let request = MoveRequest::new(color, level, Budget::Visits(100));
        let answer = common::engine(1, 1).answer(&game, Question::Move(request));
        let vital = Move::Place(Point::parse("B9", game.size()).unwrap());
        assert!(matches!(answer, Answer::Move { play, .. } if play == vital), "{level} {answer:?}");
        game.undo();
    }
}

#[test]
fn a_dead_group_is_captured_to_the_last_stone() {
    for rows in [BIG_EYE, BENT_FOUR, LONE_STONE] {
        let (mut game, target) = position(rows);
        let safe = game.board().stones()[Color::White] - target;
        let problem = Problem { target, safe, escape_liberties: None };
        let (goal, budget) = (Verdict::Seki, Budget::Visits(50_000));
        let request = ReplyRequest { problem, goal, budget, capture: true };
        let answer = common::engine(1, 1).answer(&game, Question::Reply(request));
        let Answer::Reply(Some(reply)) = answer else { panic!("{answer:?}") };
        reply.line.iter().for_each(|&play| game.play(game.to_move(), play).unwrap());
        assert!(
            reply.refutes && !target.intersects(game.board().stones()[Color::White]),
            "{}",
            game.board()
        );
    }
}

/// Both borders are closed, and a dead white stone stands in Black's territory.
#[test]
fn under_territory_scoring_no_level_fills_its_own_points_or_captures_the_dead() {
    let (mut game, stone) = position(LONE_STONE);
    game.set_rules(RuleSet::Japanese.rules());
    for level in Level::NAMED {
        for (color, komi) in Color::BOTH.into_iter().flat_map(|c| [(c, 6.5), (c, 35.5)]) {
            let mut game = game.clone();
            game.set_komi(komi);
            game.play(!color, Move::Pass).unwrap();
            let request = MoveRequest::new(color, level, Budget::Visits(100));
            let answer = common::engine(1, 1).answer(&game, Question::Move(request));
            assert!(matches!(answer, Answer::Move { play: Move::Pass, .. }), "{level} {answer:?}");
        }
    }
    assert_eq!(common::engine(1, 1).status(&game).dead, stone);
}

#[test]
fn under_tromp_taylor_rules_dead_stones_are_captured_and_not_lifted() {
    let (mut game, stone) = position(LONE_STONE);
    game.set_rules(RuleSet::TrompTaylor.rules());
    let mut engine = common::engine(1, 1);
    assert_eq!(engine.status(&game).dead, PointSet::EMPTY);
    while game.passes() < 2 {
        game.play(Color::White, Move::Pass).unwrap();
        let request = MoveRequest::new(Color::Black, Level::EASY, Budget::Visits(100));
        let Answer::Move { play, .. } = engine.answer(&game, Question::Move(request)) else {
            break;
        };
        game.play(Color::Black, play).unwrap();
    }
    assert!(!stone.intersects(game.board().stones()[Color::White]), "{}", game.board());
}

/// The last dame has put two black stones in atari.
#[test]
fn under_territory_scoring_a_protective_move_is_still_made() {
    let rows =
        "...XO..../...XO..../...XO..../...XOO.../....XXO../...XOO.../...XO..../...XO..../...XO....";
    let mut game = position(rows).0;
    game.set_rules(RuleSet::Japanese.rules());
    game.play(Color::White, Move::Pass).unwrap();
    let connection = Move::parse("D5", game.size()).unwrap();
    for level in Level::NAMED {
        let request = MoveRequest::new(Color::Black, level, Budget::Visits(100));
        let answer = common::engine(1, 1).answer(&game, Question::Move(request));
        assert!(
            matches!(answer, Answer::Move { play, .. } if play == connection),
            "{level} {answer:?}"
        );
    }
}
