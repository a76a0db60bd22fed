//! A record's screen: its tree, its edits, and random use of all that it offers.

use app::board::Pointer;
use app::screens::study::StudyInput;
use app::{Direction, Effect, Input};
use fastrand::Rng;
use rules::{Point, Size};

use crate::browser::Browser;
use crate::player::{controls, point};

const RECORD: &str =
    "(;SZ[5]KM[6]AB[aa];W[cc](;B[bb]TR[cc];B[dd];AE[aa];W[])(;B[bc]LB[aa:x]))(;SZ[4];B[aa];W[aa])";

#[test]
fn any_steps_leave_a_record_that_can_be_shown_saved_and_reloaded() {
    let (mut browser, mut rng, mut puzzles) = (Browser::at(""), Rng::with_seed(2), 0);
    browser.paste(RECORD);
    for _ in 0..2000 {
        let stays = |input: &Input| !matches!(input, Input::Choose(chosen) if matches!(**chosen, Input::Go(_) | Input::PlayFromHere(_)));
        let offered: Vec<_> = controls(&browser.view())
            .into_iter()
            .filter_map(|button| button.input)
            .filter(|input| stays(input) && !matches!(input, Input::Go(_)))
            .collect();
        let input = match rng.u8(..10) {
            0 => Input::Step(
                rng.choice([Direction::Back, Direction::Last, Direction::Down]).unwrap(),
            ),
            1..4 => Input::Tap(
                Point::new(rng.u8(..4), rng.u8(..4), Size::NINE).unwrap(),
                Pointer::Mouse,
            ),
            5 if rng.u8(..4) == 0 => Input::Study(StudyInput::ShowMistake(rng.usize(..4))),
            4 if rng.u8(..8) == 0 => Input::Study(StudyInput::ChooseGame(rng.usize(..3))),
            _ => rng.choice(offered).unwrap_or(Input::Step(Direction::Back)),
        };
        puzzles += usize::from(input == Input::Study(StudyInput::ShowAnswer));
        browser.input(input);
    }
    assert!(puzzles > 0);
    browser.wait_for_rest();
    let [before, after] = [(); 2].map(|()| {
        browser.reload_and_wait();
        browser.press(&["Save and share", "Save SGF"]);
        browser.download()
    });
    assert_eq!((sgf::read(&before).unwrap().fault, before), (None, after));
}

const GAME: &str = "(;SZ[9]KM[7.5]PB[Ann];B[ee];W[cc])";

fn opened(record: &str) -> Browser {
    let mut browser = Browser::at("");
    browser.paste(record);
    browser
}

#[test]
fn a_move_after_the_last_is_a_variation_here_and_in_the_saved_file() {
    let mut browser = opened(GAME);
    browser.input(Input::Step(Direction::Last));
    browser.play("A1 B2");
    let saved = browser.saved_sgf();
    assert!(saved.ends_with(";B[ee];W[cc](;)(;B[ai];W[bh]))"), "{saved}");

    browser.paste(&saved);
    browser.input(Input::Step(Direction::Last));
    assert_eq!(browser.prompt().headline, "Move 2: White, C7");
    assert_eq!(browser.board().variations, [(point("A1"), 'A')]);
    assert_eq!(browser.saved_sgf(), saved);
}

