//! Hands a text to the reader of its format.

use crate::{Cause, Fault, MOST_BYTES, Opened, import, parser};

/// Reads SGF, GIB, NGF or UGF. It fails only if nothing can be shown, or if the file is past a limit.
pub fn read(text: &str) -> Result<Opened, Fault> {
    // A file within the limit may have more bytes once it is decoded.
    if text.len() > MOST_BYTES && text.chars().count() > MOST_BYTES {
        return Err(Cause::TooLarge.into());
    }
    import::read(text).unwrap_or_else(|| parser::read(text))
}
