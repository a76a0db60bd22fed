//! WBaduk's and Cyberoro's NGF: a header whose lines have a fixed order, and then a line for each move.

use rules::{Color, Move, Size};

use super::record::{Record, lines, numbers};
use crate::{Cause, Fault};

const HEADER_LINES: usize = 12;
/// The words of a result, in the servers' languages.
const BLACK: [&str; 4] = ["black", "흑", "黑", "黒"];
const WHITE: [&str; 3] = ["white", "백", "白"];
const LOSES: [&str; 6] = ["lose", "lost", "패", "负", "負", "败"];
const DRAW: [&str; 5] = ["draw", "jigo", "무승부", "和棋", "持碁"];
const RESIGNATION: [&str; 7] = ["resign", "불계", "中盘", "中盤", "中押", "不计", "不計"];
const TIME: [&str; 5] = ["time", "시간", "时", "時", "タイム"];
const HALF_POINT: [&str; 3] = ["반", "半", "half"];

/// The header's lines. An older kind begins each with `GI`, and has one fewer.
fn header(text: &str) -> (Vec<&str>, bool) {
    let is_old = lines(text).take(3).filter(|(_, line)| line.starts_with("GI")).count() == 3;
    let own = |(_, line)| if is_old { str::trim_start_matches(line, "GI").trim() } else { line };
    let mut header = lines(text).map(own).take(HEADER_LINES + 4).collect::<Vec<_>>();
    // Blank lines may come before the title, which may be blank too.
    while !is_old
        && header.get(1).is_some_and(|size| size.parse::<u8>().is_err())
        && header[0].is_empty()
    {
        header.remove(0);
    }
    (header, is_old)
}

/// NGF has no signature, so this goes by the header's numbers.
pub fn is_ngf(text: &str) -> bool {
    let (header, is_old) = header(text);
    let numbered: &[usize] = if is_old { &[6, 7] } else { &[1, 5, 6] };
    numbered.iter().all(|&at| header.get(at).is_some_and(|line| line.parse::<f32>().is_ok()))
        && !header[0].contains("(;")
}

pub fn read(text: &str) -> Result<Record, Fault> {
    let (header, is_old) = header(text);
    let [title, size, white, black, handicap, komi, date, count] =
        if is_old { [0, 6, 1, 2, 7, 9, 5, 10] } else { [0, 1, 2, 3, 5, 7, 8, 11] }
            .map(|at| header.get(at).copied().unwrap_or_default());
    if count.is_empty() && lines(text.trim_end()).count() < HEADER_LINES {
        return Err(Cause::EndsEarly.into());
    }
    let mut record = Record::new(size)?;
    for (color, line) in [(Color::Black, black), (Color::White, white)] {
        let ranked = line.rsplit_once([' ', '\t']).filter(|(_, rank)| numbers(rank).count() == 1);
        let (name, rank) = ranked.unwrap_or((line, ""));
        record.player(color, name, rank.trim_end_matches('*'));
    }
    record.info("GN", title);
    record.date(date);
    record.fixed_handicap(handicap.parse().unwrap_or(0));
    // An even game's komi is written without its half point.
    let komi = komi.parse::<f32>().ok().filter(|komi| komi.is_finite()).unwrap_or(0.0);
    let lacks_half = record.handicap.is_empty() && komi > 0.0 && komi.fract() == 0.0;
    record.korean_komi(if lacks_half { komi + 0.5 } else { komi });
    let comment = || text.rsplit_once("IDB[")?.1.split_once(']')?.1.split('[').next();
    let words = if is_old { comment() } else { header.get(10).copied() }.unwrap_or_default();
    record.info("RE", &result(words).unwrap_or_default());

    let is_header =
        |&(_, line): &(u32, &str)| header[..HEADER_LINES.min(header.len()) - 1].contains(&line);
    for (number, line) in
        lines(text).filter(|(_, line)| line.starts_with("PM")).skip_while(is_header)
    {
        match *line.as_bytes() {
            [_, _, _, _, color @ (b'B' | b'W'), column, row, ..] => {
                let color = Color::BOTH[usize::from(color == b'W')];
                if is_pass([column, row], record.size()) {
                    record.moves.push((color, Move::Pass));
                } else {
                    record.place(
                        color,
                        [column, row].map(|l| l.wrapping_sub(b'B')),
                        (number, line),
                    );
                }
            }
            _ => record.bad_line((number, line), text),
        }
    }
    if count.parse().is_ok_and(|count: usize| count > record.moves.len() + record.handicap.len()) {
        record.ends_early(text);
    }
    Ok(record)
}

/// A pass is written as the corner just off the board.
fn is_pass(at: [u8; 2], size: Size) -> bool {
    at == [b'A'; 2] || at == [b'B' + size.lines(); 2]
}

/// The result is free text, which names the winner or the loser first.
fn result(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let text = text.split(">>").next()?;
    let find = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    if find(&DRAW).is_some() {
        return Some("0".into());
    }
    let named = [(find(&BLACK), Color::Black), (find(&WHITE), Color::White)];
    let (at, named) =
        named.into_iter().filter_map(|(at, color)| Some((at?, color))).min_by_key(|n| n.0)?;
    let winner = if find(&LOSES).is_some() { !named } else { named };
    let mut digits = text[at..].split(|c: char| !c.is_ascii_digit() && c != '.');
    let points = digits.find_map(|digits| digits.trim_end_matches('.').parse::<f32>().ok());
    let how = match (points, find(&HALF_POINT)) {
        _ if find(&RESIGNATION).is_some() => "R".into(),
        _ if find(&TIME).is_some() => "T".into(),
        (points, Some(_)) => (points.unwrap_or(0.0) + 0.5).to_string(),
        (points, None) => points.map(|points| points.to_string()).unwrap_or_default(),
    };
    Some(format!("{}+{how}", winner.letter()))
}
