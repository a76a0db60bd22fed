//! PandaNet's UGF and UGI: `key=value` lines under `[Header]`, and a line for each move under `[Data]`.

use rules::{Color, Move, Point};

use super::record::{Record, lines};
use crate::Fault;

fn section<'a>(text: &'a str, name: &str) -> impl Iterator<Item = (u32, &'a str)> {
    let after = lines(text).skip_while(|(_, line)| !line.eq_ignore_ascii_case(name)).skip(1);
    after.take_while(|(_, line)| !line.starts_with('[')).filter(|(_, line)| !line.is_empty())
}

pub fn read(text: &str) -> Result<Record, Fault> {
    let field = |key: &str, at: usize| {
        let mut entries = section(text, "[Header]").filter_map(|(_, line)| line.split_once('='));
        let entry = entries.find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        entry.and_then(|(_, value)| value.split(',').nth(at)).unwrap_or_default().trim()
    };
    let mut record = Record::new(Some(field("Size", 0)).filter(|s| !s.is_empty()).unwrap_or("19"))?;
    for (color, key) in [(Color::Black, "PlayerB"), (Color::White, "PlayerW")] {
        record.player(color, field(key, 0), field(key, 1));
    }
    for (name, key) in [("GN", "Title"), ("PC", "Place"), ("CP", "Copyright"), ("GC", "Comment")] {
        record.info(name, field(key, 0));
    }
    record.date(field("Date", 0));
    record.info("KM", &field("Hdcp", 1).parse::<f32>().unwrap_or(0.0).to_string());
    let rules = field("Rule", 0).to_ascii_uppercase().replace("CHN", "Chinese");
    record.info("RU", &rules.parse().unwrap_or(rules::RuleSet::Japanese.rules()).to_string());
    record.info("RE", &result(field("Winner", 0), field("Winner", 1)).unwrap_or_default());

    let (size, rows_count_upwards) = (record.size(), field("CoordinateType", 0) == "IGS");
    for (number, line) in section(text, "[Data]") {
        let parts: Vec<&str> = line.split(',').map(str::trim).take(3).collect();
        let color = parts.get(1).and_then(|part| Color::parse(part.get(..1)?));
        let (&[column, row], Some(color), Some(&count)) =
            (parts[0].as_bytes(), color, parts.get(2))
        else {
            // `MK` lines are marks for the move before.
            if parts.get(1) != Some(&"MK") {
                record.bad_line((number, line), text);
            }
            continue;
        };
        let [column, row] = [column, row].map(|line| line.to_ascii_uppercase().wrapping_sub(b'A'));
        let row = if rows_count_upwards { (size.lines() - 1).wrapping_sub(row) } else { row };
        match Point::new(column, row, size) {
            Some(point) if count == "0" && color == Color::Black => {
                _ = record.handicap.insert(point)
            }
            point => record.moves.push((color, point.map_or(Move::Pass, Move::Place))),
        }
    }
    let has_data = lines(text).any(|(_, line)| line.eq_ignore_ascii_case("[Data]"));
    let played = record.moves.len() + record.handicap.len();
    if !has_data || field("Moves", 0).parse().is_ok_and(|count: usize| count > played + 2) {
        record.ends_early(text);
    }
    if record.handicap.is_empty() && record.moves.first().is_none_or(|m| m.0 == Color::White) {
        record.fixed_handicap(field("Hdcp", 0).parse().unwrap_or(0));
    }
    Ok(record)
}

fn result(winner: &str, how: &str) -> Option<String> {
    Some(match (winner, how, how.parse::<f32>()) {
        ("D", ..) => "0".into(),
        ("N", ..) => "Void".into(),
        ("B" | "W", _, Ok(points)) if points > 0.0 => format!("{winner}+{points}"),
        ("B" | "W", "C", _) => format!("{winner}+R"),
        ("B" | "W", "F" | "T", _) => format!("{winner}+{how}"),
        ("B" | "W", ..) => format!("{winner}+"),
        _ => return None,
    })
}
