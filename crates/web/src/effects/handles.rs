//! The JavaScript values that the app refers to by a `Handle`, such as files.

use std::cell::RefCell;

use app::storage::database::Handle;
use wasm_bindgen::JsValue;

thread_local! {
    static VALUES: RefCell<Vec<JsValue>> = const { RefCell::new(Vec::new()) };
}

pub fn add(value: JsValue) -> Handle {
    VALUES.with_borrow_mut(|values| {
        values.push(value);
        Handle(values.len() - 1)
    })
}

pub fn get(Handle(at): Handle) -> JsValue {
    VALUES.with_borrow(|values| values[at].clone())
}
