//! The player's own rank, and the game that is even for it.

use app::logbook::{Logbook, RatedGame, Standing, even_game};
use app::screens::ScreenView;
use app::screens::progress::ProgressView;
use app::storage::database::Key;
use app::storage::format::read_logbook;
use app::{Input, Route};
use fastrand::Rng;
use rules::Size;
use worker::{Level, Rank};

use crate::browser::Browser;

impl Browser {
    pub fn progress(&mut self) -> ProgressView {
        self.input(Input::Go(Route::Progress));
        let ScreenView::Progress(view) = self.view().screen else {
            panic!("not the progress page")
        };
        view
    }

    pub fn logbook(&self) -> Logbook {
        self.database
            .rows
            .get(&Key::logbook())
            .map_or_else(Logbook::default, |row| read_logbook(row).unwrap())
    }

    /// Plays five moves, presses `extras` after the first, and resigns.
    fn lose(&mut self, extras: &[&str]) {
        self.expect_replies("A9 B9 C9 D9 E9 F9");
        self.play("H5");
        self.press(extras);
        self.play("A1 B1 C1 D1 E1");
        self.press(&["Resign", "Resign"]);
    }
}

#[test]
fn three_games_place_a_player_and_play_my_level_follows() {
    let mut browser = Browser::at("?level=12k");
    assert_eq!(browser.progress().rank[0], "No rank yet");
    browser.press(&["Play"]);
    for _ in 0..3 {
        assert!(browser.play_view().offers.iter().all(|offer| !offer.label.contains("rank")));
        browser.lose(&[]);
        browser.press(&["Rematch"]);
    }
    // The fake engine finds that everybody plays like 12 kyu.
    assert!(browser.logbook().games.iter().all(|game| game.played_like == Some(18.0)));
    let page = browser.progress();
    assert_eq!((&page.rank[0][..], page.ranks), ("About 16 kyu", None));
    browser.press(&["Play my level"]);
    assert_eq!(browser.play_view().cards[1].name, "Computer · 16 kyu");
}

#[test]
fn help_and_undo_keep_a_game_out_even_after_a_reload() {
    for extras in [&["Undo"][..], &["Hints and more", "Estimate"]] {
        let mut browser = Browser::at("");
        browser.lose(extras);
        assert_eq!(browser.logbook().games, []);
    }
    let mut browser = Browser::at("");
    browser.play("J5");
    browser.press(&["Undo"]);
    browser.reload_and_wait();
    browser.lose(&[]);
    assert_eq!(browser.logbook().games, []);
}

#[test]
fn the_games_of_two_tabs_and_of_an_export_merge() {
    let mut other = Browser::new(7);
    other.visit("");
    other.lose(&[]);
    other.press(&["Export all"]);
    let mut browser = Browser::at("");
    browser.visit("?level=3d");
    for tab in [0, 1] {
        browser.front = tab;
        browser.lose(&[]);
    }
    browser.paste(&other.download());
    browser.paste(&other.download());
    assert_eq!(browser.logbook().games.len(), 3);
}

#[test]
fn the_rank_finds_a_players_true_strength() {
    let mut rng = Rng::with_seed(1);
    for truth in [2.0f32, 15.0, 31.0] {
        let (mut games, mut steps) = (Vec::new(), 17.0);
        for time in 0..60 {
            let won = rng.f32() < 1.0 / (1.0 + 10f32.powf((steps - truth) * 70.0 / 400.0));
            games.push(RatedGame {
                id: time.to_string(),
                time,
                opposition: steps,
                won,
                played_like: None,
            });
            steps = Standing::history(&games).pop().unwrap().steps;
        }
        assert!((steps - truth).abs() < 3.0, "{steps} for {truth}");
    }
}

#[test]
fn an_even_game_makes_up_the_rest_with_stones_and_komi() {
    let game = |steps, size| {
        let choices = even_game(steps, size);
        (choices.level.unwrap(), choices.handicap, choices.komi())
    };
    let level = |name| Level::of(Rank::parse(name).unwrap());
    assert_eq!(game(18.1, Size::NINE), (level("12k"), 0, 7.5));
    assert_eq!(game(17.6, Size::NINETEEN), (level("12k"), 0, 1.5));
    assert_eq!(game(-3.5, Size::NINETEEN), (level("30k"), 4, 0.5));
    assert_eq!(game(37.0, Size::NINE), (Level::HARD, 0, 7.5));
}

#[test]
fn a_coach_that_is_switched_off_before_the_first_move_is_no_help() {
    let mut browser = Browser::at("");
    browser.press(&["Hints and more", "Coach", "Coach", "Close"]);
    browser.lose(&[]);
    assert_eq!(browser.logbook().games.len(), 1);
}

#[test]
fn an_import_with_a_rank_out_of_range_leaves_the_logbook_whole() {
    let mut browser = Browser::at("");
    browser.lose(&[]);
    browser.press(&["Export all"]);
    let (before, export) = (browser.logbook(), browser.download());
    let stated = format!(r#"opposition\":{:?}"#, before.games[0].opposition);
    let damaged = export.replace(&stated, r#"opposition\":1e39"#).replace(&before.games[0].id, "1");
    assert!(damaged.contains("1e39"));
    browser.paste(&damaged);
    assert_eq!(browser.logbook(), before);
}
