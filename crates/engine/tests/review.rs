//! Each reason of a review, on a diagram. Black plays `x`, `a` was better, and White answers at `w`,
//! or else at `a`. The analyses are scripted, so that only the checks on the board are tested.

use engine::review::{Motive, Reason, Review, checked_hints, hints};
use engine::{Analysis, Answer, Candidate, Engine, Line, Ownership, Question};
use rules::{Color, Diagram, Game, Move, Point, Size};

fn diagram(rows: &str) -> Diagram {
    let rows = rows.split('/').chain(std::iter::repeat("")).take(9);
    rows.map(|row| format!("{row:.<9}\n")).collect::<String>().parse().unwrap()
}

fn analysis(
    to_move: Color,
    best: Point,
    black_lead: f32,
    ownership: impl Fn(Point) -> f32,
) -> Analysis {
    let (play, lead) = (Move::Place(best), to_move.sign() * black_lead);
    let candidate = Candidate { play, visits: 9, prior: 1.0, win: 0.0, lead };
    let (lines, ownership) =
        (vec![Line { candidate, moves: vec![play] }], Ownership::from_fn(Size::NINE, ownership));
    Analysis { to_move, visits: 10, simulated_games: 0, win: 0.0, lead, lines, ownership }
}

/// Returns the reason when Black's ownership of the whole board goes from `if_better` to
/// `if_played`.
fn reason(rows: &str, if_better: f32, if_played: f32) -> Option<Reason> {
    let diagram = diagram(rows);
    let mut game = Game::from_board(diagram.board.clone());
    game.play(Color::Black, Move::Place(diagram.point('x'))).unwrap();
    let answer = diagram.points('w').first().unwrap_or(diagram.point('a'));
    let mut review = Review::of_last_move(game, 1);
    review.take(analysis(Color::Black, diagram.point('a'), 5.0, |_| if_better));
    review.take(analysis(Color::White, answer, -5.0, |_| if_played));
    review.mistakes().remove(0).reason
}

#[test]
fn each_reason_is_given_where_it_holds() {
    let cases = [
        ("/..O/.OXO/.Ox/..w//......a", "RanInLadder", 0.0, -0.9),
        ("/..X/.XOx/.Xw//.....O//.a", "ChasedInVain", 0.0, -0.9),
        ("/..OO/.OXXa/..OO///.....x", "LeftInAtari", 0.9, -0.9),
        ("/..O/.OxO/..w///.....a", "SelfAtari", 0.0, -0.9),
        ("/..XX/.XOOa/..XX///.....x", "MissedCapture", 0.9, -0.9),
        (".a.XO/XXXXO/OOOOO////.....x", "two_eyes: true", 0.9, -0.9),
        ("//..XX.a////.....x", "two_eyes: false", 0.9, -0.9),
        ("//..OO.a////.....x", "MissedKill", 0.9, -0.9),
        ("//..XO/..aX///.....x", "AllowedCut", 0.9, 0.5),
        ("/.x/////.....a", "InsideOwnArea { border_is_open: false", 0.9, 0.8),
        ("/.x/.OO////.....a", "CannotLive", -0.8, -0.9),
        ("....x////....a", "OnTheEdge", 0.0, 0.0),
        ("//..x//....a", "LostGround", 0.2, -0.2),
    ];
    for (rows, wanted, if_better, if_played) in cases {
        let found = format!("{:?}", reason(rows, if_better, if_played));
        assert!(found.contains(wanted), "{rows}: {found}");
    }
}

#[test]
fn a_claim_that_the_board_or_the_search_denies_is_not_made() {
    // A ladder breaker, and stones in atari that were lost anyway.
    assert_eq!(reason("/..O/.OXO/.Ox/..w/.....X//.a", -0.5, -0.5), None);
    assert_eq!(reason("/..OO/.OXXa/..OO///.....x", -0.5, -0.5), None);
    // A group that is only unsettled, and a self-atari that is not where the points were lost.
    assert_eq!(reason("//..XX.a////.....x", 0.6, 0.0), None);
    assert_eq!(reason("//..OO.a////.....x", 0.6, 0.0), None);
    assert_eq!(reason("/..O/.OxO/..w///.....a", -0.2, -0.2), None);
}

/// The same with checks. A chain of six stones is safe, the solver is real, and
/// doing nothing loses four points more than the mistake.
/// `o` is White's move before it, and `r` White's answer to the better move, after which Black plays `x`.
fn checked(rows: &str, if_better: f32, if_played: f32) -> Option<Reason> {
    let diagram = diagram(rows);
    let [played, better] = ['x', 'a'].map(|label| diagram.point(label));
    let mut game = Game::from_board(diagram.board.clone());
    diagram
        .points('o')
        .into_iter()
        .for_each(|at| game.play_unchecked(Color::White, Move::Place(at)));
    game.play(Color::Black, Move::Place(played)).unwrap();
    let board = &diagram.board;
    let wall = |point| board.color_at(point).filter(|_| board.chain(point).stone_count() > 5);
    let at_stake = |value: f32| move |point| wall(point).map_or(value, Color::sign);
    let mut review = Review::of_last_move(game, 1).with_checks();
    while let Some((game, question)) = review.question() {
        let has = |point| game.board().color_at(point).is_some();
        let answer = diagram.points('w').first().unwrap_or(better);
        let Question::Analysis(request) = question else {
            review.take_answer(Engine::new(1, 1).answer(&game, question));
            continue;
        };
        let found = match request.color {
            Color::Black => analysis(Color::Black, better, 5.0, at_stake(if_better)),
            _ if has(played) => analysis(Color::White, answer, -5.0, at_stake(if_played)),
            _ if has(better) => {
                let reply = diagram.points('r').first();
                let mut found =
                    analysis(Color::White, reply.unwrap_or(played), 5.0, at_stake(if_better));
                found.lines[0].moves.extend(reply.map(|_| Move::Place(played)));
                found
            }
            _ => analysis(Color::White, better, -9.0, at_stake(if_played)),
        };
        review.take_answer(Answer::Analysis(found));
    }
    let again =
        Review::of_last_move(review.game().clone(), 1).with_checks().resumed(&review.save());
    assert!(again.is_complete() && again.mistakes() == review.mistakes(), "{}", review.save());
    review.mistakes().remove(0).reason
}

