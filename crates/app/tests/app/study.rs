//! A record's screen, under random steps, moves, reviews and puzzles.

use app::board::Pointer;
use app::screens::ScreenView;
use app::screens::study::StudyInput;
use app::{Direction, Input};
use fastrand::Rng;
use rules::{Point, Size};

use crate::browser::Browser;

const RECORD: &str =
    "(;SZ[5]KM[6]AB[aa];W[cc](;B[bb]TR[cc];B[dd];AE[aa];W[])(;B[bc]LB[aa:x]))(;SZ[4];B[aa];W[aa])";

#[test]
fn any_steps_leave_a_record_that_can_be_shown_saved_and_reloaded() {
    let (mut browser, mut rng, mut puzzles) = (Browser::at(""), Rng::with_seed(2), 0);
    browser.paste(RECORD);
    for _ in 0..1500 {
        let ScreenView::Study(_, study) = browser.view().screen else { panic!("not a record") };
        let offered: Vec<_> = study
            .buttons
            .into_iter()
            .chain(study.variations)
            .filter_map(|button| button.input)
            .collect();
        let input = match rng.u8(..10) {
            0 => Input::Step(
                rng.choice([Direction::Back, Direction::Last, Direction::Down]).unwrap(),
            ),
            1..4 => Input::Tap(
                Point::new(rng.u8(..4), rng.u8(..4), Size::NINE).unwrap(),
                Pointer::Mouse,
            ),
            4 if rng.u8(..8) == 0 => Input::Study(StudyInput::ChooseGame(rng.usize(..3))),
            _ => rng.choice(offered).unwrap_or(Input::Step(Direction::Back)),
        };
        puzzles += usize::from(input == Input::Study(StudyInput::TryAgain));
        browser.input(input);
    }
    assert!(puzzles > 0);
    let [before, after] = [(); 2].map(|()| {
        browser.reload_and_wait();
        browser.press(&["Save and share", "Save SGF"]);
        browser.download()
    });
    assert_eq!((sgf::read(&before).unwrap().fault, before), (None, after));
}
