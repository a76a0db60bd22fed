//! Gives every possible answer to every problem, and proves each verdict by reading the position out.

use app::screens::ScreenView;
use app::screens::lesson::{Goal, Lesson, LessonInput, Problem, Topic};
use engine::{Answer, Budget, Engine, Level, MoveRequest, Question};
use rules::{Color, Game, Move, Point, PointSet, territory};

use crate::browser::Browser;
use crate::fake_engine::real_engine;

fn after(game: &Game, play: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(game.to_move(), play).ok().map(|()| next)
}

/// Whether the stone at `prey` is captured with best play, where `moves` gives all that may matter.
fn falls(game: &Game, prey: (Point, Color), moves: &impl Fn(&Game) -> Vec<Move>) -> bool {
    if game.board().color_at(prey.0) != Some(prey.1) {
        return true;
    }
    let options = if game.passes() < 2 { moves(game) } else { Vec::new() };
    let mut outcomes = options.iter().filter_map(|&play| after(game, play));
    match game.to_move() == prey.1 {
        true => !options.is_empty() && outcomes.all(|next| falls(&next, prey, moves)),
        false => outcomes.any(|next| falls(&next, prey, moves)),
    }
}

fn and_pass(points: PointSet) -> Vec<Move> {
    points.into_iter().map(Move::Place).chain([Move::Pass]).collect()
}

/// By a chase of ataris. Three liberties are an escape.
fn is_caught(game: &Game, prey: (Point, Color)) -> bool {
    falls(game, prey, &|game| {
        let (board, chain) = (game.board(), game.board().chain(prey.0));
        let hunters = chain.stones().flat_map(|stone| board.chains_beside(stone, !prey.1));
        let captures: PointSet = hunters.filter_map(|hunter| hunter.last_liberty()).collect();
        match (game.to_move() == prey.1, chain.liberty_count()) {
            (true, 1) => and_pass(chain.liberties() | captures),
            (false, 1 | 2) => chain.liberties().into_iter().map(Move::Place).collect(),
            _ => Vec::new(),
        }
    })
}

/// By any play inside `room`.
fn dies(game: &Game, prey: (Point, Color), room: PointSet) -> bool {
    falls(game, prey, &|_| and_pass(room))
}

fn neutral_points(game: &Game) -> PointSet {
    let areas = territory(game.board(), PointSet::EMPTY);
    game.board().empty_points() - areas[Color::Black] - areas[Color::White]
}

/// Whether Black has reached the goal in `game`, whoever is to move there.
fn is_reached(problem: &Problem, game: &Game) -> bool {
    let (start, board) = (problem.game.board(), game.board());
    let prey = |at: usize| (problem.targets[at], start.color_at(problem.targets[at]).unwrap());
    let room = || (problem.marked().grown() & start.empty_points()).flood(start.empty_points());
    let are_joined = || board.chain(prey(0).0).head() == board.chain(prey(1).0).head();
    let first = game.rewound(problem.game.turns().len() + 1);
    let played = first.turns().last().unwrap().play.point();
    match problem.goal {
        Goal::Capture | Goal::Ladder => is_caught(game, prey(0)),
        Goal::Save => !is_caught(game, prey(0)),
        Goal::Connect => are_joined(),
        Goal::Cut => !are_joined(),
        Goal::Threat | Goal::Sente => first.board().chain(prey(0).0).in_atari(),
        Goal::Live => !dies(game, prey(0), room()),
        Goal::Kill => dies(game, prey(0), room()),
        Goal::Seki => (0..2).all(|at| !dies(game, prey(at), room())),
        // Black's best count, with no move that is not needed for it.
        Goal::Close | Goal::Surround => {
            let total = |game: &Game| game.score(PointSet::EMPTY).total(Color::Black);
            let options = and_pass(start.empty_points());
            let others = options.into_iter().filter_map(|play| after(&problem.game, play));
            neutral_points(&first).is_empty()
                && others.filter(|other| *other != first).all(|other| total(&other) < total(&first))
        }
        Goal::Pass => neutral_points(&problem.game).is_empty() && first.passes() == 1,
        Goal::Wait => {
            let is_lost = dies(game, prey(0), room());
            assert_eq!(is_lost, first.board().occupied().intersects(room()), "{board:?}");
            first.passes() == 1
        }
        Goal::Place => played.is_some(),
        Goal::Corner => played.is_some_and(|at| {
            let is_alone = start.occupied().into_iter().all(|stone| stone.distance(at) > 4);
            let lines = [at.column(), at.row()].map(|line| (line + 1).min(13 - line));
            is_alone && lines.iter().all(|line| [3, 4].contains(line))
        }),
        Goal::Extend => played.is_some_and(|at| {
            let is_free = !PointSet::from(at).grown().intersects(start.occupied());
            is_free && at.row() == prey(0).0.row() && at.distance(prey(0).0) == 3
        }),
        Goal::Mouth => {
            let [a, b] = [0, 1].map(|at| PointSet::from(prey(at).0).grown());
            let cut = (a & b & start.empty_points()).first().unwrap();
            after(&first, Move::Place(cut))
                .is_some_and(|cut_game| cut_game.board().chain(cut).in_atari())
        }
        Goal::Hane => played.is_some_and(|at| {
            at.column() == prey(0).0.column() && first.board().chain(prey(0).0).liberty_count() == 2
        }),
        Goal::Larger => first.captures(Color::Black) > 1,
        goal => panic!("{goal:?} takes no move"),
    }
}