#[test]
fn variations_are_promoted_and_deleted_and_each_edit_is_undone_and_redone() {
    let mut browser = opened(GAME);
    browser.press(&["Edit and variations"]);
    let mut states = vec![browser.saved_sgf()];
    type Edit = fn(&mut Browser);
    let edits: [(Edit, &str); 5] = [
        (|browser| browser.play("A1"), "(;B[ee];W[cc])(;B[ai]))"),
        (|browser| browser.play("B2"), "(;B[ee];W[cc])(;B[ai];W[bh]))"),
        (|browser| browser.press(&["Move this variation up"]), "(;B[ai];W[bh])(;B[ee];W[cc]))"),
        (|browser| browser.press(&["Delete from this move"]), "(;B[ai])(;B[ee];W[cc]))"),
        (|browser| browser.press(&["Delete from this move"]), "PB[Ann];B[ee];W[cc])"),
    ];
    for (edit, wanted) in edits {
        edit(&mut browser);
        states.push(browser.saved_sgf());
        assert!(states.last().unwrap().ends_with(wanted), "{states:?}");
    }
    let back = states.iter().rev().skip(1).map(|state| ("Undo", state));
    for (button, state) in back.chain(states.iter().skip(1).map(|state| ("Redo", state))) {
        browser.press(&[button]);
        assert_eq!(browser.saved_sgf(), *state);
    }
    browser.reload_and_wait();
    assert_eq!(browser.saved_sgf(), states[5]);
    browser.play("A1");
    assert_eq!(browser.saved_sgf(), states[1]);
    browser.press(&["Undo"]);
    browser.input(Input::Step(Direction::Forward));
    browser.press(&["Delete from this move"]);
    assert!(browser.toast().contains("Only variations") && browser.saved_sgf().contains("B[ee]"));
}

#[test]
fn comments_marks_and_details_stay_text_and_merge_between_tabs() {
    let mut browser = opened(GAME);
    let address = browser.fragment().to_owned();
    browser.visit(&address);
    browser.press(&["More", "Game details"]);
    browser.fill("White’s name", "Bo ] \\");
    browser.fill("Komi", "6.4");
    browser.press(&["Close"]);

    browser.front = 0;
    browser.input(Input::Step(Direction::Forward));
    browser.press(&["Edit and variations", "Comment"]);
    ["a", "a];B[aa"].into_iter().for_each(|text| browser.fill("Move 1: Black, E5", text));
    browser.press(&["Close", "Triangle"]);
    browser.play("E5 A1");
    browser.press(&["Letter"]);
    browser.play("A1 B1 C1 B1");
    let saved = browser.saved_sgf();
    let wanted = r"PW[Bo \] \\]KM[6.5];B[ee]C[a\];B[aa]TR[ee]LB[ai:A][ci:C];W[cc])";
    assert!(saved.ends_with(wanted), "{saved}");

    browser.front = 1;
    assert_eq!(browser.saved_sgf(), saved);
    browser.press(&["Games"]);
    assert!(format!("{:?}", browser.library().rows).contains("Bo ]"));
}

#[test]
fn a_variation_takes_no_letter_that_the_file_uses() {
    let browser = opened("(;SZ[9]LB[aa:a][bb:C](;B[ee])(;B[cc])(;B[aa]))");
    assert_eq!(browser.board().variations, [(point("E5"), 'B'), (point("C7"), 'D')]);
}

#[test]
fn the_tree_gives_each_node_a_cell_that_leads_to_it() {
    let mut browser = opened("(;SZ[9](;B[aa](;W[bb];B[cc])(;W[dd];B[ee]))(;B[ff];W[gg]))");
    let cells: Vec<_> = browser.study().tree.nodes.iter().map(|node| node.cell).collect();
    assert_eq!(cells, [(0, 0), (1, 0), (2, 0), (3, 0), (2, 1), (3, 1), (1, 2), (2, 2)]);
    browser.input(Input::Study(StudyInput::GoToCell(2, 2)));
    assert_eq!(
        (&browser.prompt().headline[..], browser.study().tree.current),
        ("Move 2: White, G3", (2, 2))
    );
}

#[test]
fn a_link_opens_on_the_position_that_was_shown() {
    let mut browser = opened(GAME);
    browser.input(Input::Step(Direction::Forward));
    browser.press(&["Save and share", "Copy link"]);
    let link = browser.tab().effects.iter().find_map(|effect| match effect {
        Effect::CopyLink(link) => Some(link[link.find('#')?..].to_owned() + "."),
        _ => None,
    });
    let friend = Browser::at(&link.unwrap());
    assert_eq!(
        (&friend.prompt().headline[..], friend.study().graph.last),
        ("Move 1: Black, E5", 2)
    );
}
