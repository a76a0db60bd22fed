//! Runs the diagrams of `cases.txt`. A new case needs no code.

use rules::{Color, Diagram, Point};

use super::atari::is_bad_self_atari;
use super::eye::is_eye;
use super::ladder::LadderReader;
use super::nakade::Shape;
use crate::benson::pass_alive_area;

fn holds(diagram: &Diagram, claim: &[&str]) -> bool {
    let board = &diagram.board;
    let color = |name| Color::parse(name).unwrap();
    let point = |name: &str| {
        Point::parse(name, board.size()).unwrap_or_else(|| diagram.point(name.parse().unwrap()))
    };
    let mut reader = LadderReader::default();
    match *claim {
        ["not", ref claim @ ..] => !holds(diagram, claim),
        ["eye", side, at] => is_eye(board, color(side), point(at)),
        ["bad-self-atari", side, at] => is_bad_self_atari(board, color(side), point(at)),
        ["vital", at] => {
            Shape::of_eye(board, point(at)).and_then(|eye| eye.vital_point()) == Some(point(at))
        }
        ["laddered", prey] => reader.cannot_escape(board, point(prey)),
        ["ladder", prey, "by", at] => {
            reader.working_ataris(board, None, point(prey)).contains(point(at))
        }
        ["pass-alive", side, at] => pass_alive_area(board, color(side)).contains(point(at)),
        _ => panic!("unknown claim {claim:?}"),
    }
}

#[test]
fn every_claim_holds_on_its_diagram() {
    for case in include_str!("cases.txt").split("\n= ").skip(1) {
        let lines: Vec<&str> = case.lines().filter(|line| !line.is_empty()).collect();
        let (rows, claims) = lines[1..].split_at(lines[1].split_whitespace().count());
        let diagram: Diagram = rows.join("\n").parse().expect(lines[0]);
        assert!(!claims.is_empty(), "{}: no claims", lines[0]);
        for claim in claims {
            let words: Vec<&str> = claim.split_whitespace().collect();
            assert!(holds(&diagram, &words), "{}: {claim}", lines[0]);
        }
    }
}
