//! Legal moves in random games, beside GNU Go's.

use crate::program::{Program, skip};

fn compare(positions: usize) {
    let arguments = ["--mode", "gtp", "--chinese-rules", "--positional-superko"];
    let Some(mut gnugo) = Program::start("gnugo", &arguments) else {
        return skip("the comparison with GNU Go (no gnugo on PATH)");
    };
    let mut hoshi = Program::gtp(&[]);
    let mut rng = fastrand::Rng::with_seed(19);
    let mut compared = 0;
    while compared < positions {
        // Repetitions are common on small boards. GNU Go keeps at most 500 moves of history.
        let size = rng.choice([2, 3, 3, 4, 4, 5, 5, 7, 9, 9, 13, 19]).unwrap();
        let mut history = format!("boardsize {size};clear_board");
        let mut step = history.clone();
        for color in ["b", "w"].into_iter().cycle().take((12 * size * size).min(480)) {
            let question = format!("{step};all_legal {color}");
            let legal = hoshi.ask(&question);
            assert_eq!(legal, gnugo.ask(&question), "for {color} after {history}");
            let points: Vec<&str> = legal.split_whitespace().collect();
            let play = rng.choice(points).filter(|_| rng.u8(..25) > 0).unwrap_or("pass");
            step = format!("play {color} {play}");
            history += &format!(";{step}");
            compared += 1;
        }
    }
}

#[test]
fn legal_moves_agree_in_10_000_positions() {
    compare(10_000);
}

#[test]
#[ignore = "part of scripts/test --full"]
fn legal_moves_agree_in_100_000_positions() {
    compare(100_000);
}
