//! Short forms of the DOM calls that the page makes everywhere.

use std::time::Duration;

use tachys::dom::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The event's target or its nearest ancestor, if one matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens for as long as the page lives, and before any element inside `target` does.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handle: impl Fn(E) + 'static) {
    fn add(target: &EventTarget, name: &str, handle: Box<dyn Fn(JsValue)>) {
        let listener = Closure::wrap(handle).into_js_value();
        _ = target.add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
    }
    add(target, name, Box::new(move |event| handle(event.unchecked_into())));
}

pub fn set_timeout(wait: Duration, act: impl FnOnce() + 'static) {
    let act = Closure::once_into_js(act);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        act.unchecked_ref(),
        wait.as_millis() as i32,
    );
}
