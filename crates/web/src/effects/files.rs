//! Files that come in and go out, and the clipboard.

use std::time::Duration;

use app::board::BoardView;
use app::storage::database::Handle;
use app::{Event, PickedFile, UnpackedFile};
use js_sys::{Array, Promise, Uint8Array};
use tachys::dom::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, TextDecoder, Url};

use super::handles;
use crate::board;
use crate::dom::set_timeout;
use crate::events::dispatch;
use crate::host::{Host, Unpacker};

/// The page draws between two such parts of an archive.
const FILES_AT_A_TIME: usize = 25;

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

/// Sends a file's text, or the files of an archive a part at a time.
pub async fn read(file: Handle, host: Host) {
    let send = |file| dispatch(Event::FilesRead(vec![file], 0));
    let file: Blob = handles::get(file).unchecked_into();
    let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
        return send(failed("unreadable"));
    };
    let array = Uint8Array::new(&buffer);
    if archive::kind(&array.subarray(0, 4).to_vec()).is_none() {
        return send(decoded(array.to_vec(), &host).await);
    }
    let Ok(unpacker) = host.unpack(&array).await else { return send(failed("no-decoder")) };
    let (unpacker, mut files): (Unpacker, _) = (unpacker.unchecked_into(), Vec::new());
    while let Some(file) = unpacker.take() {
        let content = match file.fault() {
            Some(fault) => failed(&fault),
            None => decoded(file.bytes(), &host).await,
        };
        files.push(UnpackedFile { name: file.name(), ..content });
        file.free();
        if files.len() == FILES_AT_A_TIME || unpacker.left() == 0 {
            dispatch(Event::FilesRead(std::mem::take(&mut files), unpacker.left()));
            let pause =
                Promise::new(&mut |resume, _| _ = window().set_timeout_with_callback(&resume));
            _ = JsFuture::from(pause).await;
        }
    }
    unpacker.free();
}

fn failed(fault: &str) -> UnpackedFile {
    UnpackedFile { fault: Some(fault.into()), ..UnpackedFile::default() }
}

async fn decoded(bytes: Vec<u8>, host: &Host) -> UnpackedFile {
    // UTF-16 can be valid UTF-8 too, but has zeros.
    if let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')) {
        return UnpackedFile { text: text.into(), ..UnpackedFile::default() };
    }
    match host.decode_legacy(&bytes[..].into()).await.ok().and_then(|text| text.as_string()) {
        Some(text) => UnpackedFile { text, bytes: Some(bytes), ..UnpackedFile::default() },
        None => failed("no-decoder"),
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
