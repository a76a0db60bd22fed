//! Files from servers and programs, in the outside test data beside the checkout.

use std::io::Write;

use rules::{Color, Diagram, Move};
use serde_json::Value;
use sgf::{Opened, ROOT};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");

/// Each line of a folder's `expected.jsonl`, with its file.
fn cases(folder: &str) -> Vec<(Value, Opened)> {
    let Ok(lines) = std::fs::read_to_string(format!("{DATA}/{folder}/expected.jsonl")) else {
        let is_required = std::env::var_os("HOSHI_REQUIRE_PEERS").is_some();
        assert!(!is_required, "HOSHI_REQUIRE_PEERS is set, but {DATA} has no {folder}");
        // Written past the test runner's capture, so that it always shows.
        let notice = format!("skipped: real files of {folder} (no ../shared/data)\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return Vec::new();
    };
    assert!(!lines.is_empty());
    let open = |case: Value| {
        let bytes = std::fs::read(format!("{DATA}/{folder}/{}", case["file"].as_str().unwrap()));
        (case, sgf::read(&sgf::encoding::decode(&bytes.unwrap())).unwrap())
    };
    lines.lines().map(|line| open(serde_json::from_str(line).unwrap())).collect()
}

#[test]
fn each_server_record_has_its_expected_values() {
    for (case, opened) in cases("records") {
        let (tree, name) = (&opened.games[0], &case["file"]);
        let (replay, size) = (tree.replay(tree.end()), tree.size());
        let (game, turns) = (&replay.game, replay.game.turns());
        let mut handicap: Vec<_> =
            tree[ROOT].points("AB", size).into_iter().map(|point| point.name(size)).collect();
        handicap.sort();
        let found = serde_json::json!({
            "size": size.lines(),
            "komi": game.komi(),
            "handicap": game.handicap(),
            "handicap_stones": handicap,
            "moves": turns.len(),
            "passes": turns.iter().filter(|turn| turn.play == Move::Pass).count(),
            "first_moves": turns[..3].iter().map(|turn| turn.play.name(size)).collect::<Vec<_>>(),
            "black_stones": game.board().stones()[Color::Black].len(),
            "white_stones": game.board().stones()[Color::White].len(),
            "result": tree.info("RE"),
        });
        for (key, value) in found.as_object().unwrap() {
            assert_eq!(*value, case[key], "{name}: {key}");
        }
        assert_eq!((&opened.fault, replay.forbidden_move), (&None, None), "{name}");
    }
}

#[test]
fn each_ends_in_its_expected_position_also_after_saving() {
    for (case, opened) in cases("sgf") {
        let name = case["file"].as_str().unwrap();
        let rows: Vec<_> =
            case["rows"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let board = rows.join("\n").parse::<Diagram>().unwrap().board;
        let saved = sgf::write(&opened.games);
        let reopened = sgf::read(&saved).unwrap();
        assert_eq!(opened.fault, None, "{name}");
        assert!(sgf::write(&reopened.games) == saved, "{name}");
        for tree in [&opened.games[0], &reopened.games[0]] {
            let game = tree.replay(tree.end()).game;
            assert_eq!(
                (game.board(), game.turns().len() as u64),
                (&board, case["moves"].as_u64().unwrap()),
                "{name}"
            );
        }
    }
}
