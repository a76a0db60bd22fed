//! The state machine, with a scripted computer.

use rules::{Color, Move, Point, PointSet, Size};
use table::narration::{announcement, prompt};
use table::{Action, Choices, Opponent, Phase, Settings, Setup, Table};
use worker::{Level, Question};

fn point(name: &str) -> Point {
    Point::parse(name, Size::NINE).unwrap()
}

fn reply(name: &str, resign: bool) -> Action {
    Action::Reply { play: Move::parse(name, Size::NINE).unwrap(), resign }
}

fn estimate(dead: PointSet) -> Action {
    Action::Estimate { dead }
}

fn after(actions: &[Action]) -> Table {
    let mut table = Table::new("id".into(), 0.0, Setup::default());
    actions.iter().for_each(|&action| table.apply(action));
    table
}

#[test]
fn an_answer_that_nobody_waits_for_is_dropped() {
    let table = after(&[
        Action::Place(point("E5")),
        Action::Undo,
        reply("C3", false),
        estimate(PointSet::EMPTY),
    ]);
    assert_eq!((table.game().turns().len(), table.phase()), (0, Phase::Playing));
}

#[test]
fn the_rules_bind_the_computer_too() {
    assert!(after(&[Action::Place(point("E5")), reply("E5", false)]).is_thinking());
}

#[test]
fn a_declined_resignation_is_not_offered_again() {
    let mut table = after(&[Action::Place(point("E5")), reply("C3", true)]);
    assert_eq!(prompt(&table).headline, "You won");
    table.apply(Action::PlayOn);
    table.apply(reply("C3", true));
    assert_eq!(announcement(&table), "White played C3.");
}

#[test]
fn playing_it_out_asks_for_cleanup_until_it_is_undone() {
    let cleans_up = |table: &Table| {
        let question = table.query(&Settings::default()).unwrap().question;
        matches!(question, Question::Move(request) if request.cleanup)
    };
    let opening = [Action::Place(point("E5")), reply("C3", false)];
    let ending = [
        Action::Pass,
        reply("pass", false),
        estimate(PointSet::EMPTY),
        Action::PlayItOut,
        Action::Pass,
    ];
    let mut table = after(&[&opening[..], &ending[..]].concat());
    assert!(cleans_up(&table));
    [Action::Undo, Action::Undo, Action::Pass].into_iter().for_each(|action| table.apply(action));
    assert!(!cleans_up(&table));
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
        Some(Setup { size: Size::NINETEEN, handicap: 0, opponent })
    );
    for (query, name) in
        [("size=10", "size"), ("size=9&level=", "level"), ("color=r%C3%B6d", "color")]
    {
        assert_eq!(Choices::from_query(query).unwrap_err().name, name);
    }
}

#[test]
fn the_guide_counts_its_own_diagram() {
    let sections = table::guide::sections();
    let scoring = sections.iter().find(|section| section.title == "Scoring").unwrap();
    assert!(
        scoring.figures[0]
            .caption
            .starts_with("Black has 8 stones + 17 area. White has 7 stones + 17 area")
    );
}
