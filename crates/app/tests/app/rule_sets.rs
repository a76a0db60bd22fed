//! Games and records under other rules, on other sizes and with free handicap stones.

use app::screens::ScreenView;
use app::storage::format::{read_game, read_settings, write_game, write_settings};
use app::{Direction, Input};
use rules::{Point, Size};

use crate::browser::Browser;

/// On 5 x 5: two walls, and a white stone behind Black's.
const WALLS: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A1";

fn counted(query: &str) -> Browser {
    let mut browser = Browser::at(&format!("?size=5&level=none&{query}"));
    browser.engine.dead = Point::parse("A1", Size::try_from(5).unwrap()).unwrap().into();
    browser.play(&format!("{WALLS} pass pass"));
    browser
}

#[test]
fn each_rule_set_counts_in_its_own_way() {
    for (query, headline, sum) in [
        ("rules=aga", "White leads by 2.5 points", "5 stones + 10 area"),
        ("rules=japanese", "White leads by 0.5 points", "10 territory + 1 taken"),
        ("rules=korean&komi=6", "The score is even", "10 territory + 1 taken"),
        ("rules=tromp-taylor", "White leads by 13.5 points", "5 stones + 0 area"),
    ] {
        let mut browser = counted(query);
        browser.reload_and_wait();
        assert_eq!(
            [browser.prompt().headline, browser.play_view().cards[0].lines[0].clone()],
            [headline, sum]
        );
    }
}

#[test]
fn playing_it_out_under_territory_scoring_costs_nothing() {
    let mut browser = counted("rules=japanese");
    browser.press(&["Play it out"]);
    browser.engine.dead = Default::default();
    browser.play("A2 pass B1 pass pass");
    browser.press(&["Confirm"]);
    assert_eq!(browser.prompt().headline, "White won by 0.5 points");
    assert_eq!(browser.play_view().moves.turns.len(), 14);
}

#[test]
fn a_triple_ko_ends_without_a_result() {
    let mut browser = Browser::at("?level=none&rules=japanese");
    browser.play("B9 C9 A8 D8 B7 C7 G9 H9 F8 J8 G7 H7 B5 C5 A4 D4 B3 C3 H8 B8 pass B4");
    browser.play(&["C8 G8 C4 B8 H8 B4"; 2].join(" "));
    browser.reload_and_wait();
    assert_eq!(browser.prompt().headline, "The game has no result");
}

#[test]
fn free_handicap_stones_are_placed_taken_back_and_kept() {
    let mut browser = Browser::at("");
    browser.press(&["New game", "3 stones", "Black places the extra stones freely", "Start game"]);
    browser.play("A1 B2");
    browser.press(&["Undo"]);
    browser.reload_and_wait();
    assert_eq!(browser.prompt().headline, "Handicap stones to place: 2");
    browser.expect_replies("E5");
    browser.play("C1 C2");
    browser.reload_and_wait();
    let record = browser.held_games.last().unwrap().replace('\n', "");
    assert!(record.contains("HA[3]") && record.ends_with("AB[ch][ai][ci];W[ee])"), "{record}");
}

#[test]
fn how_to_play_follows_the_game() {
    for (rules, words) in [
        ("japanese", "triple ko"),
        ("nz", "of your own group"),
        ("aga", "after the first"),
        ("tt", "No stone is taken off"),
    ] {
        let browser = Browser::at(&format!("?rules={rules}#/how-to-play"));
        let ScreenView::Learn(learn) = browser.view().screen else { panic!("not the guide") };
        assert!(learn.sections.iter().any(|section| section.text.contains(words)), "{rules}");
    }
}

#[test]
fn a_record_is_counted_by_its_own_rules_beside_its_own_result() {
    let mut browser = Browser::at("");
    for (result, is_shown) in [("B+R", true), ("W+1.30", false)] {
        browser
            .paste(&format!("(;SZ[5]RU[Japanese]KM[6.3]RE[{result}]AB[ca:ce]AW[da:de];B[];W[])"));
        browser.input(Input::Step(Direction::Last));
        browser.press(&["Count"]);
        let ScreenView::Study(stage, study) = browser.view().screen else { panic!("not a record") };
        assert!(study.result.ends_with("Japanese rules · Komi 6.3"), "{}", study.result);
        assert_eq!(stage.prompt.headline, "White leads by 1.3 points");
        assert_eq!(stage.prompt.text.contains("The record says"), is_shown);
    }
}

#[test]
fn rows_of_version_2_open_whole() {
    for text in include_str!("../fixtures/v2/games.jsonl").lines() {
        assert_eq!(write_game(&read_game("id", &text.into()).unwrap()), text.into());
    }
    let settings = include_str!("../fixtures/v2/settings.json").trim().into();
    assert_eq!(write_settings(&read_settings(&settings).unwrap()), settings);
}
