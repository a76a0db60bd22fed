//! Unpacks zip and gzip files, which are told by their first bytes.

use std::io::{Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

/// What an archive may unpack to.
pub const MOST_FILES: usize = 50_000;
pub const MOST_BYTES: u64 = 200_000_000;
const MOST_BYTES_IN_A_FILE: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the archive is cut short")]
    Truncated,
    #[error("the archive is damaged")]
    Damaged,
    #[error("the archive has a password, or a kind of compression other than deflate")]
    Unsupported,
    #[error("an archive may unpack to {MOST_FILES} files and 200 MB, with 100 MB in one file")]
    TooLarge,
}

impl Fault {
    /// The name of its message in the site's catalogues.
    pub fn id(self) -> &'static str {
        ["truncated", "damaged", "unsupported", "too-large"][self as usize]
    }
}

impl From<ZipError> for Fault {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(_) | ZipError::InvalidPassword => Self::Unsupported,
            _ => Self::Damaged,
        }
    }
}

pub enum Kind {
    Gzip,
    Zip,
}

/// `None` is a file that is no archive.
pub fn kind(bytes: &[u8]) -> Option<Kind> {
    match bytes {
        [0x1f, 0x8b, ..] => Some(Kind::Gzip),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Kind::Zip),
        _ => None,
    }
}

pub struct File {
    /// Its path in a zip. Any other file has none.
    pub name: String,
    pub bytes: Result<Vec<u8>, Fault>,
}

/// The files of an archive, each unpacked when it is reached. Anything else is one file.
pub enum Files {
    One(Option<Result<Vec<u8>, Fault>>),
    Zip { zip: ZipArchive<Cursor<Vec<u8>>>, places: std::vec::IntoIter<usize> },
}

impl Files {
    pub fn of(bytes: Vec<u8>) -> Self {
        let one = |bytes| Self::One(Some(bytes));
        match kind(&bytes) {
            Some(Kind::Gzip) => one(read(MultiGzDecoder::new(&bytes[..]), MOST_BYTES_IN_A_FILE)),
            Some(Kind::Zip) => Self::of_zip(bytes).unwrap_or_else(|fault| one(Err(fault))),
            None => one(Ok(bytes)),
        }
    }

    fn of_zip(bytes: Vec<u8>) -> Result<Self, Fault> {
        // The list of a zip's files is at its end, so a cut takes that first.
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::Truncated)?;
        let is_file = |&at: &usize| zip.name_for_index(at).is_some_and(|name| !is_clutter(name));
        let places: Vec<usize> = (0..zip.len()).filter(is_file).take(MOST_FILES + 1).collect();
        let size = |&at: &usize| zip.by_index_raw(at).map_or(0, |file| file.size());
        if places.len() > MOST_FILES
            || places.iter().map(size).fold(0, u64::saturating_add) > MOST_BYTES
        {
            return Err(Fault::TooLarge);
        }
        match places[..] {
            [] => Ok(Self::One(Some(Ok(Vec::new())))),
            _ => Ok(Self::Zip { zip, places: places.into_iter() }),
        }
    }
}

/// Folders, and the files that an operating system adds.
fn is_clutter(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.starts_with("._") || ["", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn read(source: impl Read, most: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    match source.take(most + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > most => Err(Fault::TooLarge),
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Fault::Truncated),
        Err(_) => Err(Fault::Damaged),
    }
}

impl Iterator for Files {
    type Item = File;

    fn next(&mut self) -> Option<File> {
        match self {
            Self::One(bytes) => Some(File { name: String::new(), bytes: bytes.take()? }),
            Self::Zip { zip, places } => {
                let at = places.next()?;
                let name = zip.name_for_index(at).unwrap_or_default().to_owned();
                // A file may not unpack to more than the size that the list gives for it.
                let bytes = zip.by_index(at).map_err(Fault::from).and_then(|file| {
                    let most = file.size().min(MOST_BYTES_IN_A_FILE);
                    read(file, most)
                });
                Some(File { name, bytes })
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match self {
            Self::One(bytes) => bytes.iter().size_hint(),
            Self::Zip { places, .. } => places.size_hint(),
        }
    }
}

impl ExactSizeIterator for Files {}
