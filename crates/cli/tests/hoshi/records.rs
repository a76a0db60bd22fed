//! SGF through GTP and through `hoshi review`.

use std::fs;

use engine::Rank;
use serde_json::Value;

use crate::program::{Program, hoshi, skip, text};

/// White's two stones are in atari, with a way out at F5. White plays elsewhere.
const BLUNDER: &str =
    "(;SZ[9]KM[7.5]AB[ce][dd][ed][df][ef][cc]AW[de][ee][gc][gg][fg][fc][he]\n;W[ai];B[fe];W[dh])";

#[test]
fn loadsgf_stops_before_a_move_and_a_bad_file_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (good, bad) = (folder.path().join("my game.sgf"), folder.path().join("hex.sgf"));
    fs::write(&good, "(;SZ[9]KM[375]AB[aa];W[bb];B[cc](;W[dd])(;W[ee]))").unwrap();
    fs::write(&bad, "(;GM[11])").unwrap();
    let mut engine = Program::gtp(&[]);
    assert_eq!(engine.ask(&format!("loadsgf {}", good.display())), "black");
    assert_eq!(engine.ask("list_stones white"), "B8 D6");
    assert_eq!(engine.ask(&format!("loadsgf {} 3", good.display())), "white");
    assert!(
        engine
            .raw(&format!("loadsgf {}", bad.display()))
            .contains("cannot load file: line 1: this is a record of Hex")
    );
    assert!(engine.raw("loadsgf /dev/zero").contains("larger than 50 MB"));
    let printed = engine.ask("printsgf");
    assert!(printed.contains("KM[7.5]AB[aa]") && printed.ends_with(";W[bb];B[cc])"), "{printed}");
}

#[test]
fn gnu_go_reads_back_what_printsgf_writes() {
    let Some(mut gnugo) = Program::start("gnugo", &["--mode", "gtp"]) else {
        return skip("reading our SGF back (no gnugo on PATH)");
    };
    let (file, mut engine) =
        (tempfile::NamedTempFile::new().unwrap(), Program::gtp(&["--level", "easy"]));
    let moves = "genmove w;genmove b;".repeat(25);
    engine.ask(&format!(
        "boardsize 9;fixed_handicap 3;{moves}play w pass;printsgf {}",
        file.path().display()
    ));
    assert_eq!(gnugo.ask(&format!("loadsgf {}", file.path().display())), "black");
    for question in ["list_stones black", "list_stones white"] {
        assert_eq!(gnugo.ask(question), engine.ask(question));
    }
}

#[test]
fn a_review_explains_a_blunder_keeps_its_input_and_outlives_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("game.sgf"), BLUNDER).unwrap();
    fs::write(path("game.reviewed.sgf"), "precious").unwrap();
    fs::write(path("bad.sgf"), "hello").unwrap();
    let output = hoshi(&["review", &path("bad.sgf"), &path("game.sgf"), "--json"]);
    assert!(
        !output.status.success()
            && text(&output.stderr).contains("bad.sgf: the file holds no SGF game")
    );

    let review: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&review["mistakes"][0]["move"], &review["mistakes"][0]["played"]),
        (&1.into(), &"A1".into())
    );
    assert_eq!(review["black_leads"].as_array().unwrap().len(), 4);
    assert_eq!(review["grades"][0]["points_lost"], review["mistakes"][0]["points_lost"]);
    assert!(review["mistakes"][0]["reason"].is_string() && review["summary"][0].is_string());
    let read = |name| fs::read_to_string(path(name)).unwrap();
    assert_eq!((&read("game.sgf")[..], &read("game.reviewed.sgf")[..]), (BLUNDER, "precious"));
    let annotated = read("game.reviewed-2.sgf");
    assert!(
        annotated.contains("BM[1]C[Move 1: White lost about")
            && annotated.contains("HSR[1,7.5,chinese,3,BW,")
            && annotated.matches("(;W[").count() >= 2,
        "{annotated}"
    );
}

#[test]
fn a_gzipped_file_is_read_in_the_encoding_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.gz");
    // These bytes are a name in GBK, and valid UTF-8 too.
    fs::write(&path, net::sample::gzip(b"(;SZ[5]PB[\xd0\xa1\xc3\xa8];B[cc])")).unwrap();
    assert!(
        hoshi(&["review", "--encoding", "gbk", "--visits", "2", path.to_str().unwrap()])
            .status
            .success()
    );
    assert!(fs::read_to_string(path.with_extension("reviewed.sgf")).unwrap().contains("PB[小猫]"));
    assert!(text(&hoshi(&["gtp", "--encoding", "runes"]).stderr).contains("expected an encoding"));
}

#[test]
fn rank_gives_each_side_a_range_and_outlives_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let game = "(;SZ[9]BR[9d];B[ee];W[cc];B[gc];W[cg];B[gg];W[ec];B[ce];W[eg];B[ge];W[bb])";
    fs::write(path("games.sgf"), format!("{game}{}(;SZ[9];B[ee])", game.replace("9d", "30k")))
        .unwrap();
    let output = hoshi(&["rank", &path("missing.sgf"), &path("games.sgf"), "--json"]);
    assert!(!output.status.success() && text(&output.stderr).contains("missing.sgf"));

    let lines: Vec<Value> =
        text(&output.stdout).lines().map(|line| line.parse().unwrap()).collect();
    let steps = |rank: &Value| Rank::parse(rank.as_str().unwrap()).unwrap();
    let (rank, range) = (&lines[0]["white_rank"], &lines[0]["white_range"]);
    assert!([&range[0], rank, &range[1]].map(steps).is_sorted() && range[0] != range[1]);
    assert_eq!(
        (&lines[0]["file"], &lines[0]["black_rank"]),
        (&path("games.sgf").into(), &lines[1]["black_rank"])
    );
    assert!(lines[2]["black_rank"].is_null());
    assert!(text(&hoshi(&["rank", &path("games.sgf")]).stdout).contains("game 1: Black about"));
}
