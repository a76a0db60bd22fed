//! Reads command lines, cleaned as section 3.1 of the specification asks.

use std::io::{self, BufRead, Read};

/// A full 19 x 19 `set_position` is about 4 KB.
const LONGEST_LINE: u64 = 64 * 1024;

pub struct Line {
    pub id: Option<String>,
    /// The command and its arguments, or why they cannot be read.
    pub words: Result<Vec<String>, String>,
}

impl Line {
    /// Returns `None` at the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let is_cut = bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n");
        if is_cut {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes);
        let (command, comment) = text.split_once('#').unzip();
        let is_noise = |c: char| c.is_control() && c != '\t' || c == '\u{feff}';
        let command = command.unwrap_or(&text).replace(is_noise, "");
        let mut words = command.split([' ', '\t']).filter(|word| !word.is_empty()).peekable();
        let id = words.next_if(|word| word.bytes().all(|b| b.is_ascii_digit())).map(String::from);
        if is_cut && comment.is_none() {
            let failure = format!("syntax error: a line may have {LONGEST_LINE} bytes at most");
            return Ok(Some(Self { id, words: Err(failure) }));
        }
        Ok(Some(Self { id, words: Ok(words.map(String::from).collect()) }))
    }

    /// Such a line, or a comment, gets no reply. It does end an analysis.
    pub fn is_blank(&self) -> bool {
        self.id.is_none() && self.words.as_ref().is_ok_and(Vec::is_empty)
    }
}
