//! What goes out: SGF, a link, a picture of the board, and the whole library.

use leptos::prelude::*;
use sgf::{NodeId, ROOT, Tree};
use table::{Picture, export, library, say};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use crate::app::{App, Dialog};
use crate::records::record_of;
use crate::route::Route;
use crate::{board, browser};

fn download(name: &str, url: &str) {
    if let Ok(link) =
        document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    {
        link.set_href(url);
        link.set_download(name);
        link.click();
    }
}

fn download_text(name: &str, media_type: &str, text: String) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options);
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download(name, &url);
        set_timeout(move || _ = Url::revoke_object_url(&url), std::time::Duration::from_secs(60));
    }
}

impl App {
    /// Calls `use_it` with the record on the screen, and the node that is shown.
    fn with_record<T>(self, use_it: impl FnOnce(&Tree, NodeId) -> T) -> T {
        match &*self.study.read_untracked() {
            Some(study) => use_it(study.tree(), study.node()),
            None => use_it(&record_of(&self.table.read_untracked()), ROOT),
        }
    }

    fn file_name(self, extension: &str) -> String {
        format!("{}.{extension}", self.with_record(|tree, _| export::file_stem(tree)))
    }

    pub fn save_sgf(self) {
        let text = match &*self.study.read_untracked() {
            Some(study) => study.to_sgf(),
            None => self.with_record(|tree, _| sgf::write([tree])),
        };
        download_text(&self.file_name("sgf"), "application/x-go-sgf", text);
    }

    pub fn save_picture(self) {
        let picture = match &*self.study.read_untracked() {
            Some(study) => study.picture(),
            None => Picture::of_table(&self.table.read_untracked()),
        };
        if let Some(url) = board::png_url(&picture) {
            download(&self.file_name("png"), &url);
        }
    }

    pub fn link(self) -> Option<String> {
        let fragment = Route::Shared(self.with_record(sgf::link::encode)?).fragment();
        Some(location().origin().ok()? + &location().pathname().ok()? + &fragment)
    }

    pub fn copy_link(self) {
        let Some(link) = self.link() else { return self.trouble.set(Some(say!("link-too-long"))) };
        // There is no clipboard without HTTPS.
        let clipboard =
            Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
        let copying = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&link)));
        spawn_local(async move {
            if let Some(copying) = copying
                && copying.await.is_ok()
            {
                self.trouble.set(Some(say!("link-copied")));
            } else {
                self.dialog.set(Some(Dialog::Link));
            }
        });
    }

    pub fn export_library(self) {
        spawn_local(async move {
            let Some(games) = self.store.get_value().all_games().await else {
                return self.trouble.set(Some(say!("storage-blocked")));
            };
            let name = format!("hoshi-games-{}.json", browser::iso_date(browser::now()));
            download_text(&name, "application/json", library::export(games));
        });
    }
}
