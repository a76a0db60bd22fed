//! Dead stones in real finished games, from the outside test data beside the checkout.

mod common;

use common::engine;
use rules::{Color, Diagram, Game, Move, Point, PointSet, RuleSet, Size};
use serde_json::Value;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");

fn cases(name: &str) -> Option<Vec<Value>> {
    let Ok(lines) = std::fs::read_to_string(format!("{DATA}/{name}")) else {
        let is_required = std::env::var_os("HOSHI_REQUIRE_PEERS").is_some();
        assert!(!is_required, "HOSHI_REQUIRE_PEERS is set, but {name} cannot be read");
        // Written past the test runner's capture, so that it always shows.
        let notice = format!("skipped: dead stones in {name} (no ../shared/data)\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
        return None;
    };
    Some(lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

fn points(list: &Value, size: Size) -> PointSet {
    strings(list).map(|name| Point::parse(name, size).unwrap()).collect()
}

/// Prints the stones that `found` has wrong, and returns them.
fn report_mistakes(case: &Value, size: Size, found: PointSet) -> PointSet {
    let dead = points(&case["dead"], size);
    let wrong = (found - points(&case["either"], size)) ^ dead;
    if !wrong.is_empty() {
        let names = |set: PointSet| set.into_iter().map(|p| p.name(size)).collect::<Vec<_>>();
        let (missed, killed) = (names(wrong & dead), names(wrong - dead));
        println!("{}: missed {missed:?}, killed {killed:?}", case["id"]);
    }
    wrong
}

#[test]
fn real_end_positions_get_the_right_dead_stones() {
    let Some(cases) = cases("dead-stones.jsonl") else { return };
    let is_right = |case: &&Value| {
        let rows: Vec<&str> = strings(&case["rows"]).collect();
        let game = Game::from_board(rows.join("\n").parse::<Diagram>().unwrap().board);
        report_mistakes(case, game.size(), engine(1, 1).status(&game).dead).is_empty()
    };
    let right = cases.iter().filter(is_right).count();
    assert!(right > 0 && right * 87 >= cases.len() * 86, "{right} of {}", cases.len());
}

/// The games of `japanese.jsonl`, each with its result.
fn japanese_games() -> Vec<(Value, Game)> {
    let replay = |case: Value| {
        let size = Size::try_from(case["size"].as_u64().unwrap() as u8).unwrap();
        let mut game = Game::with_handicap(size, points(&case["handicap_stones"], size));
        game.set_rules(RuleSet::Japanese.rules());
        game.set_komi(case["komi"].as_f64().unwrap() as f32);
        for (color, name) in strings(&case["moves"]).map(|turn| turn.split_once(' ').unwrap()) {
            game.play_unchecked(Color::parse(color).unwrap(), Move::parse(name, size).unwrap());
        }
        (case, game)
    };
    cases("japanese.jsonl").unwrap_or_default().into_iter().map(replay).collect()
}

#[test]
fn territory_scoring_gives_every_result_from_the_dead_stones() {
    for (case, game) in japanese_games() {
        let score = game.score(points(&case["dead"], game.size()));
        assert_eq!(score.to_string(), case["result"], "{}", case["id"]);
    }
}

#[test]
fn it_gives_nearly_every_result_from_the_engines_dead_stones() {
    let games = japanese_games();
    let is_right = |(case, game): &&(Value, Game)| {
        let dead = engine(1, 1).status(game).dead;
        report_mistakes(case, game.size(), dead);
        game.score(dead).to_string() == case["result"]
    };
    let right = games.iter().filter(is_right).count();
    assert!(right * 89 >= games.len() * 86, "{right} of {}", games.len());
}
