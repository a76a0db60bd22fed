//! The typed arguments of one command.

use std::str::FromStr;

use rules::{Color, Move, Size};

pub struct Arguments<'a> {
    words: &'a [String],
    size: Size,
}

impl<'a> Arguments<'a> {
    pub fn new(words: &'a [String], size: Size) -> Self {
        Self { words, size }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Takes the next word if `parse` accepts it. `what` names it in the failure.
    pub fn next<T>(
        &mut self,
        what: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, String> {
        let Some((word, rest)) = self.words.split_first() else {
            return Err(format!("syntax error: expected {what}"));
        };
        let shown = || word.chars().take(40).collect::<String>();
        let value =
            parse(word).ok_or_else(|| format!("syntax error: {:?} is not {what}", shown()))?;
        self.words = rest;
        Ok(value)
    }

    /// Takes all the words but the last `spared` as one, for a file name with spaces in it.
    pub fn joined(&mut self, spared: usize) -> String {
        let (taken, rest) = self.words.split_at(self.words.len().saturating_sub(spared));
        self.words = rest;
        taken.join(" ")
    }

    pub fn ends_with_a_number(&self) -> bool {
        matches!(self.words, [_, .., last] if last.parse::<f64>().is_ok())
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.next(what, Some)
    }

    pub fn integer<T: FromStr>(&mut self) -> Result<T, String> {
        self.next("a whole number in range", |word| word.parse().ok())
    }

    pub fn color(&mut self) -> Result<Color, String> {
        self.next("a color", Color::parse)
    }

    /// A vertex of the largest board, so that one beyond this board is illegal, not malformed.
    pub fn vertex(&mut self) -> Result<Move, String> {
        let size = self.size;
        let word =
            self.next("a vertex", |w| Move::parse(w, Size::NINETEEN).is_ok().then_some(w))?;
        Move::parse(word, size).map_err(|reason| format!("illegal move: {word} is {reason}"))
    }

    /// Refuses words that are left over. A command calls this before it changes anything.
    pub fn end(&mut self) -> Result<(), String> {
        if self.is_empty() { Ok(()) } else { Err("syntax error: too many arguments".into()) }
    }
}
