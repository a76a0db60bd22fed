//! The streaming commands, read as Sabaki and Lizzie read them.

use std::collections::HashMap;

use rules::{Move, Size};

use crate::program::{HOSHI, Program, sample_network};

/// Both clients split a line at `info`, read pairs of words parted by single spaces, and take all
/// that follows `pv` as moves. Sabaki tells the dialects apart by a point in `winrate`.
fn variations(line: &str) -> Vec<HashMap<&str, &str>> {
    assert!(line.starts_with("info move ") && !line.contains("  "), "{line}");
    let parts = line.split("info ").skip(1).map(|part| {
        let (pairs, moves) = part.trim_end().split_once(" pv ").unwrap();
        let words: Vec<&str> = pairs.split(' ').collect();
        let fields: HashMap<_, _> = words.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        assert!(moves.split(' ').all(|vertex| Move::parse(vertex, Size::NINE).is_ok()), "{moves}");
        assert!(moves.starts_with(fields["move"]));
        fields
    });
    parts.collect()
}

fn number(fields: &HashMap<&str, &str>, key: &str) -> f64 {
    fields[key].parse().unwrap()
}

#[test]
fn an_analysis_streams_until_the_next_line() {
    let network = sample_network(8);
    let mut hoshi =
        Program::start(HOSHI, &["gtp", "--network", network.to_str().unwrap()]).unwrap();
    hoshi.ask("boardsize 9;play b E5");
    for (command, stop) in
        [("7 lz-analyze 1", "name\n"), ("7 kata-analyze W interval 1", "\nname\n")]
    {
        hoshi.send(format!("{command}\n").as_bytes());
        assert_eq!(hoshi.line(), "=7\n");
        let mut totals = Vec::new();
        for _ in 0..5 {
            let line = hoshi.line();
            let moves = variations(&line);
            for (order, fields) in moves.iter().enumerate() {
                let is_kata = command.contains("kata");
                assert_eq!(fields["winrate"].contains('.'), is_kata);
                assert_eq!(
                    fields.contains_key("scoreLead") && fields.contains_key("scoreMean"),
                    is_kata
                );
                let whole = if is_kata { 1.0 } else { 10_000.0 };
                assert!(
                    ["winrate", "prior", "lcb"]
                        .iter()
                        .all(|k| (0.0..=whole).contains(&number(fields, k)))
                );
                assert_eq!(number(fields, "order"), order as f64);
            }
            totals.push(moves.iter().map(|fields| number(fields, "visits")).sum::<f64>());
        }
        assert!(totals.is_sorted() && totals[4] > totals[0]);
        hoshi.send(stop.as_bytes());
        hoshi.reply();
        assert_eq!(hoshi.reply(), "= Hoshi");
    }
    assert_eq!(hoshi.ask("list_stones white"), "");
}

#[test]
fn options_narrow_the_moves_and_add_fields() {
    let mut hoshi = Program::gtp(&[]);
    hoshi.ask("boardsize 9");
    hoshi
        .send(b"kata-analyze b 900 allow b C3,D4,E5 1 avoid b D4 1 minmoves 9 rootInfo true ownership true\n");
    let line = [hoshi.line(), hoshi.line()][1].clone();
    let (moves, rest) = line.split_once(" rootInfo visits 100 ").unwrap();
    let mut names: Vec<_> = variations(moves).iter().map(|fields| fields["move"]).collect();
    names.sort_unstable();
    assert_eq!(names, ["C3", "E5"]);
    assert_eq!(rest.split_once("ownership ").unwrap().1.split(' ').count(), 81);

    hoshi.send(b"\n");
    hoshi.reply();
    for bad in ["lz-analyze b -5", "kata-analyze maxmoves", "kata-analyze allow b Z99 1"] {
        assert!(hoshi.raw(bad).starts_with("? syntax error"), "{bad}");
    }
}

#[test]
fn the_genmove_forms_report_exactly_their_visits_and_play() {
    let network = sample_network(15);
    for (command, threads) in
        [("lz-genmove_analyze b 500", "1"), ("kata-genmove_analyze b 500", "3")]
    {
        let mut hoshi =
            Program::gtp(&["--network", network.to_str().unwrap(), "--threads", threads]);
        let reply = hoshi.ask(&format!("boardsize 9;{command}"));
        let [.., report, play] = reply.lines().collect::<Vec<_>>()[..] else { panic!("{reply}") };
        // The first visit is to the root itself.
        assert_eq!(variations(report).iter().map(|f| number(f, "visits")).sum::<f64>(), 99.0);
        assert_eq!(play, format!("play {}", hoshi.ask("list_stones black")));
    }
}
