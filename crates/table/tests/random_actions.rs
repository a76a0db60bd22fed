//! 100,000 random actions at the table. Wording a message that is missing panics in a test.

use fastrand::Rng;
use rules::{Color, Move, Point, Size};
use table::narration::{announcement, card};
use table::stored::{read_game, write_game};
use table::{Action, Aids, Choices, Picture, Pointer, SecondTap, Settings, Table, spoken};
use worker::{Answer, Level, Reply, Request, Service};

fn new_table(rng: &mut Rng) -> Table {
    let level = rng.bool().then_some(Level::EASY);
    let choices = Choices { level, color: None, handicap: 2 * rng.u8(..2), ..Choices::default() };
    Table::new("id".into(), 0.0, choices.setup(Color::BOTH[rng.usize(..2)]))
}

/// The engine's answers come at any time, as late ones do.
fn any_action(table: &Table, at: Point, rng: &mut Rng) -> Action {
    let reply = |play, resign| Action::Reply { play, resign };
    match rng.u16(..420) {
        0 => Action::Resign,
        1..5 => reply(Move::Pass, true),
        5..10 => Action::Confirm,
        10..25 => Action::Undo,
        25..40 => Action::PlayItOut,
        40..55 => Action::PlayOn,
        55..80 => Action::Pass,
        80..105 => reply(Move::Pass, false),
        105..130 => Action::Estimate { dead: at.into() },
        130..134 => Action::Hint,
        134..138 => Action::AskEstimate,
        138..144 => Action::KeepMove,
        144..150 => Action::SetAids(Aids { liberties: rng.bool(), coach: rng.u8(..4) == 0 }),
        150..280 => reply(Move::Place(at), false),
        _ => table.tap(at, Pointer::Mouse, SecondTap::ALL[rng.usize(..3)]),
    }
}

/// The analysis that the table waits for, if it waits for one.
fn analysis(table: &Table, service: &mut Service) -> Option<Answer> {
    let mut query = table.query(&Settings::default())?;
    let worker::Question::Analysis(request) = &mut query.question else { return None };
    request.budget = worker::Budget::Visits(4);
    service.handle(Request::Ask { id: 0, query: Box::new(query) });
    loop {
        if let Some(Reply::Answer { answer, .. }) = service.work() {
            return Some(answer);
        }
    }
}

#[test]
fn nothing_panics_or_hangs_and_no_move_is_lost() {
    let (mut rng, mut service) = (Rng::with_seed(7), Service::new(7));
    let (mut table, mut finished) = (new_table(&mut rng), 0);
    for _ in 0..100_000 {
        // A small corner, so that captures, suicide and ko are common.
        let at = Point::new(rng.u8(..3), rng.u8(..3), Size::NINE).unwrap();
        let (before, action) = (table.game().turns().to_vec(), any_action(&table, at, &mut rng));
        table.apply(action);
        if let Some(answer) = rng.bool().then(|| analysis(&table, &mut service)).flatten() {
            table.take(answer);
        }
        let takes_back = matches!(action, Action::Undo | Action::PlayItOut);
        assert!(takes_back || table.game().turns().starts_with(&before), "{action:?}");

        let someone_can_go_on = table.is_over()
            || table.query(&Settings::default()).is_some()
            || [Action::Pass, Action::Confirm, Action::KeepMove].iter().any(|&a| table.offers(a));
        assert!(someone_can_go_on, "{table:?}");

        let picture = Picture::of_table(&table);
        let words =
            [announcement(&table), card(&table, Color::White).name, spoken::group(&picture, at)];
        assert!(words.iter().all(|text| !text.is_empty()));
        let restored = read_game(table.id.clone(), &write_game(&table)).unwrap();
        assert_eq!((restored.game(), restored.phase()), (table.game(), table.phase()));

        match rng.u8(..150) {
            0 => (finished, table) = (finished + usize::from(table.is_over()), new_table(&mut rng)),
            1..6 => table = restored,
            _ => {}
        }
    }
    assert!(finished > 100, "only {finished} games came to an end");
}
