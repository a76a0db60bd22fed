//! The bytes of a file, unpacked if they are in gzip.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::BadNetwork;

/// Weights pack to about 0.9 of their size in binary, and 0.4 in text.
const BOMB_RATIO: u64 = 50;
/// Any file may unpack to this much.
const HARMLESS: u64 = 16 << 20;
const BUFFER: usize = 1 << 16;

pub fn open<'a>(file: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let mut file = BufReader::with_capacity(BUFFER, file.take(u64::MAX));
    if !file.fill_buf()?.starts_with(&[0x1f, 0x8b]) {
        return Ok(Box::new(file));
    }
    let unpacker = Unpacker { gzip: MultiGzDecoder::new(file), unpacked: 0 };
    Ok(Box::new(BufReader::with_capacity(BUFFER, unpacker)))
}

struct Unpacker<R> {
    /// The `Take` counts the bytes that were read.
    gzip: MultiGzDecoder<BufReader<io::Take<R>>>,
    unpacked: u64,
}

impl<R: Read> Read for Unpacker<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.gzip.read(buffer)?;
        self.unpacked += count as u64;
        let packed = u64::MAX - self.gzip.get_ref().get_ref().limit();
        if self.unpacked > HARMLESS.max(packed * BOMB_RATIO) {
            return Err(io::Error::other(BadNetwork::GzipBomb));
        }
        Ok(count)
    }
}
