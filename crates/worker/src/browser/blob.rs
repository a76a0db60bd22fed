//! Reads a `Blob` piece by piece. WebAssembly's memory never shrinks, so a whole copy would stay.

use std::io::{self, Read, Seek, SeekFrom};

use js_sys::Uint8Array;
use web_sys::{Blob, FileReaderSync};

/// Each fetch is a round trip to the browser's main process.
const PIECE: u64 = 4 << 20;

pub struct Reader {
    blob: Blob,
    position: u64,
    /// The last piece, which stays on JavaScript's side, and where it begins.
    piece: (Uint8Array, u64),
}

impl Reader {
    pub fn new(blob: Blob) -> Self {
        Self { blob, position: 0, piece: (Uint8Array::new_with_length(0), 0) }
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (piece, start) = &mut self.piece;
        if !(*start..*start + u64::from(piece.length())).contains(&self.position) {
            let (from, to) = (self.position as f64, (self.position + PIECE) as f64);
            let bytes = (self.blob.slice_with_f64_and_f64(from, to))
                .and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice))
                .map_err(|_| io::Error::other("the browser has lost it"))?;
            (*piece, *start) = (Uint8Array::new(&bytes), self.position);
        }
        let offset = (self.position - *start) as u32;
        let bytes = piece.subarray(offset, offset + buffer.len() as u32);
        let count = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..count]);
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::End(offset) => (self.blob.size() as u64).saturating_add_signed(offset),
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}
