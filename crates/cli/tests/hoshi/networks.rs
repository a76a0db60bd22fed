//! `--network`, in each command that takes it.

use crate::program::{HOSHI, Program, hoshi, sample_network, text};

#[test]
fn a_bad_file_is_named_with_its_fault() {
    let cut = sample_network(8);
    std::fs::write(&cut, &std::fs::read(&cut).unwrap()[..50_000]).unwrap();
    for command in [&["gtp"][..], &["bench"], &["match", "a", "b"]] {
        for (file, fault) in [(cut.to_str().unwrap(), "truncated"), ("no-such.bin", "No such file")]
        {
            let output = hoshi(&[command, &["--network", file]].concat());
            let error = text(&output.stderr);
            assert!(error.contains(file) && error.contains(fault), "{error}");
            assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        }
    }
}

#[test]
fn a_seeded_game_repeats_and_only_hard_uses_the_network() {
    let network = sample_network(11);
    let flag = ["--network", network.to_str().unwrap()];
    let game = |level: &str, flag: &[&str]| {
        let mut hoshi = Program::gtp(&[&["--level", level], flag].concat());
        hoshi.ask(&format!("boardsize 9;{}showboard", "genmove b;genmove w;".repeat(4)))
    };
    assert_eq!(game("hard", &flag), game("hard", &flag));
    assert_ne!(game("hard", &flag), game("hard", &[]));
    assert_eq!(game("medium", &flag), game("medium", &[]));
}

#[test]
fn raw_output_comes_for_one_symmetry_or_all() {
    let network = sample_network(9);
    let mut hoshi = Program::gtp(&["--network", network.to_str().unwrap()]);
    let all = hoshi.ask("boardsize 5;play b B2;kata-raw-nn all");
    assert_eq!((all.matches("symmetry").count(), all.matches("NAN").count()), (8, 8));
    assert!(hoshi.ask("kata-raw-nn 3").starts_with("symmetry 3\nwhiteWin 0."));
    assert!(hoshi.raw("kata-raw-nn 8").starts_with("? syntax error"));
}

#[test]
fn the_benchmark_and_a_match_take_a_network() {
    let (network, games) = (sample_network(8), tempfile::tempdir().unwrap());
    let flag = ["--network", network.to_str().unwrap()];
    let bench = hoshi(&[&["bench", "--time", "0.02"][..], &flag].concat());
    assert_eq!(text(&bench.stdout).matches("evaluations/s").count(), 3);

    let (player, out) = (format!("'{HOSHI}' gtp --visits 2"), games.path().to_str().unwrap());
    let arguments = ["match", &player, &player, "--size", "5", "--games", "2", "--out", out];
    assert!(text(&hoshi(&[&arguments[..], &flag].concat()).stdout).contains("of 2 games"));
}

/// If you meant to change how the engine plays, show that it is no weaker, and put the new one here.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems' libraries round differently")]
fn the_signature_of_the_search_is_unchanged() {
    let report = text(&hoshi(&["bench", "--time", "0.01"]).stdout);
    assert_eq!(report.lines().last(), Some("signature: cd2ac556"));
}
