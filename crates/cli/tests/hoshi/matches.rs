#![cfg(unix)]

use std::fs;

use crate::program::{HOSHI, hoshi, text};

/// Plays two 5 x 5 games against `opponent`. Returns whether the match succeeded, all that it
/// printed, and its SGF files.
fn play(opponent: &str, more: &[&str]) -> (bool, String, Vec<String>) {
    play_games(opponent, &[&["--games", "2"], more].concat())
}

fn play_games(opponent: &str, more: &[&str]) -> (bool, String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let own = format!("'{HOSHI}' gtp --visits 50 --seed 1");
    let opponent =
        opponent.replace("$FOLDER", folder.path().to_str().unwrap()).replace("$OWN", &own);
    let games = folder.path().join("games");
    let arguments = ["match", &own, &opponent, "--out", games.to_str().unwrap()];
    let size: &[&str] = if more.contains(&"--size") { &[] } else { &["--size", "5"] };
    let output = hoshi(&[&arguments, size, more].concat());
    let files =
        (1..).map_while(|n| fs::read_to_string(games.join(format!("game-{n:04}.sgf"))).ok());
    (output.status.success(), text(&output.stdout) + &text(&output.stderr), files.collect())
}

/// An engine that accepts everything, and does `genmove` by running `action`.
fn scripted(action: &str) -> String {
    format!(
        r#"sh -c 'while read c r; do if [ $c = genmove ]; then {action}; else printf "=\n\n"; fi; done'"#
    )
}

#[test]
fn a_pair_of_games_shares_its_opening_and_swaps_colours() {
    let (ok, report, games) = play("$OWN --level easy", &[]);
    assert!(
        ok && report.contains("of 2 games") && report.contains("Elo") && report.contains("95%"),
        "{report}"
    );
    let easy_plays = |game: &str, side| {
        game.split(side).nth(1).unwrap().split(']').next().unwrap().contains("easy")
    };
    assert!(easy_plays(&games[0], "PW[") && easy_plays(&games[1], "PB["));
    let first_move = |game: &str| game.lines().nth(1).unwrap()[..6].to_owned();
    assert_eq!(first_move(&games[0]), first_move(&games[1]));
}

#[test]
fn an_illegal_move_loses_the_game() {
    let (ok, report, games) = play(&scripted(r#"printf "= Z99\n\n""#), &[]);
    assert!(
        ok && report.contains("A won 2 of 2") && report.contains("not a legal move"),
        "{report}"
    );
    assert!(games[0].contains("RE[B+F]") && games[1].contains("RE[W+F]"));
}

#[test]
fn a_game_with_a_crash_or_a_hang_is_replaced() {
    for (failure, words) in [("exit 1", "crashed"), ("read never", "no reply in time")] {
        let once =
            format!(r#"if mkdir $FOLDER/once; then {failure}; else printf "= resign\n\n"; fi"#);
        let (ok, report, games) = play(&scripted(&once), &["--timeout", "3"]);
        assert!(
            ok && report.contains("A won 2 of 2")
                && report.contains("1 void")
                && report.contains(words),
            "{report}"
        );
        assert!(games.len() == 3 && games[0].contains("RE[Void]"));
    }
}

#[test]
fn an_engine_that_never_works_ends_the_match_with_the_reason() {
    for (opponent, words) in [("false", "void 3 times"), ("no-such-engine", "cannot start")] {
        let (ok, report, _) = play(opponent, &[]);
        assert!(!ok && report.contains(words), "{report}");
    }
}

#[test]
fn the_judge_decides_which_stones_are_lifted() {
    let every_point: String =
        "ABCDE".chars().flat_map(|c| (1..=5).map(move |n| format!(" {c}{n}"))).collect();
    let judge = format!(r#"sh -c 'while read c; do printf "={every_point}\n\n"; done'"#);
    let (ok, report, games) = play("$OWN --level easy", &["--judge", &judge, "--komi", "0.5"]);
    assert!(ok, "{report}");
    assert!(games.iter().any(|game| game.contains("RE[W+0.5]")), "{games:?}");
}

#[test]
fn a_sequential_test_stops_when_the_result_is_clear() {
    let resigns = scripted(r#"printf "= resign\n\n""#);
    let (ok, report, games) = play_games(&resigns, &["--sprt=0,400"]);
    assert!(ok && report.contains("SPRT:      passed (+400 Elo against +0"), "{report}");
    assert!(report.contains("A's Elo is above +0"), "{report}");
    assert_eq!(games.len(), 5);
    let (ok, report, _) = play(&resigns, &["--sprt"]);
    assert!(ok && report.contains("undecided (+30 Elo"), "{report}");
    assert!(play(&resigns, &["--sprt=30,0"]).1.contains("the lower first"));
}

#[test]
fn an_engine_that_overruns_its_clock_loses() {
    let (ok, report, games) = play(&scripted(r#"sleep 2; printf "= pass\n\n""#), &["--clock", "1"]);
    assert!(ok && report.contains("ran out of time"), "{report}");
    assert!(games.iter().all(|game| game.contains("+T]")));
}

#[test]
fn the_second_engine_takes_the_handicap_in_every_game() {
    let resigns = scripted(r#"printf "= resign\n\n""#);
    let (ok, report, games) = play(&resigns, &["--size", "9", "--handicap", "4"]);
    assert!(ok && games.len() == 2, "{report}");
    assert!(games.iter().all(|game| game.contains("HA[4]") && game.contains("RE[W+R]")));
    assert!(play(&resigns, &["--handicap", "4"]).1.contains("no handicap of 4"));
}
