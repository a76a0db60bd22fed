//! The guidance at the end of a game against a low level, with the real network's ownership.

use crate::browser::Browser;
use crate::fake_engine::real_engine;
use crate::player::point;

/// Black's wall on the E line has a gap at E5, and White's on the F line is whole.
const BLACK: &str = "C3 C7 E1 E2 E3 E4 E6 E7 E8 E9 D4";
const WHITE: &str = "H3 H7 F1 F2 F3 F4 F6 F7 F8 F9 F5";

fn with_a_gap(level: &str) -> Browser {
    let mut browser = Browser::at(&format!("?level={level}"));
    browser.engine.analyst = Some(real_engine());
    browser.expect_replies(WHITE);
    browser.play(BLACK);
    browser
}

#[test]
fn a_pass_shows_an_open_border_first() {
    let mut browser = with_a_gap("easy");
    browser.press(&["Pass"]);
    assert_eq!(browser.prompt().headline, "Your border is still open");
    assert_eq!(browser.board().highlighted, point("E5").into());
    assert!(browser.moves().ends_with("F5"));
    browser.expect_replies("E5");
    browser.press(&["Pass anyway"]);
    assert!(browser.moves().ends_with("pass E5"));

    let mut stronger = with_a_gap("5k");
    stronger.press(&["Pass"]);
    assert!(stronger.moves().contains("pass"));
}

#[test]
fn a_finished_game_offers_the_count_which_can_be_stepped_through() {
    let mut browser = with_a_gap("easy");
    browser.expect_replies("H5 pass");
    browser.play("E5");
    assert!(browser.prompt().text.starts_with("Every point has an owner"));
    browser.press(&["Pass", "Count step by step"]);
    assert_eq!(browser.board().labels.len(), 33);
    let mut steps = vec![browser.prompt().headline];
    while browser.control("Next").is_some_and(|next| next.input.is_some()) {
        browser.press(&["Next"]);
        steps.push(browser.prompt().headline);
    }
    let expected = [
        "Black surrounds 33 points here",
        "Black’s living stones: 12 points",
        "White surrounds 24 points here",
        "White’s living stones: 12 points",
        "Komi, for moving second: 7.5 points",
    ];
    assert_eq!(
        (steps, &browser.prompt().text[..]),
        (
            expected.map(String::from).into(),
            "Black has 45 and White 43.5. Black leads by 1.5 points."
        )
    );
    browser.press(&["Done", "Confirm"]);
    assert_eq!(browser.prompt().headline, "You won by 1.5 points");
}

#[test]
fn a_hopeless_game_can_be_ended_with_one_tap() {
    let mut browser = Browser::at("");
    browser.engine.analyst = Some(real_engine());
    browser.expect_replies("C3 C7 G3 G7 E5 C5 G5 E3 E7 B2 B3 B4 B5 B6 B7 D2 F2 H3 H5 H7 F8");
    browser.play("A1 A2 A3 A4 A5 A6 A7 A8 B1 C1 D1 E1 F1 G1 H1 J2 J3 J4 J5 J6 J7");
    assert!(browser.prompt().text.starts_with("This game is hard to save"));
    browser.press(&["End the game here"]);
    assert_eq!(browser.prompt().headline, "The computer won");
}
