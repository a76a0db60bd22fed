//! Every stored format opens whole, and damage is named.

use app::screens::library::Row;
use app::session::Choices;
use app::storage::database::{Key, ObjectStore};
use app::storage::format::{Unreadable, read_game, read_settings, write_game, write_settings};
use app::{Direction, Input, Settings, Theme};
use rules::Size;
use worker::Level;

use crate::browser::Browser;

const V1_GAMES: &str = include_str!("../fixtures/v1/games.jsonl");

#[test]
fn games_of_format_1_open_whole() {
    let headlines =
        ["Your move", "Black leads by 73.5 points", "You won by 88.5 points", "The computer won"];
    assert_eq!(V1_GAMES.lines().count(), headlines.len());
    for (text, headline) in V1_GAMES.lines().zip(headlines) {
        let mut browser = Browser::new(1);
        browser
            .database
            .rows
            .extend([(Key::game("old"), text.into()), (Key::current_game(), "old".into())]);
        browser.visit("");
        assert_eq!(browser.prompt().headline, headline);
        assert_eq!(write_game(&read_game("old", &text.into()).unwrap()), text.into());
    }
}

#[test]
fn settings_of_format_1_open_whole() {
    let new_game = Choices {
        size: Size::NINETEEN,
        level: Some(Level::HARD),
        color: None,
        handicap: 3,
        ..Choices::default()
    };
    let settings = read_settings(&include_str!("../fixtures/v1/settings.json").into());
    assert_eq!(settings, Ok(Settings { think_seconds: 10, new_game, ..Settings::default() }));

    let every_field = include_str!("../fixtures/v1/every-setting.json").trim().into();
    assert_eq!(write_settings(&read_settings(&every_field).unwrap()), every_field);
}

#[test]
fn the_opened_file_of_format_1_joins_the_library_and_keeps_its_address() {
    let mut browser = Browser::new(1);
    browser.database.rows.insert(Key::opened_file(), "(;SZ[9]PB[Ann];B[ee])".into());
    browser.visit("#/file");
    assert!(browser.fragment().starts_with("#/games/"));
    browser.press(&["Games"]);
    assert!(
        matches!(&browser.library().rows[..], [Row::Game { summary, .. }] if summary.title.contains("Ann"))
    );
    assert!(!browser.database.rows.contains_key(&Key::opened_file()));
}

#[test]
fn an_export_of_format_1_imports_whole() {
    let mut browser = Browser::at("");
    browser.paste(include_str!("../fixtures/v1/library.json"));
    let (id, value) = browser.database.of(ObjectStore::Games).next().unwrap();
    let session = read_game(id, value).unwrap();
    assert_eq!(write_game(&session), *value);
    assert!(
        session.aids().coach
            && session.is_overruled()
            && session.game().board().occupied().len() == 3
    );
}

#[test]
fn an_export_of_format_2_imports_whole_and_is_written_again() {
    let (mut browser, export) =
        (Browser::at(""), include_str!("../fixtures/v2/library.json").trim());
    browser.paste(export);
    assert_eq!(
        (&browser.toast()[..], browser.view().theme),
        ("2 games were imported.", Theme::Dark)
    );
    browser.press(&["Export all"]);
    assert_eq!(browser.download(), export);

    browser.press(&["Open", "B A1"]);
    browser.input(Input::Step(Direction::Last));
    assert_eq!(browser.prompt().headline, "Move 2: White, B2");
}

#[test]
fn damage_of_any_kind_is_refused() {
    let good = V1_GAMES.lines().nth(1).unwrap();
    let changes = [
        ("\"size\":9", "\"size\":20"),
        ("\"handicap\":0", "\"handicap\":1"),
        ("\"E5\",\"A1\"", "\"E5\",\"E5\""),
        ("\"E5\"", "\"Z99\""),
        ("[\"A1\"]", "[\"B2\"]"),
        (",\"pass\",\"pass\"", ""),
        ("\"version\":1,", ""),
    ];
    let changed = changes.iter().map(|(from, to)| good.replace(from, to));
    for text in changed.chain((0..good.len()).map(|end| good[..end].to_owned())) {
        assert!(matches!(read_game("id", &text[..].into()), Err(Unreadable::Damaged(_))), "{text}");
    }
    assert_eq!(read_game("id", &r#"{"version":99}"#.into()), Err(Unreadable::Newer(99)));
}

#[test]
fn annotations_of_format_3_open_whole_from_an_export_and_from_sgf() {
    let (export, saved) =
        (include_str!("../fixtures/v3/library.json"), include_str!("../fixtures/v3/game.sgf"));
    for text in [export, saved] {
        let mut browser = Browser::at("#/games");
        browser.paste(text);
        if text == export {
            browser.press(&["Export all"]);
            assert_eq!(browser.download(), export.trim());
            browser.press(&["Open"]);
        }
        browser.input(Input::Step(Direction::Last));
        assert_eq!(
            (&browser.prompt().headline[..], &browser.prompt().text[..]),
            ("Move 1: Black, A1", "Why not?")
        );
        assert_eq!(browser.board().labels.len(), 1);
        browser.input(Input::Step(Direction::Down));
        browser.press(&["Summary", "See 2 mistakes"]);
        browser.input(Input::Step(Direction::First));
        browser.press(&["Analyse"]);
        assert_eq!((browser.board().candidates.len(), browser.questions()), (1, 0));
    }
}

#[test]
fn the_games_settings_and_logbook_of_format_4_open_whole() {
    let export = include_str!("../fixtures/v4/library.json");
    let mut browser = Browser::at("");
    browser.paste(export);
    browser.press(&["Export all"]);
    assert_eq!(browser.download(), export.trim());
    for (id, value) in browser.database.of(ObjectStore::Games) {
        assert_eq!(write_game(&read_game(id, value).unwrap()), *value);
    }
    let cards = browser.logbook().cards;
    assert!(
        cards.len() > 1 && cards.iter().all(|card| card.mistake().is_some() == card.is_mistake)
    );
    assert!(browser.progress().rank[0].starts_with("About"));
}

#[test]
fn the_unsaved_variations_of_a_tab_from_format_2_are_kept() {
    let mut browser = Browser::at("");
    browser.play("E5");
    let variations = r#"[{"game":0,"path":"1"}]"#;
    let journal = format!(
        r#""journal":[[{{"store":"Variations","id":"old"}},[{{"AddVariations":{variations}}}]]]"#
    );
    let kept = &mut browser.tabs[0].session_storage;
    *kept = kept.as_ref().map(|kept| kept.replace(r#""journal":[]"#, &journal));
    browser.reload_and_wait();
    assert!(browser.database.rows[&Key::variations("old")].text().unwrap().contains(variations));
}
