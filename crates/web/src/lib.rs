//! The page: it draws a `Table` and sends it actions. It is built only as part of the site.
#![cfg(target_arch = "wasm32")]

mod app;
mod board;
mod browser;
mod engine_link;
mod feedback;
mod gesture;
mod host;
mod network;
mod opening;
mod preferences;
mod records;
mod route;
mod sharing;
mod store;
mod view;

use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub async fn start(host: host::Host) {
    console_error_panic_hook::set_once();
    // The engine loads while the store opens.
    let engine = engine_link::EngineLink::start(host.worker_url());
    let saved = store::Store::open(&host).await;
    let language = preferences::apply(&host, &saved.settings).await;
    if let Some(placeholder) = document().get_element_by_id("loading") {
        placeholder.remove();
    }
    mount_to_body(move || view::page(app::App::new(host, engine, saved, language)));
}
