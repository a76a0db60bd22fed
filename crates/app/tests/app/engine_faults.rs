//! The game goes on when the worker dies or lacks its network.

use app::{Effect, Event, Input};

use crate::browser::Browser;

#[test]
fn a_worker_that_dies_in_a_search_is_replaced() {
    for is_heard in [true, false] {
        let mut browser = Browser::at("");
        browser.send(Event::Input(Input::Type("E5".into())));
        browser.kill_worker(is_heard);
        browser.wait(6000);
        assert_eq!((browser.play_view().moves.turns.len(), browser.toast()), (2, String::new()));
    }
}

#[test]
fn a_network_that_did_not_download_is_told_of_and_fetched_again() {
    let mut browser = Browser::new(1);
    browser.is_online = false;
    browser.visit("");
    browser.play("E5");
    browser.wait(60_000);
    assert!(browser.toast().contains("plays weaker") && browser.play_view().moves.turns.len() == 2);

    browser.is_online = true;
    browser.wait(10_000);
    assert_eq!(
        (browser.toast(), browser.count(|effect| *effect == Effect::StartWorker)),
        (String::new(), 2)
    );
}

#[test]
fn the_time_that_a_tab_is_suspended_is_not_taken_for_silence() {
    let mut browser = Browser::at("");
    browser.send(Event::Input(Input::Type("E5".into())));
    browser.send(Event::Tick(browser.now as f64 + 3_600_000.0));
    browser.send(Event::Timer(app::Timer::Watchdog));
    browser.wait(1000);
    assert_eq!(
        (
            browser.play_view().moves.turns.len(),
            browser.count(|effect| *effect == Effect::StopWorker)
        ),
        (2, 0)
    );
}
