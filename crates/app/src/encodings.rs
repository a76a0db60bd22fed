//! Reads a file of the library again, in an encoding that the player chooses.

use text::{commentary, say};

use crate::context::Context;
use crate::dialog::EncodingMenu;
use crate::storage::Edit;
use crate::storage::database::Key;
use crate::storage::format::{self, Entry, StoredFile};

/// By their names in the Encoding Standard.
pub const ENCODINGS: [&str; 9] = [
    "UTF-8",
    "GBK",
    "Big5",
    "Shift_JIS",
    "EUC-JP",
    "EUC-KR",
    "windows-1252",
    "windows-1250",
    "windows-1251",
];
const PREVIEW_BYTES: usize = 50_000;

fn stored(id: &str, cx: &Context) -> Option<StoredFile> {
    match format::read_entry(id, &cx.store.get(&Key::game(id))?) {
        Ok(Entry::File(file)) => Some(file),
        _ => None,
    }
}

pub fn menu(id: &str, cx: &Context) -> Option<EncodingMenu> {
    let file = stored(id, cx)?;
    let bytes = file.bytes();
    let texts =
        ENCODINGS.map(|name| (cx.device.decode)(&bytes[..bytes.len().min(PREVIEW_BYTES)], name));
    let shown = file.sgf.trim_start_matches('\u{feff}');
    let chosen = texts.iter().position(|text| shown.starts_with(text.trim_end_matches('\u{fffd}')));
    Some(EncodingMenu { previews: texts.iter().map(|text| preview(text)).collect(), chosen })
}

/// The players, or where their names are alike in every encoding, the first text that is not.
fn preview(text: &str) -> String {
    let opened = sgf::read(text).ok();
    let tree = opened.as_ref().map(|opened| &opened.games[0]);
    let names_differ = |tree: &&sgf::Tree| {
        ["PB", "PW"].iter().flat_map(|name| tree.info(name)).any(|name| !name.is_ascii())
    };
    let excerpt = || {
        text.chars()
            .skip_while(char::is_ascii)
            .take_while(|c| !"]\\\r\n".contains(*c))
            .take(24)
            .collect()
    };
    tree.filter(names_differ).map_or_else(excerpt, commentary::players)
}

/// Returns whether the file was changed.
pub fn choose(id: &str, encoding: usize, cx: &mut Context) -> bool {
    let Some(file) = stored(id, cx) else { return false };
    let bytes = file.bytes();
    let sgf = (cx.device.decode)(&bytes, ENCODINGS[encoding]);
    if sgf::read(&sgf).is_err() {
        cx.toast(say!("encoding-unreadable"));
        return false;
    }
    let (key, value) =
        (Key::game(id), format::write_file(&StoredFile::new(file.added, sgf, Some(&bytes))));
    cx.store.edit(key.clone(), Edit::game(cx.store.get(&key).as_ref(), Some(value)));
    true
}
