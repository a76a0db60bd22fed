//! The errors of reading a model file.

use std::io;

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
