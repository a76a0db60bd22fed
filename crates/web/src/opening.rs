//! What comes in: SGF files and exports of a library, by the picker, by dropping and by pasting.

use js_sys::Uint8Array;
use leptos::ev;
use leptos::prelude::*;
use table::stored::Unreadable;
use table::study::Study;
use table::{commentary, library, say};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DataTransfer, File};

use crate::app::App;
use crate::route::Route;

impl App {
    pub fn watch_for_files(self) {
        window_event_listener(ev::dragover, |event| event.prevent_default());
        window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            self.open_transfer(event.data_transfer());
        });
        window_event_listener(ev::paste, move |event| {
            if self.open_transfer(event.clipboard_data()) {
                event.prevent_default();
            }
        });
    }

    /// Returns whether there was a file, or text that may be a game.
    fn open_transfer(self, transfer: Option<DataTransfer>) -> bool {
        let Some(transfer) = transfer else { return false };
        if let Some(file) = transfer.files().and_then(|files| files.get(0)) {
            self.open_file(file);
            return true;
        }
        let text = transfer.get_data("text/plain").ok().filter(|text| text.contains(['[', '{']));
        text.map(|text| spawn_local(self.open_text(text))).is_some()
    }

    pub fn open_file(self, file: File) {
        if file.size() > library::LARGEST_ARCHIVE as f64 {
            return self.trouble.set(Some(commentary::fault(&sgf::Cause::TooLarge.into())));
        }
        spawn_local(async move {
            match self.read(&file).await {
                Some(text) => self.open_text(text).await,
                None => self.trouble.set(Some(say!("file-unreadable"))),
            }
        });
    }

    async fn read(self, file: &File) -> Option<String> {
        let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?);
        if let Some(text) = sgf::encoding::decode_unicode(&bytes.to_vec()) {
            return Some(text);
        }
        self.host.get_value().decode_legacy(&bytes).await.ok()?.as_string()
    }

    pub async fn open_text(self, text: String) {
        if library::is_archive(&text) {
            return self.import(&text).await;
        }
        match sgf::read(&text) {
            Ok(opened) => {
                self.trouble.set(None);
                self.show_study(Route::File, Study::new(opened, None));
                self.store.read_value().save_opened_file(text);
            }
            Err(fault) => self.trouble.set(Some(commentary::fault(&fault))),
        }
    }

    async fn import(self, text: &str) {
        let store = self.store.get_value();
        let words = match library::import(text, &store.all_games().await.unwrap_or_default()) {
            // The store has said why.
            Ok(import) if !store.add_games(&import.new).await => return,
            Ok(import) => say!(
                "imported",
                new = import.new.len(),
                known = import.known,
                unreadable = import.unreadable
            ),
            Err(Unreadable::Newer(_)) => say!("import-newer"),
            Err(Unreadable::Damaged(detail)) => say!("import-damaged", detail = detail),
        };
        self.trouble.set(Some(words));
        self.library_changed.notify();
        Route::Library.visit();
    }
}
