//! Dead stones in real finished games, from the outside test data beside the checkout.

mod common;

use common::engine;
use rules::{Diagram, Game, Point, PointSet};
use serde_json::Value;

const POSITIONS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/dead-stones.jsonl");

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap())
}

fn has_right_status(case: &Value) -> bool {
    let rows: Vec<&str> = strings(&case["rows"]).collect();
    let game = Game::from_board(rows.join("\n").parse::<Diagram>().unwrap().board);
    let size = game.size();
    let points = |key| strings(&case[key]).map(|v| Point::parse(v, size).unwrap()).collect();
    let (dead, either): (PointSet, PointSet) = (points("dead"), points("either"));
    let status = engine(1, 1).status(&game);
    let wrong = (status.dead - either) ^ dead;
    if !wrong.is_empty() {
        let names = |set: PointSet| set.into_iter().map(|p| p.name(size)).collect::<Vec<_>>();
        let (missed, killed) = (names(wrong & dead), names(wrong - dead));
        println!("{} {}: missed {missed:?}, killed {killed:?}", case["id"], case["tags"]);
    }
    wrong.is_empty()
}

#[test]
fn most_real_end_positions_get_the_right_dead_stones() {
    let Ok(lines) = std::fs::read_to_string(POSITIONS) else {
        let is_required = std::env::var_os("HOSHI_REQUIRE_PEERS").is_some();
        assert!(!is_required, "HOSHI_REQUIRE_PEERS is set, but {POSITIONS} cannot be read");
        // Written past the test runner's capture, so that it always shows.
        let notice = b"skipped: dead stones in real games (no ../shared/data)\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    };
    let cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{POSITIONS} is empty");
    let right = cases.iter().filter(|case| has_right_status(case)).count();
    println!("{right} of {} positions have every stone right", cases.len());
    // Seeds differ by a position or two, and another kernel acts as another seed.
    assert!(right * 87 >= cases.len() * 81);
}