#[test]
fn each_checked_reason_is_given_where_it_holds_and_is_stored() {
    let cases = [
        (".a.XO/XXXXO/OOOOO////.....x", "two_eyes: true, proved: true", 0.9, -0.9),
        (
            ".a.OX/OOOOX/XXXXX////.....x",
            "MissedKill { stones: {(3, 0), (0, 1), (1, 1), (2, 1), (3, 1)}, zone: Zone(0), proved: true",
            0.9,
            -0.9,
        ),
        ("//..OX/..aO///.....x", "MissedCut", 0.2, -0.2),
        ("//..Xx/..X..//...a", "WeakGroup", 0.6, 0.0),
        ("//..Xxa/..X", "EmptyTriangle", 0.2, -0.2),
        ("//..Xxa/..XX", "Dumpling", 0.2, -0.2),
        ("//..w/.OXa/.Ox", "HeadOfTwo", 0.2, -0.2),
        ("//..XX.a////.....x", "left_alone: true", 0.6, 0.0),
        ("//..OO.a////.....x", "MissedAttack", 0.6, 0.0),
        ("//..Xx.O////.....a", "NeedlessDefence", 0.9, 0.8),
        ("//..Ox////.....a", "TookDeadStones", 0.9, 0.8),
        ("//..x////.....a", "Overplay", 0.0, -0.6),
        ("//..x///......r/......a", "MissedSente", 0.1, 0.0),
        ("//..xo////......a", "LostSente", 0.1, 0.0),
        ("/....x////.....a", "TooLow", 0.1, 0.0),
        ("//..x////......a", "missed: false", 0.5, 0.1),
        ("//..x////......a", "Invasion", -0.1, -0.5),
        ("//..x//....a", "Reduction", -0.1, -0.5),
        ("//..x////......a", "SmallMove { zone: Zone(8), size: 14.0", 0.1, 0.0),
        ("//..xa", "KeyPoint", 0.1, 0.0),
        ("//.Xx.a//w", "TooSlow", 0.2, -0.2),
    ];
    let wrong = cases.map(|(rows, wanted, if_better, if_played)| {
        let found = format!("{:?}", checked(rows, if_better, if_played));
        (!found.contains(wanted)).then(|| format!("{rows}: {found}\n"))
    });
    assert_eq!(wrong.into_iter().flatten().collect::<String>(), "");
}

#[test]
fn the_solver_overrules_a_search_that_takes_a_living_group_for_dead() {
    let found = checked(".X.XO/XXXXO/OOOOO/.a///.....x", 0.9, -0.9);
    assert!(!matches!(found, Some(Reason::GroupDied { .. })), "{found:?}");
}

#[test]
fn a_mistake_that_is_confirmed_is_not_hidden_by_a_repeat_that_is_not() {
    let mut game = Game::new(Size::NINE);
    for name in ["A1", "J9", "A2"] {
        game.play_unchecked(game.to_move(), Move::parse(name, Size::NINE).unwrap());
    }
    // Moves 1 and 3 both miss E5, and only the first has been analysed deeply.
    let stored =
        "1,7.5,chinese,3,B,0|0,0.5,E5,0,1;-5,0.4,E5,0,1;-5,0.4,E5,0,0;-20,0,E5,0,0;|0,E5,E5;";
    let review = Review::of_game(game, Default::default(), 1).with_checks().resumed(stored);
    let found: Vec<_> = review.mistakes().into_iter().map(|one| (one.turn, one.repeats)).collect();
    assert_eq!(found, [(0, vec![2])]);
}

#[test]
fn a_hint_names_the_group_at_stake_and_its_size() {
    let diagram = diagram(".a.XO/XXXXO/OOOOO");
    let (game, point) = (Game::from_board(diagram.board.clone()), diagram.point('a'));
    let (first, second) = (
        analysis(Color::Black, point, 5.0, |_| 0.9),
        analysis(Color::White, point, -9.0, |_| -0.9),
    );
    let (hints, size, stones) = checked_hints(&game, &first, &second);
    assert_eq!(
        (hints[0].motive, size, stones),
        (Motive::Lives, 14.0, diagram.board.stones()[Color::Black])
    );
}

#[test]
fn a_hint_says_what_its_move_does() {
    let cases = [
        ("/..XX/.XOOa/..XX", Motive::Captures { stones: 2 }),
        ("/..OO/.OXXa/..OO", Motive::Saves { stones: 2 }),
        ("/..X/.XOa", Motive::Atari),
        ("//..XO/..aX", Motive::Connects),
        ("//..OX/..aO", Motive::Cuts),
        ("//..a", Motive::TakesCorner),
    ];
    for (rows, motive) in cases {
        let diagram = diagram(rows);
        let found = hints(
            &Game::from_board(diagram.board.clone()),
            &analysis(Color::Black, diagram.point('a'), 0.0, |_| 0.0),
        );
        assert_eq!(found[0].motive, motive, "{rows}");
    }
}
