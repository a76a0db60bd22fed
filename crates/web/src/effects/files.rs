//! Files that come in and go out, and the clipboard.

use std::time::Duration;

use app::board::BoardView;
use app::storage::database::Handle;
use app::{Event, Input};
use js_sys::{Array, Uint8Array};
use tachys::dom::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::handles;
use crate::board;
use crate::dom::set_timeout;
use crate::events::dispatch;
use crate::host::Host;

/// Makes an input from a file's handle and its size.
pub fn input(file: File, make: fn(Handle, u64) -> Input) -> Input {
    let bytes = file.size() as u64;
    make(handles::add(file.into()), bytes)
}

pub async fn read(file: Handle, host: &Host) -> Option<String> {
    let file: Blob = handles::get(file).unchecked_into();
    let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?);
    match sgf::encoding::decode_unicode(&bytes.to_vec()) {
        Some(text) => Some(text),
        None => host.decode_legacy(&bytes).await.ok()?.as_string(),
    }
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
