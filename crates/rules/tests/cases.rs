//! Runs the diagrams of `cases.txt`. A new case needs no code.

use rules::{Color, Diagram, Game, IllegalMove, Move, Point, PointSet};

fn run(title: &str, lines: &[&str]) {
    let height = lines[0].split_whitespace().count();
    let diagram: Diagram = lines[..height].join("\n").parse().expect(title);
    let size = diagram.board.size();
    let mut game = Game::from_board(diagram.board.clone());
    let mut dead = PointSet::EMPTY;
    assert!(lines.len() > height, "{title}: no steps");
    for step in &lines[height..] {
        let context = format!("{title}: {step}\n{}", game.board());
        match step.split_whitespace().collect::<Vec<_>>()[..] {
            ["undo"] => assert!(game.undo().is_some(), "{context}"),
            ["rules", name] => game.set_rules(name.parse().unwrap()),
            ["cycle", expected] => {
                assert_eq!(game.is_in_long_cycle(), expected == "yes", "{context}")
            }
            ["territory", black, white] => {
                let tally = game.score(dead).tally;
                let got =
                    Color::BOTH.map(|c| format!("{}+{}", tally[c].territory, tally[c].prisoners));
                assert_eq!(got, [black, white], "{context}");
            }
            ["dead", vertex] => {
                dead |= game.board().chain(Point::parse(vertex, size).unwrap()).stones().collect();
            }
            ["score", black, white] => {
                let tally = game.score(dead).tally;
                let got =
                    Color::BOTH.map(|c| format!("{}+{}", tally[c].stones, tally[c].territory));
                assert_eq!(got, [black, white], "{context}");
            }
            [color, place, ref expected @ ..] => {
                let color = Color::parse(color).expect(&context);
                let play = Move::parse(place, size)
                    .unwrap_or_else(|_| Move::Place(diagram.point(place.parse().unwrap())));
                let got = match game.play(color, play) {
                    Ok(()) if expected.is_empty() => String::new(),
                    Ok(()) => format!("takes {}", game.turns().last().unwrap().captured),
                    Err(IllegalMove::OffBoard) => "is off the board".into(),
                    Err(IllegalMove::Occupied { .. }) => "is occupied".into(),
                    Err(IllegalMove::Suicide { .. }) => "is suicide".into(),
                    Err(IllegalMove::Ko { .. }) => "is ko".into(),
                    Err(IllegalMove::Superko { .. }) => "is superko".into(),
                };
                assert_eq!(got, expected.join(" "), "{context}");
            }
            _ => panic!("unknown step in {context}"),
        }
    }
}

#[test]
fn every_diagram_plays_out_as_written() {
    for case in include_str!("cases.txt").split("\n= ").skip(1) {
        let lines: Vec<&str> = case.lines().filter(|line| !line.is_empty()).collect();
        run(lines[0], &lines[1..]);
    }
}
