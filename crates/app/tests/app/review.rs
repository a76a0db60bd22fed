//! A review on the site, and the coach.

use app::dialog::{Dialog, DialogInput, Field};
use app::screens::study::StudyInput;
use app::{Direction, Input, glossary};
use text::{Language, catalogue};

use crate::browser::Browser;

const GAME: &str =
    "(;SZ[9]KM[7.5]PB[Ann];B[ee];W[cc];B[hc];W[cg];B[gg];W[ec];B[ce];W[eg];B[ge];W[bb])";

fn reviewed() -> Browser {
    let mut browser = Browser::at("");
    browser.paste(GAME);
    browser.press(&["Review the game", "Black: Ann"]);
    browser.wait_for_rest();
    browser
}

/// The turns of the mistakes.
fn mistakes(browser: &Browser) -> Vec<usize> {
    browser.study().graph.mistakes.iter().map(|depth| depth - 1).collect()
}

#[test]
fn a_review_judges_the_chosen_side_and_opens_again_with_no_engine_work() {
    let mut browser = reviewed();
    let study = browser.study();
    assert!(study.story.len() > 2 && !mistakes(&browser).is_empty());
    assert!(mistakes(&browser).iter().all(|turn| turn % 2 == 0));

    let (address, saved) = (browser.fragment().to_owned(), browser.saved_sgf());
    browser.visit(&address);
    let mut friend = Browser::at("");
    friend.paste(&saved);
    for mut browser in [browser, friend] {
        browser.press(&["Summary"]);
        assert_eq!((&browser.study().story, &browser.study().graph), (&study.story, &study.graph));
        assert_eq!(browser.questions(), 0);
    }
}

#[test]
fn an_interrupted_review_goes_on_where_it_was() {
    let mut browser = Browser::at("");
    browser.paste(GAME);
    browser.press(&["Review the game"]);
    browser.touch(0.0, Input::Choose(Box::new(Input::Study(StudyInput::ReviewAs(None)))));
    while browser.study().graph.leads.len() < 4 {
        browser.wait(1);
    }
    let known = browser.study().graph.leads;
    browser.reload();
    while !matches!(
        browser.view_of(0).map(|view| view.screen),
        Some(app::screens::ScreenView::Study(..))
    ) {
        browser.wait(1);
    }
    assert!(browser.study().graph.leads == known && browser.study().progress.is_some());
}

#[test]
fn the_player_tries_before_the_answer_and_then_sees_both_lines() {
    let mut browser = reviewed();
    let turn = mistakes(&browser)[0];
    browser.input(Input::Study(StudyInput::GoTo(turn + 1)));
    let graded = browser.study().status;
    browser.press(&["Explain this mistake"]);
    let headline = browser.prompt().headline;
    assert!(graded.contains(&headline[headline.find("lost about").unwrap()..]), "{graded}");
    assert!(browser.board().candidates.is_empty() && browser.board().mistake.is_some());

    browser.press(&["Show answer"]);
    let better = browser.board().candidates[0].point;
    browser.press(&["Show me"]);
    assert!(browser.prompt().headline.starts_with("What can follow"));
    browser.wait_for_rest();
    assert!(browser.prompt().headline.starts_with("The better line"));
    assert!(browser.board().labels.contains(&(better, "1".into())));
}

#[test]
fn a_variation_has_no_grades_until_it_is_reviewed() {
    let mut browser = reviewed();
    browser.input(Input::Step(Direction::Forward));
    browser.play("A1 J9");
    assert!(browser.study().status.is_empty() && browser.control("Summary").is_none());
    browser.press(&["Review this line"]);
    assert!(
        browser.control("Review this line").is_none() && browser.study().graph.leads.len() == 4
    );
    browser.press(&["Close", "Main line"]);
    assert_eq!(browser.study().graph.leads.len(), 11);

    browser.input(Input::Step(Direction::Forward));
    browser.play("B1");
    browser.press(&["Edit and variations", "Move this variation up"]);
    assert_eq!(browser.study().graph.leads.len(), 3);
}

#[test]
fn moves_from_before_the_player_took_over_are_not_their_mistakes() {
    let mut browser = Browser::at("");
    browser.paste(GAME);
    browser.input(Input::Step(Direction::Last));
    browser.press(&["Play from here", "Easy"]);
    browser.expect_replies("J1 J2 J3 J4");
    browser.play("A1 A2 A3 A4");
    browser.press(&["Resign", "Resign", "Review"]);
    browser.wait_for_rest();
    assert!(mistakes(&browser).iter().min() >= Some(&10), "{:?}", mistakes(&browser));
}

#[test]
fn the_coach_waits_through_menus_and_stays_on_for_the_next_game() {
    let mut browser = Browser::at("");
    browser.press(&["Hints and more", "Coach", "Close", "New game", "Start game"]);
    while browser.control("Keep it").is_none() {
        let (_, legal) = browser.board().playable.unwrap();
        browser.play(&legal.first().unwrap().name(rules::Size::NINE));
    }
    let (moves, warning) = (browser.moves(), browser.prompt());
    assert_eq!(browser.board().candidates.len(), 1);
    browser.press(&[
        "Hints and more",
        "Show atari and liberties",
        "Close",
        "Settings",
        "Close",
        "New game",
        "Cancel",
        "Games",
        "Play",
    ]);
    assert_eq!((browser.moves(), browser.prompt()), (moves, warning));
}

#[test]
fn in_each_language_the_reasons_use_every_term_and_each_has_a_diagram() {
    let mut browser = Browser::at("");
    for language in Language::ALL.into_iter().rev() {
        let path =
            format!("{}/../text/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
        let text = std::fs::read_to_string(path).unwrap();
        let reasons =
            &text[text.find("\nreason-").unwrap()..text.find("\nmistake-repeats").unwrap()];
        catalogue::activate(language, text.clone());
        let terms: Vec<_> =
            glossary::pieces(reasons).into_iter().filter_map(|piece| piece.input).collect();
        assert_eq!(terms.len(), 13, "{language:?}");
        for input in terms {
            assert!(matches!(input, Input::Dialog(DialogInput::Open(Dialog::Term(_)))));
            browser.input(input);
            let fields = browser.view().dialog.unwrap().fields;
            assert!(matches!(&fields[0], Field::Diagram(board) if !board.occupied().is_empty()));
        }
    }
}
