//! The page: it runs the effects of an `app::App` in a browser, and draws its view. It decides nothing.
//! It is built only as part of the site.
#![cfg(target_arch = "wasm32")]

mod board;
mod dom;
mod effects;
mod events;
mod host;
mod listeners;
mod runtime;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(host: host::Host) {
    console_error_panic_hook::set_once();
    listeners::listen_to_window();
    runtime::start(host);
}
