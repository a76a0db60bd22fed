//! Reload, Back and Forward return to the same place.

use app::screens::ScreenView;
use app::{Direction, Effect, Event, Input};

use crate::browser::Browser;

/// Runs `check` after a reload, after Back from another screen, and after Forward.
fn check_each_return(browser: &mut Browser, check: impl Fn(&Browser)) {
    browser.reload_and_wait();
    check(browser);
    browser.press(&["Play"]);
    for moves in [&[-1][..], &[-1, 1]] {
        for &by in moves {
            browser.go(by);
            browser.wait(500);
        }
        check(browser);
    }
}

#[test]
fn a_record_returns_to_its_game_its_line_and_its_move() {
    let mut browser = Browser::at("");
    browser.paste("(;SZ[5])(;SZ[9]PB[Two];B[ee](;W[cc])(;W[gg];B[gc];W[cg]))");
    browser.press(&["2. ⚫\u{a0}Two ⚪\u{a0}White"]);
    browser.input(Input::Step(Direction::Forward));
    browser.press(&["B G3"]);
    browser.play("A1 B1");
    browser.input(Input::Step(Direction::Back));
    let view = browser.view().screen;
    assert_eq!(browser.prompt().headline, "Move 3: Black, A1");
    check_each_return(&mut browser, |browser| assert_eq!(browser.view().screen, view));
}

#[test]
fn a_lesson_returns_to_its_problem() {
    let mut browser = Browser::at("");
    browser.solve("capture", "D3");
    browser.press(&["Next problem"]);
    check_each_return(&mut browser, |browser| {
        assert!(
            matches!(browser.view().screen, ScreenView::Lesson(_, lesson) if lesson.place.ends_with("Problem 2 of 3"))
        );
    });
}

#[test]
fn a_page_returns_to_its_scroll_position() {
    for place in ["Learn", "Games"] {
        let mut browser = Browser::at("");
        browser.press(&[place]);
        browser.send(Event::Scrolled(640.0));
        check_each_return(&mut browser, |browser| {
            let last =
                browser.tab().effects.iter().rfind(|effect| matches!(effect, Effect::ScrollTo(_)));
            assert_eq!(last, Some(&Effect::ScrollTo(640.0)));
        });
    }
}

#[test]
fn the_address_of_a_missing_game_leads_to_the_library_with_the_reason() {
    let browser = Browser::at("#/games/gone");
    assert_eq!(
        (browser.fragment(), &browser.toast()[..]),
        ("#/games", "That game is no longer on this device.")
    );
}

#[test]
fn a_toast_leaves_by_itself() {
    let mut browser = Browser::at("?size=20");
    assert!(browser.toast().contains("the sizes are"));
    browser.wait(10_000);
    assert_eq!(browser.toast(), "");
}
