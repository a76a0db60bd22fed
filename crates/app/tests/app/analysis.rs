//! The live analysis, the editor and "Who lives?".

use app::{Direction, Event, Input};
use rules::Color;

use crate::browser::Browser;
use crate::player::point;

fn analysing() -> Browser {
    let mut browser = Browser::at("");
    browser.paste("(;SZ[9]KM[7.5];B[ee];W[cc])");
    browser.press(&["Analyse"]);
    browser
}

#[test]
fn an_analysis_stops_at_its_budget_and_is_then_stored_and_exported() {
    let mut browser = analysing();
    browser.wait_for_rest();
    let (found, asked) = (browser.board().candidates, browser.questions());
    assert!(!found.is_empty() && !browser.study().is_deepening && asked <= 40);
    assert!(browser.saved_sgf().contains("C[The best moves for Black"));

    let saved = browser.saved_sgf();
    browser.press(&["Export all"]);
    for text in [browser.download(), saved] {
        let mut other = Browser::at("#/games");
        other.paste(&text);
        if other.control("Open").is_some() {
            other.press(&["Open"]);
        }
        other.press(&["Analyse"]);
        other.reload_and_wait();
        assert_eq!((&other.board().candidates, other.questions()), (&found, 0));
    }
}

#[test]
fn an_analysis_follows_each_move_and_rests_while_the_page_is_hidden() {
    let mut browser = analysing();
    browser.send(Event::Hidden(true));
    browser.input(Input::Step(Direction::Forward));
    let asked = browser.questions();
    browser.wait(5000);
    assert!(browser.board().candidates.is_empty() && browser.questions() == asked);
    browser.send(Event::Hidden(false));
    browser.play("A1");
    let best = browser.board().candidates[0].point;
    browser.send(Event::Input(Input::Preview(Some(best))));
    assert!(browser.board().ghosts[Color::Black].contains(best));
}

#[test]
fn analysing_a_game_in_progress_counts_as_help() {
    let mut browser = Browser::at("");
    browser.play("E5");
    browser.press(&["Hints and more", "Open on the analysis board", "Analyse", "Games"]);
    assert!(format!("{:?}", browser.library().rows).contains("With help"));
}

#[test]
fn a_damaged_or_outdated_analysis_in_a_file_is_ignored() {
    for text in [
        "1,7.5,chinese,B,9,1,;1,50,Z99",
        "1,7.5,chinese,B,9,1,;NaN,50,A1",
        "1,6.5,chinese,B,9,1,;1,50,A1",
        "1,7.5,chinese,B,9,1,",
    ] {
        let mut browser = Browser::at("");
        browser.paste(&format!("(;SZ[9]KM[7.5]HSA[{text}])"));
        browser.press(&["Analyse"]);
        assert!(browser.questions() > 0, "{text}");
    }
}

#[test]
fn a_position_is_set_up_stored_exported_and_asked_who_lives() {
    let mut browser = Browser::at("#/editor");
    browser.play("A3 B3 C3 D3 E3 E2 E1 J9 J9");
    browser.press(&["White"]);
    browser.play("A2 B2 C2 D2 D1");
    browser.reload_and_wait();
    browser.press(&["Export all"]);
    let export = browser.download();
    let mut browser = Browser::at("");
    browser.paste(&export);
    browser.visit("#/editor");
    browser.press(&["Who lives?"]);
    browser.play("B2");
    let prompt = browser.prompt();
    assert_eq!(prompt.headline, "It depends on who plays first");
    assert_eq!(prompt.text, "White first: it lives, with B1.\nBlack first: it dies, with B1.");
    browser.press(&["Black first"]);
    assert!(browser.board().ghosts[Color::Black].contains(point("B1")));
}

#[test]
fn a_position_is_played_on_its_own_terms_but_not_with_stones_that_lack_liberties() {
    let mut browser = Browser::at("#/editor");
    browser.play("A2 B1");
    browser.press(&["White"]);
    browser.play("A1");
    assert_eq!(browser.board().highlighted, point("A1").into());
    assert_eq!(browser.control("Analyse").unwrap().input, None);
    browser.press(&["Undo", "White to play", "Board and rules", "Japanese rules"]);
    browser.fill("Komi", "-3");
    browser.press(&["Close", "Play from here", "Easy"]);
    assert_eq!(browser.board().playable.map(|(color, _)| color), Some(Color::White));
    let saved = browser.saved_sgf();
    assert!(saved.contains("RU[Japanese]KM[-3]") && saved.contains("AB[ah][bi]"), "{saved}");
}

#[test]
fn the_editor_keeps_the_prisoners_points_in_the_komi() {
    let mut browser = Browser::at("");
    browser.paste("(;SZ[9]KM[6.5]RU[Japanese];B[ba];W[aa];B[ab])");
    browser.input(Input::Step(Direction::Last));
    browser.press(&["More", "Edit this position", "Analyse"]);
    assert!(browser.saved_sgf().contains("KM[5.5]"));
}

#[test]
fn a_tried_move_is_a_variation_also_where_a_file_ends_in_an_empty_node() {
    let mut browser = Browser::at("");
    browser.paste("(;SZ[9];B[ee];W[cc];)");
    browser.input(Input::Step(Direction::Forward));
    browser.input(Input::Step(Direction::Forward));
    browser.play("A1");
    let saved = sgf::read(&browser.saved_sgf()).unwrap().games.remove(0);
    assert_eq!(saved.replay(saved.end()).game.turns().len(), 2);
}
