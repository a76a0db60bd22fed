//! Files on their way from the browser to the library.

use crate::storage::database::Handle;

/// A file that the player has chosen or dropped.
#[derive(Clone, Debug, PartialEq)]
pub struct PickedFile {
    pub handle: Handle,
    pub name: String,
    pub bytes: u64,
}

/// A file's content, or that of one file in an archive.
#[derive(Debug, Default)]
pub struct UnpackedFile {
    /// Its path in a zip.
    pub name: String,
    pub text: String,
    /// The bytes that `text` was decoded from, unless they are its UTF-8.
    pub bytes: Option<Vec<u8>>,
    /// Why there is no text, as a case of the `file-fault` message.
    pub fault: Option<String>,
}

/// How the last opening of several files stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpeningReport {
    /// The files that are done and those that are known of, until all are done.
    pub progress: Option<(usize, usize)>,
    /// Each is a name and a reason.
    pub failures: Vec<(String, String)>,
}
