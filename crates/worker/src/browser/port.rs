//! A worker's own scope, and the messages that go through it.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// The name that a helper is started under.
pub const HELPER: &str = "helper";

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn pack(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&worker::encode(message)[..]).into()
}

pub fn unpack<T: DeserializeOwned>(data: &JsValue) -> Option<T> {
    worker::decode(&data.dyn_ref::<Uint8Array>()?.to_vec())
}

/// To whoever started this worker.
pub fn send(message: &impl Serialize) {
    scope().post_message(&pack(message)).unwrap_throw();
}

/// A listener for as long as the worker lives.
pub fn listener(mut handle: impl FnMut(JsValue) + 'static) -> js_sys::Function {
    let closure =
        Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| handle(event.data()));
    closure.into_js_value().unchecked_into()
}