/// Returns the lesson with its problem solved.
fn prove_moves(lesson: &Lesson) -> Lesson {
    let (problem, mut solved) = (lesson.problem(), None);
    for play in and_pass(problem.game.legal_points(Color::Black)) {
        let mut tried = lesson.clone();
        tried.apply(play.point().map_or(LessonInput::Pass, LessonInput::Tap));
        let (verdict, first) = (tried.verdict().unwrap(), after(&problem.game, play).unwrap());
        let context = (problem.goal, play.name(first.size()), verdict.game.board());
        assert_eq!(is_reached(problem, &verdict.game), verdict.is_right, "{context:?}");
        if verdict.is_right {
            assert!(is_reached(problem, &first), "White has a better answer: {context:?}");
            solved = Some(tried.clone());
        } else if problem.goal == Goal::Ladder {
            let is_atari = first.board().chain(problem.targets[0]).in_atari();
            assert_eq!(is_atari, verdict.game != first, "{context:?}");
        }
        assert!(!tried.prompt().text.is_empty() && tried.board().size == first.size());
    }
    solved.expect("a move solves it")
}

/// These verdicts come straight from the rules, so it is enough that one answer is right.
fn solve_by_pointing(lesson: &Lesson) -> Lesson {
    let (problem, mut tried) = (lesson.problem(), lesson.clone());
    let choices = problem.choices.iter().map(|&points| LessonInput::Choose(points));
    for step in problem.game.size().points().map(LessonInput::Tap).chain(choices) {
        tried.apply(step);
        assert!(!tried.prompt().text.is_empty() && tried.board().size == problem.game.size());
    }
    assert!(tried.verdict().is_some_and(|verdict| verdict.is_right), "{problem:?}");
    tried
}

/// Life on an open board cannot be read out, so the engine has to agree.
fn check_with_engine(problem: &Problem, engine: &mut Engine) {
    if matches!(problem.goal, Goal::Dead | Goal::Count | Goal::Komi | Goal::Pass | Goal::Wait) {
        assert_eq!(engine.status(&problem.game).dead, problem.dead, "{:?}", problem.game.board());
    }
    if problem.goal == Goal::Larger {
        let request = MoveRequest::new(Color::Black, Level::HARD, Budget::Visits(200));
        let Answer::Move { play, .. } = engine.answer(&problem.game, Question::Move(request))
        else {
            panic!("no move")
        };
        assert!(is_reached(problem, &after(&problem.game, play).unwrap()));
    }
    if matches!(problem.goal, Goal::Pass | Goal::Wait) {
        let mut game = problem.game.clone();
        game.play(Color::White, Move::Pass).unwrap();
        let request = MoveRequest::new(Color::Black, Level::HARD, Budget::Visits(200));
        let answer = engine.answer(&game, Question::Move(request));
        assert_eq!(answer, Answer::Move { play: Move::Pass, resign: false }, "{:?}", game.board());
    }
}

#[test]
fn every_solution_works_and_every_refutation_does() {
    for topic in Topic::all() {
        let mut lesson = Lesson::new(topic, 0);
        while !lesson.is_complete() {
            lesson.apply(LessonInput::Next);
            check_with_engine(lesson.problem(), &mut real_engine());
            lesson = if lesson.takes_moves() {
                prove_moves(&lesson)
            } else {
                solve_by_pointing(&lesson)
            };
        }
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_tried_again() {
    let mut lesson = Lesson::new(Topic::named("escape").unwrap(), 0);
    let (start, size) = (lesson.board(), lesson.problem().game.size());
    lesson.apply(LessonInput::Tap(Point::parse("A1", size).unwrap()));
    assert_eq!(
        lesson.prompt().text,
        "Your group is still in atari. White plays at D3, and captures it."
    );
    assert_eq!(lesson.board().dead, lesson.problem().marked());
    lesson.apply(LessonInput::Next);
    lesson.apply(LessonInput::TryAgain);
    assert_eq!(lesson.board(), start);
}

#[test]
fn a_border_is_called_open_only_where_it_is() {
    let cases = [
        (0, "B4", "That closes your border"),
        (2, "E1", "That closes your border"),
        (0, "A1", "Your border is still open"),
    ];
    for (problem, name, words) in cases {
        let mut lesson = Lesson::new(Topic::named("passing").unwrap(), problem);
        lesson.apply(LessonInput::Tap(Point::parse(name, lesson.board().size).unwrap()));
        assert!(lesson.prompt().text.starts_with(words), "{name}: {}", lesson.prompt().text);
    }
}

#[test]
fn the_guide_counts_its_own_diagram() {
    let ScreenView::Learn(learn) = Browser::at("#/how-to-play").view().screen else {
        panic!("not the guide")
    };
    let scoring = learn.sections.iter().find(|section| section.title == "Scoring").unwrap();
    assert!(
        scoring.figures[0]
            .caption
            .starts_with("Black has 8 stones + 17 area. White has 7 stones + 17 area")
    );
}
