//! Every stored format opens whole, and damage is named.

use rules::Size;
use table::narration::prompt;
use table::stored::{Unreadable, read_game, read_settings, write_game, write_settings};
use table::{Choices, Settings};
use worker::Level;

const V1_GAMES: &str = include_str!("fixtures/v1/games.jsonl");

#[test]
fn games_of_format_1_open_whole() {
    let headlines =
        ["Your move", "Black leads by 73.5 points", "You won by 88.5 points", "The computer won"];
    assert_eq!(V1_GAMES.lines().count(), headlines.len());
    for (text, headline) in V1_GAMES.lines().zip(headlines) {
        let table = read_game("id".into(), text).unwrap();
        assert_eq!(prompt(&table).headline, headline);
        assert_eq!(write_game(&table), text);
    }
}

#[test]
fn settings_of_format_1_open_whole() {
    let new_game =
        Choices { size: Size::NINETEEN, level: Some(Level::HARD), color: None, handicap: 3 };
    let settings = read_settings(include_str!("fixtures/v1/settings.json"));
    assert_eq!(settings, Ok(Settings { think_seconds: 10, new_game, ..Settings::default() }));

    let every_field = include_str!("fixtures/v1/every-setting.json").trim();
    assert_eq!(write_settings(&read_settings(every_field).unwrap()), every_field);
}

#[test]
fn damage_of_any_kind_is_refused() {
    let good = V1_GAMES.lines().nth(1).unwrap();
    let changes = [
        ("\"size\":9", "\"size\":8"),
        ("\"handicap\":0", "\"handicap\":1"),
        ("\"E5\",\"A1\"", "\"E5\",\"E5\""),
        ("\"E5\"", "\"Z99\""),
        ("[\"A1\"]", "[\"B2\"]"),
        (",\"pass\",\"pass\"", ""),
        ("\"version\":1,", ""),
    ];
    let changed = changes.iter().map(|(from, to)| good.replace(from, to));
    for text in changed.chain((0..good.len()).map(|end| good[..end].to_owned())) {
        assert!(matches!(read_game("id".into(), &text), Err(Unreadable::Damaged(_))), "{text}");
    }
    assert_eq!(read_game("id".into(), r#"{"version":99}"#), Err(Unreadable::Newer(99)));
}
