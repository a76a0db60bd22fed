//! Games with clocks.

use app::{Effect, Event};

use crate::browser::Browser;

/// A minute of main time, against `opponent`.
fn timed(opponent: &str, kind: &str) -> Browser {
    let mut browser = Browser::at("");
    browser.press(&["New game", opponent, kind]);
    browser.fill("Main time (minutes)", "1");
    browser.press(&["Start game"]);
    browser
}

fn clocks(browser: &Browser) -> [String; 2] {
    browser.play_view().cards.map(|card| card.clock.unwrap().text)
}

#[test]
fn a_clock_starts_with_the_first_move_warns_once_and_ends_the_game() {
    let mut browser = timed("Two people", "Absolute");
    browser.wait(100_000);
    browser.play("E5");
    browser.wait(55_000);
    assert_eq!(clocks(&browser), ["1:00", "0:05"]);
    let warning = Effect::Announce("White has 10 s left.".into());
    assert_eq!(browser.count(|effect| [&warning, &Effect::ClockSound].contains(&effect)), 2);
    browser.wait(5000);
    browser.reload_and_wait();
    assert_eq!(browser.prompt().headline, "Black won on time");
    assert!(browser.held_games.last().unwrap().contains("RE[B+T]TM[60]"));
}

#[test]
fn it_pauses_out_of_sight_and_survives_a_reload() {
    let mut browser = timed("Two people", "Fischer");
    browser.play("E5");
    browser.wait(20_000);
    browser.send(Event::Hidden(true));
    browser.wait(500_000);
    browser.send(Event::Hidden(false));
    browser.press(&["Learn"]);
    browser.wait(500_000);
    browser.press(&["Play"]);
    browser.reload_and_wait();
    assert_eq!(clocks(&browser)[1], "0:39");
    browser.play("C3");
    browser.visit("");
    assert_eq!(clocks(&browser)[1], "0:49");
}

#[test]
fn overtime_shows_its_periods_or_stones() {
    for (kind, before, after) in
        [("Byo-yomi", "0:20 ×2", "0:30 ×2"), ("Canadian", "4:20 /25", "4:20 /24")]
    {
        let mut browser = timed("Two people", kind);
        browser.play("E5");
        browser.wait(99_400);
        assert_eq!(clocks(&browser)[1], before);
        browser.play("C3");
        assert_eq!(clocks(&browser)[1], after);
    }
}

#[test]
fn the_computer_does_not_lose_on_time_even_if_its_workers_keep_dying() {
    let mut browser = timed("Hard", "Absolute");
    browser.touch(0.0, app::Input::Type("E5".into()));
    for _ in 0..10_000 {
        browser.kill_worker(true);
        browser.wait(10);
    }
    assert_eq!(clocks(&browser), ["1:00", "0:01"]);
    browser.wait(10_000);
    assert_eq!(browser.prompt().headline, "Your move");
}

#[test]
fn every_move_earns_its_increment_and_undo_takes_it_back() {
    let mut browser = timed("Two people", "Fischer");
    browser.play("E5");
    assert_eq!(clocks(&browser), ["1:10", "1:00"]);
    browser.press(&["Undo"]);
    assert_eq!(clocks(&browser), ["1:00", "1:00"]);
}

#[test]
fn a_game_that_goes_on_in_another_tab_is_not_lost_on_time_in_this_one() {
    let mut browser = timed("Two people", "Absolute");
    browser.play("E5");
    browser.visit("");
    browser.play("C3");
    browser.press(&["Games"]);
    browser.wait(100_000);
    assert_eq!(browser.library().status, "1 game");
}
