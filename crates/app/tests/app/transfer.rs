//! Files that come in, the moves that are tried in them, and exports.

use app::storage::database::{Handle, Key};
use app::{Event, Input, PickedFile, Theme, UnpackedFile};

use crate::browser::Browser;
use crate::indexed_db::Health;

const RECORD: &str = "(;SZ[9]PB[Ann];B[ee];W[cc])";

/// A game, a file with a variation, a setting, and a new game in which nobody has moved.
fn export_of_everything() -> String {
    let mut browser = Browser::at("?level=none");
    browser.play("E5");
    browser.press(&["Settings", "Dark", "Close", "New game", "White", "Start game"]);
    browser.paste(RECORD);
    browser.play("A1");
    browser.press(&["Export all"]);
    browser.download()
}

#[test]
fn a_file_joins_the_library_once() {
    let mut browser = Browser::at("");
    for _ in 0..2 {
        browser.paste(RECORD);
        browser.press(&["Games"]);
        assert_eq!(browser.library().status, "1 game");
    }
}

#[test]
fn moves_that_two_tabs_try_are_all_kept() {
    let mut browser = Browser::at("");
    browser.paste(RECORD);
    let address = browser.fragment().to_owned();
    browser.visit(&address);
    browser.play("A1 B2");
    browser.front = 0;
    browser.play("J9");
    browser.visit(&address);
    browser.press(&["Save and share", "Save SGF"]);
    assert!(
        browser.download().replace('\n', "").ends_with("(;B[ee];W[cc])(;B[ai];W[bh])(;B[ia]))"),
        "{}",
        browser.download()
    );
}

#[test]
fn a_linked_game_joins_the_library_with_its_first_tried_move() {
    let mut browser = Browser::at("#/game/1~9~7.5~0~~XcceeZ");
    assert_eq!(browser.database.entries().count(), 0);
    browser.play("A1");
    browser.reload_and_wait();
    assert_eq!((browser.database.entries().count(), browser.board().occupied().len()), (1, 3));
}

#[test]
fn an_export_holds_everything_and_no_blank_game() {
    let mut browser = Browser::at("");
    browser.paste(&export_of_everything());
    assert_eq!(
        (&browser.toast()[..], browser.view().theme),
        ("2 games were imported.", Theme::Dark)
    );
    browser.press(&["Open"]);
    assert!(browser.control("B A1").is_some());
}

#[test]
fn an_import_replaces_nothing_and_adds_nothing_twice() {
    let (mut browser, export) = (Browser::at(""), export_of_everything());
    browser.paste(&export);
    browser.press(&["Resume"]);
    browser.play("C3");
    for outcome in
        ["1 game was imported. 1 was here already.", "0 games were imported. 2 were here already."]
    {
        browser.paste(&export);
        assert_eq!(browser.toast(), outcome);
    }
    assert_eq!(browser.stored_moves(), ["E5 C3", "E5"]);
}

#[test]
fn an_import_always_reports_its_outcome() {
    let export = export_of_everything();
    let odd_games = r#"{"hoshi_library":1,"games":{"cut":"{","<id>":"{\"version\":1,\"added\":0,\"sgf\":\"(;)\"}"}}"#;
    let cases = [
        (Health::Sound, &export[..export.len() / 2], "cut short"),
        (Health::Sound, r#"{"hoshi_library":1,"games":7}"#, "That export is damaged"),
        (Health::Sound, r#"{"hoshi_library":99}"#, "newer Hoshi"),
        (Health::Sound, odd_games, "2 could not be read"),
        (Health::Sound, "{}", "not a Go game"),
        (Health::Full, &export, "could not be saved yet"),
        (Health::Blocked, &export, "could not be saved yet"),
    ];
    for (health, text, outcome) in cases {
        let mut browser = Browser::at("");
        browser.database.health = health;
        browser.paste(text);
        assert!(browser.toast().contains(outcome), "{health:?}: {}", browser.toast());
    }
}

#[test]
fn a_file_that_is_too_large_is_named_by_its_kind() {
    let mut browser = Browser::at("");
    for (name, cause) in [("a.sgf", "game file may have 50 MB"), ("a.json", "export is too large")]
    {
        let file = PickedFile { handle: Handle(0), name: name.into(), bytes: u64::MAX };
        browser.input(Input::OpenFile(file));
        assert!(browser.toast().contains(cause));
    }
}

#[test]
fn a_file_that_cannot_be_read_says_so() {
    let mut browser = Browser::at("");
    let file = PickedFile { handle: Handle(0), name: "a.sgf".into(), bytes: 1 };
    browser.disk.push(Vec::new());
    browser.send(Event::Input(Input::OpenFile(file)));
    let unread = UnpackedFile { fault: Some("unreadable".into()), ..UnpackedFile::default() };
    browser.send(Event::FilesRead(vec![unread], 0));
    assert!(browser.toast().contains("could not be read"), "{}", browser.toast());
}

#[test]
fn an_export_without_the_database_holds_the_game_in_memory_and_says_so() {
    let mut browser = Browser::new(1);
    browser.database.health = Health::Blocked;
    browser.visit("");
    browser.play("E5");
    browser.press(&["Export all"]);
    assert!(
        browser.download().contains("E5") && browser.toast().contains("only those that were open")
    );
    assert!(!browser.database.rows.contains_key(&Key::current_game()));
}

#[test]
fn a_delayed_import_still_reports_its_end() {
    let (mut browser, export) = (Browser::at(""), export_of_everything());
    browser.database.health = Health::Full;
    browser.paste(&export);
    browser.database.health = Health::Sound;
    browser.wait(4000);
    assert_eq!(browser.toast(), "2 games were imported.");
}

#[test]
fn an_export_waits_for_a_slow_database() {
    let mut browser = Browser::at("");
    browser.paste(RECORD);
    browser.visit("");
    browser.database.health = Health::Slow(4000);
    browser.press(&["Export all"]);
    browser.wait_for_rest();
    assert!(browser.download().contains("Ann"));
}

#[test]
fn a_move_that_is_tried_brings_back_a_game_that_another_tab_has_deleted() {
    let mut browser = Browser::at("");
    browser.paste(RECORD);
    browser.visit("#/games");
    browser.press(&["Delete"]);
    browser.front = 0;
    browser.play("A1");
    browser.wait_for_rest();
    browser.press(&["Games", "Open"]);
    assert!(browser.control("B A1").is_some());
}

#[test]
fn a_file_that_two_tabs_open_joins_the_library_once() {
    let mut browser = Browser::at("");
    browser.visit("");
    for tab in [1, 0] {
        browser.front = tab;
        browser.paste(RECORD);
    }
    assert_eq!(browser.database.entries().count(), 1);
}
