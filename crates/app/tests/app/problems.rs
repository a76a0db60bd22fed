//! Problems, and the questions that a count raises. `fixtures/problems.sgf` stands for the shipped ones.

use app::screens::ScreenView;
use app::screens::problems::ProblemView;
use app::storage::database::Handle;
use app::storage::database::Key;
use app::storage::format::{read_progress, write_progress};
use app::{Direction, Input, PickedFile, Route};
use rules::{Color, PointSet};

use crate::browser::Browser;
use crate::player::point;

/// White's three points in a row, whose middle is B9.
const STONES: &str = "SZ[9]AW[da][ab][bb][cb][db]AB[ea][eb][ac][bc][cc][dc][ec]";

impl Browser {
    fn problem(&self) -> ProblemView {
        let ScreenView::Problem(_, view) = self.view().screen else { panic!("not a problem") };
        view
    }

    fn open_problems(&mut self, sgf: &str) {
        let file =
            PickedFile { handle: Handle(self.disk.len()), name: "problems.sgf".into(), bytes: 1 };
        self.disk.push(vec![sgf.into()]);
        self.input(Input::OpenProblems(file));
    }

    fn says(&self, headline: &str) {
        assert_eq!(self.prompt().headline, headline, "{:?}", self.prompt());
    }
}

#[test]
fn a_right_first_try_raises_the_rating_and_leads_to_a_new_problem() {
    let mut browser = Browser::at("#/how-to-play");
    browser.press(&["Solve problems"]);
    assert_eq!(browser.fragment(), "#/problems/all/three");
    browser.says("Black to play and kill");
    browser.play("B9");
    browser.says("Solved!");
    assert_eq!(browser.problem().standing, "Your rating: 508 (+108)");
    browser.press(&["Next"]);
    assert_eq!(browser.fragment(), "#/problems/all/ladder");
    browser.reload_and_wait();
    assert_eq!(browser.problem().standing, "Your rating: 508");
}

#[test]
fn any_wrong_move_is_refuted_and_only_the_first_try_is_rated() {
    let mut browser = Browser::at("#/problems/kill/three");
    // The file has the first of them, and the solver finds the others.
    for wrong in ["A9", "C9", "H2"] {
        browser.play(wrong);
        browser.says("That doesn’t work");
        assert_eq!(
            browser.prompt().text,
            "White answers at B9. Now the group cannot be killed outright."
        );
        browser.press(&["Try again"]);
    }
    browser.play("B9");
    let view = browser.problem();
    assert_eq!((&view.standing[..], view.place.contains('✓')), ("Your rating: 208 (-192)", true));
}

#[test]
fn a_hint_narrows_the_choice_and_the_other_side_can_be_tried() {
    let mut browser = Browser::at("#/problems/all/three");
    browser.press(&["Hint"]);
    assert_eq!(browser.prompt().text, "The move is one of these: A9, B9, C9.");
    browser.press(&["Hint"]);
    assert_eq!(browser.prompt().text, "The move is B9.");
    assert_eq!(browser.problem().standing, "Your rating: 400");
    browser.press(&["Solution"]);
    browser.input(Input::Step(Direction::Back));
    assert_eq!(browser.board().color_at(point("B9")), None);
    browser.press(&["Try White’s moves"]);
    browser.play("A9");
    browser.says("The stones are captured");
    browser.press(&["Undo"]);
    assert_eq!(browser.board().playable.unwrap().0, Color::White);
}

#[test]
fn a_players_file_is_judged_by_its_marks_or_else_by_the_solver() {
    let mut browser = Browser::at("");
    browser.open_problems(&format!(
        "(;{STONES}C[<b>Kill</b>];B[ba];W[aa];B[ca]C[Correct])(;{STONES}PL[W])(;SZ[9]AB[cc](;B[dd]C[RIGHT]))(;SZ[9]AB[cc])"
    ));
    assert!(browser.prompt().text.ends_with("<b>Kill</b>"));
    browser.play("B9");
    browser.says("Good. Go on");
    browser.play("C9");
    browser.says("Solved!");
    browser.press(&["Next"]);
    browser.reload_and_wait();
    browser.says("White to play and live");
    browser.play("A9");
    browser.says("That doesn’t work");
    browser.press(&["Skip"]);
    browser.play("A1");
    assert!(browser.prompt().text.starts_with("The file does not count this move as right."));
    browser.press(&["Skip"]);
    browser.says("Hoshi finds no problem here");
}

#[test]
fn progress_merges_between_tabs_and_travels_in_an_export() {
    let mut browser = Browser::at("#/problems/all/three");
    browser.visit("#/problems/all/ladder");
    browser.play("D3");
    browser.front = 0;
    browser.play("B9");
    browser.press(&["Export all"]);
    let mut other = Browser::at("");
    other.paste(&browser.download());
    assert_eq!(read_progress(&other.database.rows[&Key::problems()]).unwrap().solved(), 2);
}

#[test]
fn stored_progress_opens_whole() {
    let row = include_str!("../fixtures/v2/problems.json").trim().into();
    let progress = read_progress(&row).unwrap();
    assert_eq!((progress.tried(), progress.solved(), progress.rating()), (3, 2, 506));
    assert_eq!(write_progress(&progress), row);
}

#[test]
fn the_problems_arrive_once_the_connection_is_back() {
    let mut browser = Browser::new(1);
    browser.is_online = false;
    browser.visit("#/problems/all/no-such-id");
    assert!(
        matches!(browser.view().screen, ScreenView::Loading(Some(why)) if why.contains("connection"))
    );
    browser.is_online = true;
    browser.wait(3000);
    assert_eq!(browser.toast(), "That problem was not found, so here is another.");
    browser.says("Black to play and kill");
}

fn counted(dead: &str, unsettled: &str) -> Browser {
    let mut browser = Browser::at("?level=none");
    let points = |names: &str| names.split_whitespace().map(point).collect::<PointSet>();
    (browser.engine.dead, browser.engine.unsettled) = (points(dead), points(unsettled));
    browser.play("C9 A9 C8 pass B7 pass A7 pass pass");
    browser
}

#[test]
fn why_plays_the_capture_out_and_lets_the_player_try_to_save_the_group() {
    let mut browser = counted("A9", "");
    browser.press(&["Why?"]);
    browser.wait(10_000);
    browser.says("These stones are dead");
    assert_eq!(browser.board().color_at(point("A9")), None);
    browser.press(&["Try to save them"]);
    browser.play("B8");
    assert!(browser.prompt().text.starts_with("Black answers at"), "{:?}", browser.prompt());
    browser.press(&["Back to the count"]);
    assert_eq!(browser.moves(), "C9 A9 C8 pass B7 pass A7 pass pass");
    browser.press(&["Undo"]);
    browser.input(Input::Go(Route::parse("#/problems/why/A9")));
    assert_eq!(browser.fragment(), "#/");
}

#[test]
fn an_unsettled_group_is_marked_and_play_it_out_is_offered_first() {
    let mut browser = counted("", "A9");
    browser.reload_and_wait();
    browser.says("Some stones are not settled");
    assert_eq!(browser.board().labels, [(point("A9"), "?".into())]);
    assert!(browser.control("Play it out").unwrap().is_main);
    browser.press(&["Play it out"]);
    assert_eq!(browser.board().marks.triangles, point("A9").into());
}
