//! Cards, and the daily set.

use std::collections::BTreeSet;

use app::logbook::Card;
use app::storage::database::Key;
use app::storage::format::write_logbook;
use app::{Input, Route};
use problems::Exercise;
use rules::Color;

use crate::browser::{Browser, DAY};

/// In the fake engine's view, Black's stones in every other column are mistakes.
const GAME: &str = "(;SZ[9]KM[7.5];B[bb];W[dd];B[cg];W[ff])";

fn with_a_mistake() -> Browser {
    let mut browser = Browser::at("");
    browser.paste(GAME);
    browser.press(&["Review the game", "Black"]);
    browser.wait_for_rest();
    browser
}

#[test]
fn a_reviewed_mistake_comes_back_changed_and_explained() {
    let mut browser = with_a_mistake();
    assert!(
        browser
            .study()
            .story
            .last()
            .unwrap()
            .0
            .starts_with("Your moves look like a rank between 16 kyu and 8 kyu")
    );
    assert_eq!(browser.progress().mistakes[1..], [["Other", "1", "0", "0"]]);
    browser.press(&["Practise"]);
    let (board, prompt) = (browser.board(), browser.prompt());
    assert!(prompt.headline.starts_with("In your game") && prompt.headline.ends_with("8 points"));
    assert_eq!((board.occupied().len(), board.candidates.len()), (2, 0));

    // Any good move will do: here, the first that the fake engine does not dislike.
    let good = board.playable.unwrap().1.into_iter().find(|at| at.column() % 2 == 1).unwrap();
    browser.play(&good.name(board.size));
    assert!(browser.prompt().headline.starts_with("Yes"), "{:?}", browser.prompt());
    assert!(browser.prompt().text.starts_with("The game had"));
    browser.press(&["Try again", "Show answer"]);
    assert!(matches!(browser.logbook().cards[0].answers[..], [(_, true)]));
    browser.reload_and_wait();
    assert_eq!(browser.board().stones, board.stones);
    browser.press(&["Skip"]);
    assert!(browser.fragment().starts_with("#/problems/daily/"));
}

#[test]
fn a_failed_problem_is_due_the_next_day_and_less_often_once_it_is_known() {
    let mut browser = Browser::at("#/problems/kill/three");
    browser.play("A9");
    let mut due_on = Vec::new();
    for day in 0..40 {
        browser.input(Input::Go(Route::Practice(None)));
        if browser.fragment().starts_with("#/problems/card/") {
            let exercise = Exercise::read(browser.logbook().cards[0].tree().unwrap());
            browser.play(&exercise.correct_moves()[0].name(exercise.game.size()));
            assert_eq!(browser.prompt().headline, "Solved!");
            due_on.push(day);
        }
        browser.wait(DAY);
    }
    assert_eq!(due_on, [1, 4, 12, 34]);
}

#[test]
fn a_card_is_shown_in_fifteen_ways_before_one_repeats() {
    let mut card = with_a_mistake().logbook().cards.remove(0);
    let mut seen = BTreeSet::new();
    for time in 0..15 {
        let (game, mistake) = card.mistake().unwrap();
        let komi = if mistake.color == Color::Black { 7.5 } else { -7.5 };
        assert_eq!((game.komi(), game.turns().len(), game.to_move()), (komi, 1, mistake.color));
        assert!(game.check(mistake.color, mistake.better[0]).is_ok());
        seen.insert((mistake.color.name(), mistake.played.name(game.size()), game.board().hash()));
        card.add((time, true));
    }
    assert_eq!(seen.len(), 15);
}

#[test]
fn the_set_ends_on_the_progress_page_and_a_damaged_card_is_skipped() {
    let mut browser = with_a_mistake();
    let mut logbook = browser.logbook();
    logbook.cards[0] = Card { sgf: "(;".into(), ..logbook.cards[0].clone() };
    let row = write_logbook(&logbook);
    browser.database.rows.insert(Key::logbook(), row);
    browser.is_online = false;
    browser.visit("#/practice");
    assert_eq!(browser.fragment(), "#/progress");
}

#[test]
fn a_problem_that_was_failed_in_the_morning_is_not_due_in_the_evening() {
    let mut browser = Browser::at("#/problems/kill/three");
    browser.play("A9");
    browser.wait(DAY * 3 / 4);
    browser.input(Input::Go(Route::Practice(None)));
    assert!(browser.fragment().starts_with("#/problems/daily/"));
}

#[test]
fn a_set_takes_only_new_problems_and_ends_when_there_are_none() {
    for (tried, next) in
        [(&["three"][..], "#/problems/daily/ladder"), (&["three", "ladder"], "#/progress")]
    {
        let record = r#"{"time":0,"rating":null,"first_try":true,"solved":true}"#;
        let records: Vec<_> = tried.iter().map(|id| format!(r#""{id}":{record}"#)).collect();
        let row = format!(r#"{{"version":2,"problems":{{{}}}}}"#, records.join(","));
        let mut browser = Browser::new(1);
        browser.database.rows.insert(Key::problems(), row[..].into());
        browser.visit("#/practice");
        assert_eq!(browser.fragment(), next);
    }
}

#[test]
fn a_card_whose_answer_is_a_pass_has_a_button_for_it() {
    let mut browser = with_a_mistake();
    let mut logbook = browser.logbook();
    logbook.cards[0].sgf = "(;SZ[9];W[dd]V[8](;B[cg];W[ff])(;B[]))".into();
    let row = write_logbook(&logbook);
    browser.database.rows.insert(Key::logbook(), row);
    browser.visit("#/practice");
    browser.press(&["Pass"]);
    assert!(browser.prompt().headline.starts_with("Yes"), "{:?}", browser.prompt());
}
