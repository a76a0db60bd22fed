//! The servers' own formats. None has a public specification, so these follow real files.

mod gib;
mod ngf;
mod record;
mod ugf;

use crate::{Fault, Opened};

/// Returns `None` for a text that is in none of these formats.
pub(crate) fn read(text: &str) -> Option<Result<Opened, Fault>> {
    let text = text.trim_start_matches('\u{feff}');
    let record = match text.trim_start() {
        start if start.starts_with(r"\HS") => gib::read(text),
        start if start.get(..8).is_some_and(|s| s.eq_ignore_ascii_case("[Header]")) => {
            ugf::read(text)
        }
        _ if ngf::is_ngf(text) => ngf::read(text),
        _ => return None,
    };
    Some(record.and_then(record::Record::finish))
}
