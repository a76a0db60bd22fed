//! SGF files on disk.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use sgf::{Cause, Fault, Opened};

pub fn read(path: &Path) -> anyhow::Result<Opened> {
    // A device or a pipe has no length to check first.
    let mut bytes = Vec::new();
    File::open(path)?.take(sgf::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > sgf::MOST_BYTES {
        return Err(Fault::from(Cause::TooLarge).into());
    }
    Ok(sgf::read(&sgf::encoding::decode(&bytes))?)
}
