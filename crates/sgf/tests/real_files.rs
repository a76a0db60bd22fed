//! Files from servers and programs, in the outside test data beside the checkout.

use std::io::Write;
use std::path::Path;

use rules::Diagram;
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/sgf");

#[test]
fn each_ends_in_its_expected_position_also_after_saving() {
    let Ok(cases) = std::fs::read_to_string(Path::new(FOLDER).join("expected.jsonl")) else {
        let is_required = std::env::var_os("HOSHI_REQUIRE_PEERS").is_some();
        assert!(!is_required, "HOSHI_REQUIRE_PEERS is set, but {FOLDER} has no expected.jsonl");
        // Written past the test runner's capture, so that it always shows.
        return std::io::stderr()
            .write_all(b"skipped: real SGF files (no ../shared/data)\n")
            .unwrap();
    };
    assert!(!cases.is_empty(), "{FOLDER}/expected.jsonl is empty");
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let name = case["file"].as_str().unwrap();
        let rows: Vec<_> =
            case["rows"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let board = rows.join("\n").parse::<Diagram>().unwrap().board;
        let opened = sgf::read(&sgf::encoding::decode(
            &std::fs::read(Path::new(FOLDER).join(name)).unwrap(),
        ))
        .unwrap();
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
