//! Reads a file that is not in Unicode, just as the binary does. It is built only as part of the site.
#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    sgf::encoding::decode(bytes)
}
