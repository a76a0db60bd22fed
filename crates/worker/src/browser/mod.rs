//! Connects a [`Service`] to a worker's message port: as the lead that the page talks to, or as one
//! of the lead's helpers.

mod bench;
mod blob;
mod helper;
mod lead;

use engine::Seat;
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};
use worker::Service;

/// The name that a helper is started under.
const HELPER: &str = "helper";

/// `network` is Hoshi's own. If it did not arrive, simulated games stand in.
#[wasm_bindgen]
pub fn start(network: Option<Blob>, script_url: String) {
    let mut service = Service::new(js_sys::Math::random().to_bits());
    let has_network =
        network.is_some_and(|file| service.load(Seat::Own, blob::Reader::new(file)).is_ok());
    match scope().name() == HELPER {
        // Its values must be of the same kind as the lead's.
        true if has_network => helper::start(service),
        true => scope().close(),
        false => lead::start(service, script_url),
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn pack(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&worker::encode(message)[..]).into()
}

fn unpack<T: DeserializeOwned>(data: &JsValue) -> Option<T> {
    worker::decode(&data.dyn_ref::<Uint8Array>()?.to_vec())
}

/// To whoever started this worker.
fn send(message: &impl Serialize) {
    scope().post_message(&pack(message)).unwrap_throw();
}

/// A listener for as long as the worker lives.
fn listener(mut handle: impl FnMut(JsValue) + 'static) -> js_sys::Function {
    let closure =
        Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| handle(event.data()));
    closure.into_js_value().unchecked_into()
}
