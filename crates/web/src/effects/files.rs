//! Files that come in and go out, and the clipboard.

use std::time::Duration;

use app::board::BoardView;
use app::storage::database::Handle;
use app::{Event, PickedFile, UnpackedFile};
use js_sys::{Array, Uint8Array};
use tachys::dom::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, TextDecoder, Url};

use super::handles;
use crate::board;
use crate::dom::set_timeout;
use crate::events::dispatch;
use crate::host::{Host, Unpacked, Unpacker};

/// The page draws between two such parts of an archive.
const FILES_AT_A_TIME: usize = 100;

pub fn picked(files: Option<FileList>) -> Vec<PickedFile> {
    let pick = |file: File| PickedFile {
        name: file.name(),
        bytes: file.size() as u64,
        handle: handles::add(file.into()),
    };
    files
        .iter()
        .flat_map(|files| (0..files.length()).filter_map(|at| files.get(at)))
        .map(pick)
        .collect()
}

pub async fn read(file: Handle, host: Host) {
    if let Err(fault) = unpack(handles::get(file).unchecked_into(), host).await {
        let file = UnpackedFile { fault: Some(fault.into()), ..UnpackedFile::default() };
        dispatch(Event::FilesRead(vec![file], 0));
    }
}

async fn unpack(file: Blob, host: Host) -> Result<(), &'static str> {
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| "unreadable")?;
    let bytes = Uint8Array::new(&buffer);
    // An archive, or UTF-16, has a zero byte.
    match String::from_utf8(bytes.to_vec()).ok().filter(|text| !text.contains('\0')) {
        Some(text) => {
            dispatch(Event::FilesRead(vec![UnpackedFile { text, ..UnpackedFile::default() }], 0))
        }
        None => send_part(host.unpack(&bytes).await.map_err(|_| "no-decoder")?.unchecked_into()),
    }
    Ok(())
}

fn send_part(unpacker: Unpacker) {
    let copy = |file: Unpacked| {
        let copy = UnpackedFile {
            name: file.name(),
            text: file.text(),
            bytes: file.bytes(),
            fault: file.fault(),
        };
        file.free();
        copy
    };
    let files = std::iter::from_fn(|| unpacker.take()).take(FILES_AT_A_TIME).map(copy).collect();
    dispatch(Event::FilesRead(files, unpacker.left()));
    match unpacker.left() {
        0 => unpacker.free(),
        _ => set_timeout(Duration::ZERO, || send_part(unpacker)),
    }
}

/// The browser has the Encoding Standard's tables already.
pub fn decode(bytes: &[u8], encoding: &str) -> String {
    let decoder = TextDecoder::new_with_label(encoding);
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}

fn download(name: &str, url: &str) -> Option<()> {
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(url);
    link.set_download(name);
    link.click();
    Some(())
}

pub fn download_text(name: &str, media_type: &str, text: String) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    download(name, &url)?;
    set_timeout(Duration::from_secs(60), move || _ = Url::revoke_object_url(&url));
    Some(())
}

pub async fn download_picture(name: String, board: BoardView) {
    if let Some(url) = board::png_url(&board).await {
        download(&name, &url);
    }
}

/// Safari lets a page copy only during the click itself, so this starts at once.
pub fn copy_link(link: String) {
    let clipboard =
        Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
    let copying = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&link)));
    spawn_local(async move {
        let is_copied = match copying {
            Some(copying) => copying.await.is_ok(),
            None => false,
        };
        dispatch(Event::LinkCopied(link, is_copied));
    });
}
