//! The page: it draws a `Table` and sends it actions. It is built only as part of the site.
#![cfg(target_arch = "wasm32")]

mod app;
mod board;
mod browser;
mod engine_link;
mod gesture;
mod network;
mod opening;
mod records;
mod route;
mod sharing;
mod store;
mod view;

use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

/// `worker_url` is the engine's script, whose name only the finished build knows.
/// `decode_legacy` promises the text of some bytes that are not Unicode.
#[wasm_bindgen]
pub async fn start(worker_url: String, decode_legacy: js_sys::Function) {
    console_error_panic_hook::set_once();
    // The engine loads while the store opens.
    let engine = engine_link::EngineLink::start(worker_url);
    let saved = store::Store::open().await;
    if let Some(placeholder) = document().get_element_by_id("loading") {
        placeholder.remove();
    }
    mount_to_body(move || view::page(app::App::new(engine, saved, decode_legacy)));
}
