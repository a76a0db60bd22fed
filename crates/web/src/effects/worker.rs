//! The Web Worker that runs the engine.

use std::time::Duration;

use app::Event;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Request, decode, encode};

use crate::dom::set_timeout;
use crate::events::dispatch;

/// Dropping it ends the worker.
pub struct EngineWorker {
    worker: Worker,
    _handlers: [Closure<dyn Fn(MessageEvent)>; 2],
}

impl EngineWorker {
    pub fn start(url: &str) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = Worker::new_with_options(url, &options) else {
            set_timeout(Duration::ZERO, || dispatch(Event::WorkerFailed));
            return None;
        };
        let on_message = Closure::new(|event: MessageEvent| {
            decode(&Uint8Array::new(&event.data()).to_vec())
                .map(Event::Engine)
                .into_iter()
                .for_each(dispatch);
        });
        let on_error = Closure::new(|_| dispatch(Event::WorkerFailed));
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Self { worker, _handlers: [on_message, on_error] })
    }

    pub fn ask(&self, request: &Request) {
        self.post(&Uint8Array::from(&encode(request)[..]));
    }

    /// A failure here shows as the worker's silence.
    pub fn post(&self, message: &JsValue) {
        _ = self.worker.post_message(message);
    }
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
