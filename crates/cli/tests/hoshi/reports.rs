//! The reported faults in the outside test data beside the checkout.

use serde_json::Value;

use crate::program::{Program, skip};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/reports");

/// The cases without a question are about the page, and are in `crates/app`.
#[test]
fn each_question_gets_its_expected_answer() {
    let Ok(lines) = std::fs::read_to_string(format!("{FOLDER}/expected.jsonl")) else {
        return skip("the reported faults (no ../shared/data)");
    };
    let mut checked = 0;
    for case in lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = case["file"].as_str().unwrap();
        let path = format!("{FOLDER}/{file}");
        let start = match file.ends_with(".gtp") {
            true => std::fs::read_to_string(&path).unwrap().trim().replace('\n', ";"),
            false => format!("loadsgf {path}"),
        };
        let questions = case["ask"].as_array().unwrap().iter().flat_map(Value::as_str);
        let questions = questions.collect::<Vec<_>>().join(";").replace(file, &path);
        if questions.is_empty() {
            continue;
        }
        let reply = Program::gtp(&[]).ask(&format!("{start};{questions}"));
        let mut words: Vec<_> = reply.split_whitespace().collect();
        words.sort_unstable();
        match &case["expect"] {
            Value::Array(points) => assert_eq!(*points, words, "{file}"),
            Value::String(result) => assert_eq!(*result, reply, "{file}"),
            other => {
                assert!(!other["none_of"].as_array().unwrap().contains(&reply.into()), "{file}")
            }
        }
        checked += 1;
    }
    assert!(checked >= 24);
}
