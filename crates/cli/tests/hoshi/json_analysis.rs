//! `hoshi analysis`. `clients/` tests it with KaTrain's own code.

use serde_json::{Value, json};

use crate::program::{HOSHI, Program};

fn start() -> Program {
    Program::start(HOSHI, &["analysis", "--visits", "20"]).unwrap()
}

fn query(id: &str, more: Value) -> Value {
    let mut query = json!({
        "id": id, "rules": "japanese", "komi": 40.5, "boardXSize": 9, "boardYSize": 9,
        "moves": [["B", "E5"], ["W", "(2,2)"]],
    });
    more.as_object().unwrap().iter().for_each(|(key, value)| query[key] = value.clone());
    query
}

fn send(engine: &mut Program, requests: &[Value]) {
    engine
        .send(requests.iter().map(|request| format!("{request}\n")).collect::<String>().as_bytes());
}

fn reply(engine: &mut Program) -> Value {
    serde_json::from_str(&engine.line()).unwrap()
}

#[test]
fn each_turn_is_reported_by_its_priority_from_blacks_view() {
    let mut engine = start();
    let more = json!({ "analyzeTurns": [0, 1, 2], "priorities": [1, 0, 2], "includePolicy": true, "includeOwnership": true });
    send(&mut engine, &[query("a", more)]);
    for (turn, player) in [(2, "B"), (0, "B"), (1, "W")] {
        let report = reply(&mut engine);
        let (root, policy) = (&report["rootInfo"], report["policy"].as_array().unwrap());
        assert_eq!((&report["turnNumber"], &root["currentPlayer"]), (&turn.into(), &player.into()));
        assert!(root["scoreLead"].as_f64().unwrap() < -10.0, "{root}");
        assert_eq!((policy.len(), policy.iter().filter(|&p| *p == -1.0).count()), (82, turn));
        assert_eq!(report["ownership"].as_array().unwrap().len(), 81);
        assert_eq!(report["moveInfos"][0]["move"], report["moveInfos"][0]["pv"][0]);
    }
}

#[test]
fn an_endless_search_reports_holds_up_no_other_and_can_be_terminated() {
    let mut engine = start();
    let endless =
        json!({ "maxVisits": 100_000_000, "reportDuringSearchEvery": 0.05, "priority": 9 });
    let narrowed = json!({ "allowMoves": [{ "player": "B", "moves": ["A1"], "untilDepth": 1 }] });
    send(&mut engine, &[query("endless", endless), query("short", narrowed)]);
    assert_eq!(reply(&mut engine)["isDuringSearch"], true);
    let last_of = |engine: &mut Program| {
        std::iter::repeat_with(|| reply(engine)).find(|r| r["isDuringSearch"] == false).unwrap()
    };
    assert_eq!(last_of(&mut engine)["moveInfos"][0]["move"], "A1");
    send(&mut engine, &[json!({ "id": "t", "action": "terminate", "terminateId": "endless" })]);
    let last = last_of(&mut engine);
    assert!(last["id"] == "endless" && last["rootInfo"]["visits"].as_u64().unwrap() > 20);
}

#[test]
fn a_bad_query_names_its_field_and_the_engine_goes_on() {
    let mut engine = start();
    engine.send(b"\n{\xff\n[]\n");
    assert!(reply(&mut engine)["error"].is_string() && reply(&mut engine)["error"].is_string());
    let cases = json!({
        "rules": "house", "komi": 1e9, "boardXSize": 25, "boardYSize": 7, "analyzeTurns": [3],
        "moves": [["B", "E5"], ["W", "E5"]], "initialStones": [["B", "Z9"]], "priorities": [1, 2],
        "maxVisits": -1, "reportDuringSearchEvery": -1, "action": "dance",
    });
    for (field, value) in cases.as_object().unwrap() {
        send(&mut engine, &[query("bad", json!({ field: value }))]);
        assert_eq!(reply(&mut engine)["field"], *field);
    }
    send(&mut engine, &[query("taxed", json!({ "rules": "stone_scoring" }))]);
    assert!(
        reply(&mut engine)["warning"].is_string() && reply(&mut engine)["moveInfos"].is_array()
    );
}
