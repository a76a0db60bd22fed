//! The database, when it is slow, closed, cleared, full, shared with another tab or a newer Hoshi's.

use app::Theme;
use app::screens::library::Row;
use app::storage::database::{Key, ObjectStore, Value};

use crate::browser::Browser;
use crate::indexed_db::Health;

fn after(moves: &str) -> Browser {
    let mut browser = Browser::at("?level=none");
    browser.play(moves);
    browser
}

#[test]
fn a_closed_database_is_opened_again() {
    for is_heard in [true, false] {
        let mut browser = after("E5");
        browser.close_database(is_heard);
        browser.play("C3");
        assert_eq!(
            (browser.stored_moves(), browser.toast()),
            (vec!["E5 C3".into()], String::new())
        );
    }
}

#[test]
fn a_cleared_database_gets_back_what_is_in_memory() {
    let mut browser = after("E5");
    browser.press(&["Settings", "Dark", "Close", "New game", "Two people", "Start game"]);
    browser.play("C3");
    browser.database.rows.clear();
    browser.close_database(true);
    browser.wait_for_rest();
    assert_eq!(browser.stored_moves(), ["E5", "C3"]);
    assert_eq!(browser.database.settings().theme, Theme::Dark);
}

#[test]
fn a_slow_database_holds_up_no_game_and_gets_it_later() {
    let mut browser = after("E5");
    browser.database.health = Health::Slow(10_000);
    browser.visit("");
    browser.wait(1000);
    browser.play("C3");
    browser.wait(4000);
    assert!(browser.toast().contains("keeps trying"));
    browser.wait_for_rest();
    assert!(browser.toast().is_empty() && browser.moves().starts_with("C3"));
    assert_eq!(browser.stored_moves(), ["E5".into(), browser.moves()]);
}

#[test]
fn an_unreadable_library_is_not_called_empty() {
    let mut browser = after("E5");
    browser.database.health = Health::Blocked;
    browser.visit("#/games");
    assert!(browser.library().status.contains("cannot be read right now"));
    browser.database.health = Health::Sound;
    browser.wait_for_rest();
    assert_eq!(browser.library().status, "1 game");
}

#[test]
fn moves_that_found_no_room_outlast_a_reload_and_are_saved_once_there_is() {
    let mut browser = after("E5");
    browser.database.health = Health::Full;
    browser.play("C3");
    browser.reload_and_wait();
    assert!(browser.toast().contains("storage is full") && browser.moves() == "E5 C3");
    browser.database.health = Health::Sound;
    browser.wait_for_rest();
    assert_eq!((browser.stored_moves(), browser.toast()), (vec!["E5 C3".into()], String::new()));
}

#[test]
fn each_tab_keeps_its_own_game_across_a_reload() {
    let mut browser = after("E5");
    browser.visit("?level=none");
    browser.press(&["Start new game"]);
    browser.play("C3");
    for (tab, moves) in [(0, "E5"), (1, "C3")] {
        browser.front = tab;
        browser.reload_and_wait();
        assert_eq!(browser.moves(), moves);
    }
}

#[test]
fn two_tabs_on_one_game_both_keep_their_moves() {
    let mut browser = after("E5");
    browser.visit("");
    browser.play("C3");
    browser.front = 0;
    browser.play("G7 G3");
    assert_eq!(browser.stored_moves(), ["E5 C3", "E5 G7 G3"]);
    assert!(browser.toast().contains("Both versions are kept"));
}

#[test]
fn rows_of_a_newer_hoshi_stay_where_they_are() {
    let (mut browser, newer) = (Browser::new(1), Value::from(r#"{"version":99}"#));
    let rows = [
        (Key::game("new"), newer.clone()),
        (Key::settings(), newer.clone()),
        (Key::current_game(), "new".into()),
    ];
    browser.database.rows.extend(rows);
    browser.visit("");
    assert!(browser.toast().contains("newer Hoshi"));
    browser.play("E5");
    browser.press(&["Settings", "Dark", "Close"]);
    browser.reload_and_wait();
    assert_eq!(browser.view().theme, Theme::Dark);
    assert_eq!(
        [&browser.database.rows[&Key::game("new")], &browser.database.rows[&Key::settings()]],
        [&newer; 2]
    );

    browser.database.rows.clear();
    browser.close_database(true);
    browser.wait_for_rest();
    assert_eq!(
        (&browser.database.rows[&Key::settings()], browser.view().theme),
        (&newer, Theme::Dark)
    );
}

#[test]
fn damaged_rows_are_set_aside() {
    let (mut browser, damaged) = (Browser::new(1), Value::from("{"));
    let rows = [
        (Key::game("bad"), damaged.clone()),
        (Key::settings(), damaged.clone()),
        (Key::current_game(), "bad".into()),
    ];
    browser.database.rows.extend(rows);
    browser.visit("");
    assert!(browser.toast().contains("set aside"));
    assert_eq!(
        browser.database.of(ObjectStore::SetAside).map(|(_, value)| value).collect::<Vec<_>>(),
        [&damaged; 2]
    );
}

#[test]
fn each_of_two_deleted_games_has_its_own_undo() {
    let mut browser = after("E5");
    browser.press(&["New game", "Two people", "Start game"]);
    browser.play("C3");
    browser.press(&["Games", "Delete", "Delete"]);
    assert!(browser.stored_moves().is_empty());
    assert!(matches!(browser.library().rows[..], [Row::Deleted { .. }, Row::Deleted { .. }]));
    browser.press(&["Undo", "Undo"]);
    assert_eq!(browser.stored_moves(), ["E5", "C3"]);
}
