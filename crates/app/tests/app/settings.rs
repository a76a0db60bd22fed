//! Settings: across tabs, on every board, and when a language cannot be loaded.

use app::{Direction, Effect, Input, Theme};
use text::Language;

use crate::browser::Browser;
use crate::indexed_db::Health;

#[test]
fn the_settings_and_lessons_of_two_tabs_merge() {
    let mut browser = Browser::at("");
    browser.visit("");
    // Neither tab hears of the other's changes until both have made theirs.
    browser.database.health = Health::Blocked;
    for (tab, setting, lesson, answers) in
        [(0, "Dark", "capture", "D3 E1 D3"), (1, "10 s", "passing", "C4 pass D1")]
    {
        browser.front = tab;
        browser.press(&["Settings", setting, "Close"]);
        browser.solve(lesson, answers);
    }
    browser.database.health = Health::Sound;
    browser.wait_for_rest();
    let mut stored = browser.database.settings();
    stored.lessons.sort();
    assert_eq!(
        (stored.theme, stored.think_seconds, stored.lessons),
        (Theme::Dark, 10, vec!["capture".into(), "passing".into()])
    );
    assert_eq!(browser.view().theme, Theme::Dark);
}

#[test]
fn lessons_and_records_follow_the_settings() {
    let mut browser = Browser::at("");
    let sounds =
        |browser: &Browser| browser.count(|effect| matches!(effect, Effect::StoneSound { .. }));
    browser.press(&["Settings", "Sound", "Coordinates", "Move numbers", "Always", "Close"]);
    browser.solve("capture", "D3");
    assert!(browser.board().aim.is_some() && !browser.board().coordinates);
    browser.play("D3");
    assert_eq!(sounds(&browser), 1);

    browser.paste("(;SZ[9];B[ee])");
    browser.input(Input::Step(Direction::Forward));
    browser.play("A1");
    let board = browser.board();
    assert!(
        board.aim.is_some()
            && !board.coordinates
            && board.labels.len() == 1
            && board.last_move.is_some()
    );
    assert_eq!(sounds(&browser), 2);
}

#[test]
fn a_language_is_saved_only_once_it_has_loaded() {
    let mut browser = Browser::at("");
    browser.is_online = false;
    browser.press(&["Settings", "日本語"]);
    assert!(format!("{:?}", browser.view().dialog).contains("could not be loaded"));
    assert_eq!(browser.database.settings().language, None);

    browser.is_online = true;
    browser.press(&["日本語"]);
    assert_eq!(
        (browser.view().language, browser.database.settings().language),
        (Language::Japanese, Some(Language::Japanese))
    );
}
