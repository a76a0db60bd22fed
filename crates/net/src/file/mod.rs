//! KataGo's model files: `.bin`, `.txt`, and either in gzip.
//!
//! A file is read twice. The first pass checks all of it and keeps no weights, so that a bad file
//! is refused before anything large is allocated.

mod decimal;
mod layers;
mod source;
#[cfg(test)]
mod tests;
mod tokens;

use std::io::{self, Read, Seek, SeekFrom};

use tokens::{Pass, Tokens};

use crate::description::Description;

/// Why a file cannot be used as a network.
#[derive(Debug, thiserror::Error)]
pub enum BadNetwork {
    #[error("the file is not a network in KataGo's format")]
    NotANetwork,
    #[error("the network is larger than the limit of {} MB", .limit / 1_000_000)]
    TooLarge { limit: u64 },
    #[error("the file is truncated: it ends too early")]
    Truncated,
    #[error("the file's gzip data is corrupt")]
    CorruptGzip,
    #[error("the file is a gzip bomb: it unpacks to far more than any network does")]
    GzipBomb,
    #[error("{0} is unsupported")]
    Unsupported(String),
    #[error("the file is corrupt at layer {layer:?}: {problem}")]
    Corrupt { layer: String, problem: String },
    #[error("the file cannot be read: {0}")]
    Unreadable(io::Error),
}

impl From<io::Error> for BadNetwork {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error: io::Error| match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => Self::CorruptGzip,
            _ => Self::Unreadable(error),
        })
    }
}

/// Reads a file of at most `limit` bytes.
pub fn read(mut file: impl Read + Seek, limit: u64) -> Result<Description, BadNetwork> {
    if file.seek(SeekFrom::End(0))? > limit {
        return Err(BadNetwork::TooLarge { limit });
    }
    let mut read = |pass| {
        file.rewind()?;
        let mut tokens = Tokens::new(source::open(&mut file)?, pass, limit);
        let description = layers::network(&mut tokens)?;
        tokens.end()?;
        Ok(description)
    };
    read(Pass::Check)?;
    read(Pass::Keep)
}
