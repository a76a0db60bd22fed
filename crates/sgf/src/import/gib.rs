//! Tygem's GIB: a header of `\[KEY=value\]`, and then a line for each move between `\GS` and `\GE`.

use rules::{Color, Move};

use super::record::{Record, lines, numbers};
use crate::Fault;

struct Header<'a>(&'a str);

impl<'a> Header<'a> {
    fn value(&self, key: &str) -> Option<&'a str> {
        let entry =
            self.0.split(r"\[").find_map(|entry| entry.strip_prefix(key)?.strip_prefix('='))?;
        let value = entry.split_once(r"\]").map_or(entry, |(value, _)| value).trim();
        Some(value).filter(|value| !value.is_empty())
    }

    /// One of a value's parts, such as `ZIPSU:35` in `GRLT:0,ZIPSU:35`.
    fn part(&self, key: &str, prefix: &str) -> Option<&'a str> {
        self.value(key)?.split(',').find_map(|part| part.trim().strip_prefix(prefix))
    }

    /// A number of `GAMEINFOMAIN`, or else the same under its letter in `GAMETAG`.
    fn number(&self, name: &str, tag: &str) -> Option<i32> {
        self.part("GAMEINFOMAIN", name).or(self.part("GAMETAG", tag))?.trim().parse().ok()
    }

    fn result(&self) -> Option<String> {
        let margin = self.number("ZIPSU:", "Z").unwrap_or(0) as f32 / 10.0;
        Some(match self.number("GRLT:", "W")? {
            0 | 1 if margin == 0.0 => return None,
            0 => format!("B+{margin}"),
            1 => format!("W+{margin}"),
            code @ 3..=8 => ["B+R", "W+R", "B+F", "W+F", "B+T", "W+T"][code as usize - 3].into(),
            _ => return None,
        })
    }

    /// The name and the rank.
    fn player(&self, color: Color) -> (&'a str, String) {
        if let Some(text) = self.value(&format!("GAME{}NAME", color.name().to_uppercase())) {
            let ranked = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
            return ranked.map_or((text, String::new()), |(name, rank)| (name, rank.into()));
        }
        let letter = color.letter();
        let part = |name| self.part(&format!("{letter}USERINFO"), &format!("{letter}{name}:"));
        let rank = part("LV").and_then(|level| level.parse::<u8>().ok()).map(|level| match level {
            ..18 => format!("{}k", 18 - level),
            _ => format!("{}d", level - 17),
        });
        (part("NICK").or(part("ID")).unwrap_or_default(), rank.unwrap_or_default())
    }
}

pub fn read(text: &str) -> Result<Record, Fault> {
    let header = Header(text.split_once(r"\HE").map_or(text, |(header, _)| header));
    let size = header.part("GAMEINFOMAIN", "LINE:").filter(|&lines| lines != "0");
    let mut record = Record::new(size.unwrap_or("19"))?;
    for color in Color::BOTH {
        let (name, rank) = header.player(color);
        record.player(color, name, &rank);
    }
    for (name, key) in [("GN", "GAMENAME"), ("PC", "GAMEPLACE"), ("GC", "GAMECOMMENT")] {
        record.info(name, header.value(key).unwrap_or_default());
    }
    record.date(header.part("GAMETAG", "C").or(header.value("GAMEDATE")).unwrap_or_default());
    let tenths =
        header.number("GONGJE:", "G").or(header.value("GAMEGONGJE").and_then(|n| n.parse().ok()));
    record.korean_komi(tenths.unwrap_or(0) as f32 / 10.0);
    record.info("RE", &header.result().unwrap_or_default());

    for (number, line) in lines(text).skip_while(|(_, line)| !line.starts_with(r"\GS")) {
        let words: Vec<&str> = line.split_whitespace().take(6).collect();
        match words[..] {
            [end, ..] if end.starts_with(r"\GE") => return Ok(record),
            ["INI", _, _, stones, ..] => record
                .fixed_handicap(numbers(stones).next().and_then(|n| n.parse().ok()).unwrap_or(0)),
            ["STO", _, _, color @ ("1" | "2"), column, row] => {
                let at = [column, row].map(|line| line.parse().unwrap_or(u8::MAX));
                record.place(Color::BOTH[usize::from(color == "2")], at, (number, line));
            }
            ["STO", ..] => record.bad_line((number, line), text),
            ["SKI", ..] => record.moves.push((record.to_move(), Move::Pass)),
            _ => {}
        }
    }
    record.ends_early(text);
    Ok(record)
}
