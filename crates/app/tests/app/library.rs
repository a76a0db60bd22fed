//! Many files at once, the search among them, and their encodings.

use app::Input;
use app::screens::ScreenView;
use app::screens::library::Row;
use app::screens::study::StudyView;
use sgf::encoding::Encoding;

use crate::browser::Browser;

fn record(number: usize) -> Vec<u8> {
    let (size, result) = ([9, 13][number % 2], ["B+R", "W+2.5", ""][number % 3]);
    format!("(;SZ[{size}]PB[Ann {number}]PW[Bo]DT[{}-03-04]RE[{result}];B[cc])", 1500 + number)
        .into()
}

fn study(browser: &Browser) -> StudyView {
    let ScreenView::Study(_, study) = browser.view().screen else { panic!("not a record") };
    study
}

#[test]
fn several_files_join_the_library_once_with_progress_and_a_list_of_failures() {
    let mut browser = Browser::at("");
    let zip = (0..250).chain([7]).map(record).collect();
    browser.open_files(&[
        ("club.zip", zip),
        ("notes.txt", vec![b"Hello".into()]),
        ("b.sgf", vec![record(1)]),
    ]);
    browser.wait(15);
    assert_eq!(browser.library().progress.unwrap().0, "Opening files: 100 of 253");
    browser.wait(1000);
    assert_eq!(
        browser.toast(),
        "250 games were imported. 2 were here already. 1 could not be read."
    );
    let library = browser.library();
    assert_eq!((library.progress, &library.failures.unwrap().files[0].0[..]), (None, "notes.txt"));
    assert_eq!(browser.database.entries().count(), 250);
}

#[test]
fn each_filter_narrows_the_search_and_back_returns_to_it() {
    let mut browser = Browser::at("");
    browser.play("E5");
    browser.open_files(&[("club.zip", (0..450).map(record).collect())]);
    browser.wait(1000);
    browser.reload_and_wait();
    let found = |browser: &Browser| browser.library().status.replace(" of 451 games", "");
    browser.fill("Search by player", "bo ANN");
    assert_eq!(found(&browser), "450");
    browser.press(&["13 × 13", "White won"]);
    assert_eq!(found(&browser), "75");
    browser.fill("From", "1507-03-04");
    browser.fill("To", "1513-03-04");
    browser.press(&["Open"]);
    browser.go(-1);
    browser.wait(1000);
    assert_eq!((found(&browser), browser.library().rows.len()), ("2".into(), 2));
    browser.press(&["Show all games", "Easy"]);
    assert!(
        matches!(&browser.library().rows[..], [Row::Game { summary, .. }] if summary.can_resume)
    );
}

#[test]
fn the_player_can_choose_a_files_encoding_by_its_names() {
    for (encoding, name) in
        [("EUC-KR", "흑돌"), ("Shift_JIS", "山"), ("GBK", "小猫"), ("Big5", "黑方")]
    {
        let text = format!("(;SZ[9]PB[{name}];B[cc])");
        let bytes = Encoding::for_label(encoding.as_bytes()).unwrap().encode(&text).0.to_vec();
        let mut browser = Browser::at("");
        for is_first_time in [true, false] {
            browser.open_files(&[("a.sgf", vec![bytes.clone()])]);
            browser.wait(1000);
            if is_first_time {
                browser.press(&[
                    "Text looks wrong?",
                    &format!("⚫\u{a0}{name} ⚪\u{a0}White"),
                    "Confirm",
                ]);
            }
            browser.reload_and_wait();
            assert_eq!(
                (&study(&browser).players[0][..], browser.database.entries().count()),
                (name, 1)
            );
        }
    }
}

#[test]
fn every_game_of_a_large_collection_can_be_reached() {
    let mut browser = Browser::at("");
    browser.input(Input::Paste(String::from_utf8((1..=1234).flat_map(record).collect()).unwrap()));
    browser.press(&["Games 1001 to 1234…", "1234. ⚫\u{a0}Ann 1234 ⚪\u{a0}Bo"]);
    assert_eq!(study(&browser).players[0], "Ann 1234");
}

#[test]
fn a_name_that_runs_right_to_left_is_isolated() {
    let mut browser = Browser::at("");
    browser.paste("(;PB[שרה]PW[Bo])");
    assert_eq!(study(&browser).players, ["\u{2068}שרה\u{2069}", "Bo"]);
}
