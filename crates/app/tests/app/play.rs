//! The play screen: what it says and offers as a game goes on.

use app::screens::play::PlayInput;
use app::{Direction, Effect, Event, Input};
use rules::{Color, Move};
use worker::Answer;

use crate::browser::Browser;
use crate::player::point;

/// Two walls that share out the board, and a dead white stone at B5. White is to move.
const FINISHED: &str =
    "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9 C5 B5 B6 H3 B4 H7 C2 H5 C8";

fn counting_against_the_computer() -> Browser {
    let (mut browser, moves) =
        (Browser::at(""), FINISHED.split(' ').chain(["pass"]).collect::<Vec<_>>());
    browser.engine.dead = point("B5").into();
    for pair in moves.chunks(2) {
        browser.expect_replies(pair[1]);
        browser.play(pair[0]);
    }
    browser.press(&["Pass", "Pass and count"]);
    browser
}

#[test]
fn pass_is_the_main_button_only_near_the_end() {
    let mut browser = Browser::at("?level=none");
    browser.play("pass");
    assert!(!browser.control("Pass").unwrap().is_main);
    browser.press(&["Undo"]);
    browser.play(FINISHED);
    assert!(!browser.control("Pass").unwrap().is_main);
    browser.play("pass");
    assert!(browser.control("Pass").unwrap().is_main);
}

#[test]
fn a_dead_stone_has_its_new_owners_square() {
    let board = counting_against_the_computer().board();
    assert!(
        board.dead.contains(point("B5")) && board.territory[Color::Black].contains(point("B5"))
    );
}

#[test]
fn the_advice_after_play_it_out_says_whose_stones_are_disputed_until_they_are_gone() {
    let mut browser = counting_against_the_computer();
    browser.press(&["Play it out"]);
    browser.expect_replies("J1 J9");
    assert!(browser.prompt().text.starts_with("If the marked stones are dead, capture them"));
    browser.expect_replies("J2");
    browser.play("A1");
    browser.reload_and_wait();
    assert!(browser.prompt().text.starts_with("If the marked stones are dead, capture them"));
    assert_eq!(browser.board().marks.triangles, point("B5").into());
    browser.play("A5");
    assert!(browser.prompt().text.starts_with("No stones are in dispute"));
}

#[test]
fn a_point_that_is_typed_while_the_computer_thinks_is_played_next() {
    let mut browser = Browser::at("");
    browser.expect_replies("C3 G3");
    for line in ["E5", "ｇ７"] {
        browser.send(Event::Input(Input::Type(line.into())));
    }
    assert_eq!(browser.prompt().text, "Your next move is ready: G7.");
    browser.wait(1000);
    assert_eq!(browser.moves(), "E5 C3 G7 G3");
}

#[test]
fn the_resign_dialog_closes_when_its_game_ends() {
    let mut browser = Browser::at("");
    browser.engine.script.push_back(Answer::Move { play: Move::Pass, resign: true });
    browser.send(Event::Input(Input::Type("E5".into())));
    browser.send(Event::Input(browser.control("Resign").unwrap().input.unwrap()));
    assert!(browser.view().dialog.is_some());
    browser.wait(1000);
    assert_eq!((browser.view().dialog, &browser.prompt().headline[..]), (None, "You won"));
}

#[test]
fn a_declined_resignation_is_not_offered_again() {
    let mut browser = Browser::at("");
    browser
        .engine
        .script
        .extend([0; 2].map(|_| Answer::Move { play: Move::Place(point("C3")), resign: true }));
    browser.play("E5");
    browser.press(&["Play on"]);
    assert_eq!(browser.moves(), "E5 C3");
}

#[test]
fn a_handicap_game_names_its_own_komi() {
    let mut browser = Browser::at("");
    browser.press(&["New game", "Two people", "3 stones", "Start game", "Pass", "Pass", "Confirm"]);
    assert!(browser.prompt().text.ends_with("White adds 0.5 (komi), and 3 for the handicap."));
}

#[test]
fn looking_back_changes_nothing_and_outlasts_a_reload() {
    let mut browser = Browser::at("?level=none");
    browser.play("E5 C3 G7");
    browser.input(Input::Play(PlayInput::ShowMove(2)));
    browser.input(Input::Step(Direction::Back));
    browser.reload_and_wait();
    assert_eq!(
        (browser.board().occupied(), &browser.prompt().headline[..]),
        (point("E5").into(), "Move 1: Black, E5")
    );
    browser.play("A1");
    assert_eq!((browser.board().occupied().len(), &browser.moves()[..]), (3, "E5 C3 G7"));
}

#[test]
fn a_capture_is_still_told_after_the_reply() {
    let mut browser = Browser::at("");
    browser.expect_replies("A1 J9");
    browser.play("A2 B1");
    assert_eq!(
        browser.prompt().text,
        "You captured 1 stone. Captures are not points: only area counts."
    );
}

#[test]
fn persistence_is_asked_for_after_the_first_finished_game() {
    let mut browser = Browser::at("");
    browser.grants_persistence = false;
    browser.play("E5");
    assert_eq!(browser.count(|effect| *effect == Effect::RequestPersistence), 0);
    browser.press(&["Resign", "Resign"]);
    let toast = browser.view().toast.unwrap();
    assert!(toast.text.contains("Safari") && toast.action.unwrap().input == Some(Input::Export));
    browser.wait_for_rest();
    browser.press(&["Games"]);
    assert!(browser.toast().is_empty() && browser.library().warning.is_some());
}

#[test]
fn a_game_from_a_record_keeps_its_ko_and_its_turn() {
    let mut browser = Browser::at("");
    browser.paste("(;SZ[7]KM[2]AB[ba][ab]AW[ca][bb];W[aa]PL[B])");
    browser.input(Input::Step(Direction::Last));
    browser.press(&["Play from here", "Easy"]);
    browser.visit("");
    browser.play("B7");
    assert!(browser.prompt().headline.starts_with("Ko"));
    assert_eq!(browser.control("Undo").unwrap().input, None);
}
