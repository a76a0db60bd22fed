//! A game session on its own, and what starts one.

use app::board::Typed;
use app::session::{Action, Aids, Choices, GameSession, Opponent, Phase, Setup};
use app::storage::format::{read_game, write_game};
use fastrand::Rng;
use rules::{Color, Move, Point, PointSet, Size};
use worker::{Level, Question};

use crate::fake_engine::FakeEngine;
use crate::player::point;

fn reply(name: &str) -> Action {
    Action::Reply { play: Move::parse(name, Size::NINE).unwrap(), resign: false }
}

const NO_DEAD_STONES: Action =
    Action::Estimate { dead: PointSet::EMPTY, unsettled: PointSet::EMPTY };

fn after(actions: &[Action]) -> GameSession {
    let mut session = GameSession::new("id".into(), 0.0, Setup::default());
    actions.iter().for_each(|&action| session.apply(action));
    session
}

#[test]
fn an_answer_that_nobody_waits_for_is_dropped() {
    let session = after(&[Action::Place(point("E5")), Action::Undo, reply("C3"), NO_DEAD_STONES]);
    assert_eq!((session.game().turns().len(), session.phase()), (0, Phase::Playing));
}

#[test]
fn the_rules_bind_the_computer_too() {
    assert!(after(&[Action::Place(point("E5")), reply("E5")]).is_thinking());
}

#[test]
fn playing_it_out_asks_for_cleanup_until_it_is_undone() {
    let cleans_up = |session: &GameSession| matches!(session.query(1).unwrap().question, Question::Move(request) if request.cleanup);
    let opening = [Action::Place(point("E5")), reply("C3")];
    let ending = [Action::Pass, reply("pass"), NO_DEAD_STONES, Action::PlayItOut, Action::Pass];
    let mut session = after(&[&opening[..], &ending[..]].concat());
    assert!(cleans_up(&session));
    [Action::Undo, Action::Undo, Action::Pass].into_iter().for_each(|action| session.apply(action));
    assert!(!cleans_up(&session));
}

#[test]
fn links_choose_a_game_and_name_what_they_get_wrong() {
    let setup =
        |query| Choices::from_query(query).unwrap().map(|choices| choices.setup(Color::Black));
    assert_eq!(setup("?utm_source=club"), None);
    assert_eq!(setup("?level=none").unwrap().opponent, Opponent::Person);
    let opponent = Opponent::Computer { level: Level::HARD, color: Color::Black };
    assert_eq!(
        setup("?size=19&level=Hard&color=white"),
        Some(Setup { size: Size::NINETEEN, opponent, ..Setup::default() })
    );
    for (query, name) in [
        ("size=20", "size"),
        ("rules=house", "rules"),
        ("komi=6.3", "komi"),
        ("size=9&level=", "level"),
        ("color=r%C3%B6d", "color"),
    ] {
        assert_eq!(Choices::from_query(query).unwrap_err().name, name);
    }
}

#[test]
fn a_typed_line_is_a_move_or_a_question() {
    let lines = [" d 4", "Ｄ４？", "?", "PASS"].map(|line| Typed::parse(line, Size::NINE).unwrap());
    assert_eq!(
        lines,
        [Typed::Tap(point("D4")), Typed::AskGroup(point("D4")), Typed::AskBoard, Typed::Pass]
    );
    assert!(Typed::parse("K10", Size::NINE).unwrap_err().contains("not a point of this board"));
}

fn new_session(rng: &mut Rng) -> GameSession {
    let level = rng.bool().then_some(Level::EASY);
    let choices = Choices { level, color: None, handicap: 2 * rng.u8(..2), ..Choices::default() };
    GameSession::new("id".into(), 0.0, choices.setup(Color::BOTH[rng.usize(..2)]))
}

/// The engine's answers come at any time, as late ones do.
fn any_action(session: &GameSession, rng: &mut Rng) -> Action {
    // A small corner, so that captures, suicide and ko are common.
    let at = Point::new(rng.u8(..3), rng.u8(..3), Size::NINE).unwrap();
    match rng.u16(..420) {
        0 => Action::Resign,
        1..5 => Action::Reply { play: Move::Pass, resign: true },
        5..10 => Action::Confirm,
        10..25 => Action::Undo,
        25..40 => Action::PlayItOut,
        40..55 => Action::PlayOn,
        55..80 => Action::Pass,
        80..105 => reply("pass"),
        105..130 => Action::Estimate { dead: at.into(), unsettled: at.into() },
        130..134 => Action::Hint,
        134..138 => Action::AskEstimate,
        138..144 => Action::KeepMove,
        144..150 => Action::SetAids(Aids { liberties: rng.bool(), coach: rng.u8(..4) == 0 }),
        150..280 => Action::Reply { play: Move::Place(at), resign: false },
        _ => session.tap(at),
    }
}

#[test]
fn random_actions_lose_no_move_and_always_leave_a_game_that_can_be_stored_and_go_on() {
    let mut rng = Rng::with_seed(7);
    let (mut session, mut finished) = (new_session(&mut rng), 0);
    for _ in 0..20_000 {
        let (before, action) = (session.game().turns().to_vec(), any_action(&session, &mut rng));
        session.apply(action);
        if let Some(query) = session
            .query(1)
            .filter(|query| matches!(query.question, Question::Analysis(_)) && rng.bool())
        {
            session.take(FakeEngine::default().answer(&query, &mut rng));
        }
        let takes_back = matches!(action, Action::Undo | Action::PlayItOut);
        assert!(takes_back || session.game().turns().starts_with(&before), "{action:?}");

        let person_can_go_on = [Action::Pass, Action::Confirm, Action::KeepMove]
            .iter()
            .any(|&action| session.offers(action));
        assert!(session.is_over() || session.query(1).is_some() || person_can_go_on, "{session:?}");
        let restored = read_game(&session.id, &write_game(&session)).unwrap();
        assert_eq!((restored.game(), restored.phase()), (session.game(), session.phase()));

        match rng.u8(..150) {
            0 => {
                (finished, session) =
                    (finished + usize::from(session.is_over()), new_session(&mut rng))
            }
            1..6 => session = restored,
            _ => {}
        }
    }
    assert!(finished > 20, "only {finished} games came to an end");
}
