//! What a player types in place of a tap.

use rules::{Point, Size};
use text::say;

/// From the full-width letters and digits of an East Asian keyboard to ASCII.
const FULL_WIDTH: u32 = 0xfee0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typed {
    Tap(Point),
    Pass,
    AskGroup(Point),
    AskBoard,
}

impl Typed {
    /// The error says what to type.
    pub fn parse(text: &str, size: Size) -> Result<Self, String> {
        let narrow = |c: char| match c {
            '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH).unwrap_or(c),
            _ => c,
        };
        let plain: String = text.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
        let word = plain.trim_matches('?');
        match Point::parse(word, size) {
            Some(point) if word == plain => Ok(Self::Tap(point)),
            Some(point) => Ok(Self::AskGroup(point)),
            None if word.is_empty() => Ok(Self::AskBoard),
            None if word.eq_ignore_ascii_case("pass") || text.trim() == say!("pass") => {
                Ok(Self::Pass)
            }
            None => Err(say!("typed-unknown", text = text)),
        }
    }
}
