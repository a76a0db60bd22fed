//! Connects the [`Service`] to the worker's message port.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Uint8Array;
use rules::{Game, Size};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};
use worker::{Reply, Service, decode, encode};

struct Host {
    scope: DedicatedWorkerGlobalScope,
    service: RefCell<Service>,
    /// A message to oneself lets waiting requests in between slices. Unlike a timer, it is not
    /// slowed down in a hidden tab.
    wake: MessageChannel,
    is_waking: Cell<bool>,
}

impl Host {
    fn send(&self, reply: &Reply) {
        self.scope.post_message(&Uint8Array::from(&encode(reply)[..])).unwrap_throw();
    }

    fn receive(&self, event: &MessageEvent) {
        if let Some(request) = decode(&Uint8Array::new(&event.data()).to_vec()) {
            self.service.borrow_mut().handle(request);
        }
        self.wake_if_busy();
    }

    fn work(&self) {
        self.is_waking.set(false);
        if let Some(reply) = self.service.borrow_mut().work() {
            self.send(&reply);
        }
        self.wake_if_busy();
    }

    fn wake_if_busy(&self) {
        if self.service.borrow().is_busy() && !self.is_waking.replace(true) {
            self.wake.port2().post_message(&JsValue::NULL).unwrap_throw();
        }
    }
}

pub fn start() {
    let host = Rc::new(Host {
        scope: js_sys::global().unchecked_into(),
        service: RefCell::new(Service::new(js_sys::Math::random().to_bits())),
        wake: MessageChannel::new().unwrap_throw(),
        is_waking: Cell::new(false),
    });
    let handler = |handle: fn(&Host, &MessageEvent)| {
        let host = host.clone();
        Closure::<dyn Fn(MessageEvent)>::new(move |event| handle(&host, &event)).into_js_value()
    };
    host.scope.set_onmessage(Some(handler(Host::receive).unchecked_ref()));
    host.wake.port1().set_onmessage(Some(handler(|host, _| host.work()).unchecked_ref()));
    host.send(&Reply::Ready);
}

/// For the benchmark: simulates games from the empty board, and returns Black's share of the wins.
#[wasm_bindgen(js_name = simulateGames)]
pub fn simulate_games(lines: u8, count: u32) -> Result<f32, JsError> {
    Ok(engine::simulate_games(&Game::new(Size::try_from(lines)?), count, 1))
}
