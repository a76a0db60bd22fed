//! A newcomer's path through the lessons and the small games.

use app::screens::ScreenView;
use app::screens::lesson::Topic;
use rules::{Color, Move, Size};
use worker::Answer;

use crate::browser::Browser;

fn replies(browser: &mut Browser, lines: u8, moves: &str) {
    let size = Size::try_from(lines).unwrap();
    let reply = |name| Answer::Move { play: Move::parse(name, size).unwrap(), resign: false };
    browser.engine.script.extend(moves.split(' ').map(reply));
}

fn path(browser: &mut Browser) -> Vec<(String, bool)> {
    browser.press(&["Learn"]);
    let ScreenView::Learn(learn) = browser.view().screen else { panic!("not the guide") };
    learn.lessons.into_iter().map(|stop| (stop.button.label, stop.is_done)).collect()
}

#[test]
fn the_path_begins_with_turns_and_the_goal_and_holds_every_lesson() {
    let mut browser = Browser::at("");
    browser.press(&["New to Go? Start here"]);
    assert!(browser.prompt().text.contains("take turns. Whoever surrounds more"));
    browser.solve("goal", "A1 C3");
    browser.press(&["Next lesson"]);
    assert_eq!(browser.fragment(), "#/lessons/liberties");

    let titles: Vec<_> = path(&mut browser).into_iter().map(|stop| stop.0).collect();
    let at = |title: &str| titles.iter().position(|own| own == title).unwrap();
    let order = [
        "Capture Go",
        "Two eyes",
        "When to pass",
        "5 × 5 game",
        "7 × 7 game",
        "9 × 9, 4 extra stones",
        "Seki",
        "Sente",
    ];
    assert!(order.map(at).is_sorted());
    assert!(Topic::all().map(|topic| at(&topic.title())).is_sorted());
}

#[test]
fn the_first_capture_wins_capture_go_and_leads_on() {
    let mut browser = Browser::at("#/how-to-play");
    browser.press(&["Capture Go"]);
    replies(&mut browser, 7, "A1 G7");
    browser.play("A2 D4");
    assert!(browser.prompt().text.starts_with("Capture Go: take one stone"));
    browser.play("B1");
    browser.reload_and_wait();
    assert_eq!((&browser.prompt().headline[..], browser.control("Review")), ("You won", None));
    browser.press(&["Next"]);
    assert_eq!(browser.fragment(), "#/lessons/connect");
    assert!(path(&mut browser).contains(&("Capture Go".into(), true)));
}

#[test]
fn the_handicap_shrinks_only_after_a_win() {
    let mut browser = Browser::at("#/how-to-play");
    browser.press(&["9 × 9, 4 extra stones", "Resign", "Resign"]);
    assert!(browser.control("Next").is_none() && browser.control("Skip this game").is_some());
    browser.expect_replies("pass pass");
    browser.press(&["Rematch"]);
    browser.play("E5");
    browser.press(&["Pass", "Pass and count", "Confirm", "Next"]);
    assert_eq!(browser.fragment(), "#/lessons/ladders");
    assert!(path(&mut browser).contains(&("9 × 9, 4 extra stones".into(), true)));
    browser.press(&["9 × 9, 3 extra stones"]);
    assert_eq!(browser.board().stones[Color::Black].len(), 3);
}

#[test]
fn after_two_wrong_moves_the_board_shows_the_right_one() {
    let mut browser = Browser::at("#/lessons/capture");
    for shown in [0, 1] {
        browser.play("A1");
        browser.press(&["Try again"]);
        assert_eq!(browser.board().highlighted.len(), shown);
    }
}

#[test]
fn a_loss_to_easy_offers_30_kyu_or_a_handicap() {
    let mut browser = Browser::at("");
    browser.play("E5");
    browser.press(&["Resign", "Resign"]);
    assert!(browser.control("Start with 3 extra stones").is_some());
    browser.press(&["Try 30 kyu"]);
    assert_eq!(browser.play_view().cards[1].name, "Computer · 30 kyu");
}
