//! What `static/start-page.js` does for the page: whatever needs the names of the build's files, has to
//! start before the page has downloaded, or has to outlive a panic.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter, js_name = workerUrl)]
    pub fn worker_url(this: &Host) -> String;

    /// An `IDBDatabase` with all its stores. `on_close` is called if the browser ends the connection.
    #[wasm_bindgen(method, catch, js_name = openDatabase)]
    pub async fn open_database(this: &Host, on_close: &Function) -> Result<JsValue, JsValue>;

    /// The text of some bytes that are not UTF-8.
    #[wasm_bindgen(method, catch, js_name = decodeLegacy)]
    pub async fn decode_legacy(this: &Host, bytes: &Uint8Array) -> Result<JsValue, JsValue>;

    /// An [`Unpacker`] for an archive.
    #[wasm_bindgen(method, catch)]
    pub async fn unpack(this: &Host, bytes: &Uint8Array) -> Result<JsValue, JsValue>;

    /// The text of a language's catalogue.
    #[wasm_bindgen(method, catch)]
    pub async fn catalogue(this: &Host, code: &str) -> Result<JsValue, JsValue>;

    /// The shipped problems, as SGF.
    #[wasm_bindgen(method, catch)]
    pub async fn problems(this: &Host) -> Result<JsValue, JsValue>;

    /// Downloads Hoshi's own network into the browser's caches.
    #[wasm_bindgen(method, catch, js_name = fetchNetwork)]
    pub async fn fetch_network(this: &Host) -> Result<JsValue, JsValue>;

    /// Holds the game as SGF, to be offered after a panic.
    #[wasm_bindgen(method, js_name = holdGame)]
    pub fn hold_game(this: &Host, sgf: &str);

    /// Whether the browser promises never to evict what is stored.
    #[wasm_bindgen(method, catch)]
    pub async fn persist(this: &Host) -> Result<JsValue, JsValue>;

    /// Says that nothing is going on, so that a new build may take over and reload the page.
    #[wasm_bindgen(method, js_name = allowUpdate)]
    pub fn allow_update(this: &Host);
}

// The types of `crates/unpacker`, which is a module of its own.
#[wasm_bindgen]
extern "C" {
    pub type Unpacker;

    #[wasm_bindgen(method, getter)]
    pub fn left(this: &Unpacker) -> usize;
    #[wasm_bindgen(method)]
    pub fn take(this: &Unpacker) -> Option<Unpacked>;
    #[wasm_bindgen(method)]
    pub fn free(this: &Unpacker);

    pub type Unpacked;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Unpacked) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Unpacked) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    pub fn fault(this: &Unpacked) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn free(this: &Unpacked);
}
