//! A double tap is one tap, and deliberate play is not slowed.

use app::board::Pointer;
use app::{Event, Input, Press, Target};

use crate::browser::Browser;
use crate::player::point;

fn input_of(browser: &Browser, label: &str) -> Input {
    browser.control(label).unwrap().input.unwrap()
}

/// Taps `first`, and very soon after it `second`, which is `distance` pixels away.
fn tap_twice(browser: &mut Browser, first: &str, distance: f64, second: &str) {
    browser.touch(0.0, input_of(browser, first));
    browser.wait(150);
    browser.touch(distance, input_of(browser, second));
    browser.wait(600);
}

#[test]
fn the_second_tap_does_not_reach_what_the_first_uncovered() {
    let mut browser = Browser::at("?level=none");
    browser.play("E5");
    browser.press(&["New game"]);
    tap_twice(&mut browser, "Cancel", 10.0, "Undo");
    assert_eq!(browser.moves(), "E5");
    browser.press(&["Resign", "Resign"]);
    tap_twice(&mut browser, "Rematch", 0.0, "Pass");
    assert_eq!(browser.moves(), "");
}

#[test]
fn a_quick_tap_elsewhere_counts() {
    let mut browser = Browser::at("?level=none");
    browser.press(&["New game", "Two people"]);
    tap_twice(&mut browser, "Start game", 60.0, "Pass");
    assert_eq!(browser.moves(), "pass");
}

#[test]
fn undo_and_a_second_tap_to_place_repeat_at_any_speed() {
    let mut browser = Browser::at("?size=19&level=none");
    for name in ["E5", "E5", "C3", "C3"] {
        browser.touch(0.0, Input::Tap(point(name), Pointer::Finger { spacing: 18.0 }));
    }
    assert_eq!(browser.board().occupied().len(), 2);
    tap_twice(&mut browser, "Undo", 0.0, "Undo");
    assert_eq!(browser.board().occupied().len(), 0);
}

#[test]
fn a_second_enter_counts_only_after_a_pause_or_a_move_of_the_focus() {
    let mut browser = Browser::at("");
    let mut enter = |time, cursor, is_held| {
        browser.send(Event::Press(Press { time, target: Target::Key { cursor, is_held } }))
    };
    let counted = [
        enter(0.0, 0, false),
        enter(200.0, 0, false),
        enter(250.0, 1, false),
        enter(2000.0, 1, true),
        enter(2100.0, 1, false),
    ];
    assert_eq!(counted, [true, false, true, false, true]);
}

#[test]
fn a_double_tap_passes_once_and_marks_a_group_once() {
    let mut browser = Browser::at("?level=none");
    browser.play("E5");
    tap_twice(&mut browser, "Pass", 0.0, "Pass");
    assert_eq!(browser.moves(), "E5 pass");
    browser.play("pass");
    for _ in 0..2 {
        browser.touch(0.0, Input::Tap(point("E5"), Pointer::Mouse));
    }
    assert_eq!(browser.board().dead, point("E5").into());
}
