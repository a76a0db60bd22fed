//! The words, numbers and blocks of weights that a model file is made of.

use std::io::BufRead;
use std::ops::RangeInclusive;

use super::BadNetwork;
use super::decimal::decimal;

pub type Result<T> = std::result::Result<T, BadNetwork>;

/// The longest word, and the longest run of white space.
const LONGEST_WORD: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// Blocks of weights are checked, and come back empty.
    Check,
    Keep,
}

pub struct Tokens<'a> {
    source: Box<dyn BufRead + 'a>,
    pass: Pass,
    limit: u64,
    /// The bytes that the weights so far take as floats.
    bytes: u64,
    word: Vec<u8>,
    /// The layer being read, for messages.
    layer: String,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Box<dyn BufRead + 'a>, pass: Pass, limit: u64) -> Self {
        Self { source, pass, limit, bytes: 0, word: Vec::new(), layer: String::new() }
    }

    pub fn corrupt<T>(&self, problem: impl Into<String>) -> Result<T> {
        Err(BadNetwork::Corrupt { layer: self.layer.clone(), problem: problem.into() })
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        Ok(self.source.fill_buf()?.first().copied())
    }

    /// Skips white space, and returns the byte after it.
    fn skip_space(&mut self) -> Result<Option<u8>> {
        for _ in 0..LONGEST_WORD {
            match self.peek()? {
                Some(byte) if byte.is_ascii_whitespace() => self.source.consume(1),
                next => return Ok(next),
            }
        }
        self.corrupt("there is nothing but white space")
    }

    pub fn word(&mut self) -> Result<&str> {
        self.skip_space()?.ok_or(BadNetwork::Truncated)?;
        self.word.clear();
        while let Some(byte) = self.peek()?.filter(|byte| !byte.is_ascii_whitespace()) {
            if self.word.len() == LONGEST_WORD || byte.is_ascii_control() {
                return self.corrupt("there is binary data in place of a word");
            }
            self.word.push(byte);
            self.source.consume(1);
        }
        // A cut may leave half a word that would read as another.
        if self.peek()?.is_none() && !self.word.last().is_some_and(u8::is_ascii_digit) {
            return Err(BadNetwork::Truncated);
        }
        str::from_utf8(&self.word).or_else(|_| self.corrupt("a word is not text"))
    }

    /// Reads the name that begins a layer.
    pub fn name(&mut self) -> Result<&str> {
        self.layer = self.word()?.to_owned();
        Ok(&self.layer)
    }

    /// A whole number, which messages call `what`.
    pub fn count(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let word = self.word()?.to_owned();
        let (least, most) = (range.start(), range.end());
        match word.parse().ok().filter(|count| range.contains(count)) {
            Some(count) => Ok(count),
            None if least == most => self.corrupt(format!("its {what} is {word}, not {least}")),
            None => self.corrupt(format!("its {what} is {word}, outside {least} to {most}")),
        }
    }

    pub fn number(&mut self) -> Result<f32> {
        match decimal(self.word()?) {
            Some(number) => self.check_finite(&[number]).map(|()| number),
            None => self.corrupt("there is a word in place of a number"),
        }
    }

    pub fn check_finite(&self, numbers: &[f32]) -> Result<()> {
        let finite = numbers.iter().fold(true, |finite, number| finite & number.is_finite());
        if finite { Ok(()) } else { self.corrupt("a weight is NaN or infinite") }
    }

    /// One number for each channel. These are small, so both passes keep them.
    pub fn channels(&mut self, count: usize) -> Result<Vec<f32>> {
        self.block(1, count, Pass::Keep)
    }

    pub fn weights(&mut self, rows: usize, outputs: usize) -> Result<Vec<f32>> {
        self.block(rows, outputs, self.pass)
    }

    /// Text, or `@BIN@` and little-endian floats, or our own `@INT@`: a float scale for each output
    /// and then signed bytes.
    fn block(&mut self, rows: usize, outputs: usize, pass: Pass) -> Result<Vec<f32>> {
        self.bytes += 4 * rows as u64 * outputs as u64;
        // Gzip saves up to a fifth of a binary file.
        if self.bytes > self.limit + self.limit / 4 {
            return Err(BadNetwork::TooLarge { limit: self.limit });
        }
        let mut mark = [0; 5];
        if self.skip_space()? == Some(b'@') {
            self.source.read_exact(&mut mark)?;
        }
        let (mut bytes, mut row) = (vec![0; 4 * outputs], vec![0.0; outputs]);
        let mut scales = row.clone();
        if &mark == b"@INT@" {
            self.floats(&mut bytes, &mut scales)?;
        }
        let mut kept = Vec::with_capacity(if pass == Pass::Keep { rows * outputs } else { 0 });
        for _ in 0..rows {
            match &mark {
                b"@BIN@" => self.floats(&mut bytes, &mut row)?,
                b"@INT@" => {
                    self.source.read_exact(&mut bytes[..outputs])?;
                    for ((weight, byte), scale) in row.iter_mut().zip(&bytes).zip(&scales) {
                        *weight = f32::from(byte.cast_signed()) * scale;
                    }
                }
                [b'@', ..] => return self.corrupt("its weights have an unknown mark"),
                _ => row.iter_mut().try_for_each(|weight| self.number().map(|n| *weight = n))?,
            }
            self.check_finite(&row)?;
            if pass == Pass::Keep {
                kept.extend_from_slice(&row);
            }
        }
        Ok(kept)
    }

    fn floats(&mut self, bytes: &mut [u8], floats: &mut [f32]) -> Result<()> {
        self.source.read_exact(bytes)?;
        for (float, bytes) in floats.iter_mut().zip(bytes.as_chunks().0) {
            *float = f32::from_le_bytes(*bytes);
        }
        Ok(())
    }

    /// Reads to the end, which makes gzip compare its checksum.
    pub fn end(&mut self) -> Result<()> {
        match self.skip_space()? {
            None => Ok(()),
            Some(_) => self.corrupt("more data follows the last layer"),
        }
    }
}
