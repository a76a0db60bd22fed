//! Small things that only the browser knows.

use std::time::Duration;

use leptos::prelude::*;
use rules::Color;
use wasm_bindgen::{JsCast, JsValue};

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
}

pub fn toss_coin() -> Color {
    if js_sys::Math::random() < 0.5 { Color::Black } else { Color::White }
}

/// Unique among devices, and in order of creation. `crypto.randomUUID` would need HTTPS.
pub fn new_id() -> String {
    let random = (js_sys::Math::random() * 2f64.powi(48)) as u64;
    format!("{:011x}-{random:012x}", now() as u64)
}

pub async fn sleep(time: Duration) {
    let timer = js_sys::Promise::new(&mut |done, _| {
        set_timeout(move || _ = done.call0(&JsValue::NULL), time);
    });
    _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}

pub fn query() -> String {
    location().search().unwrap_or_default()
}

/// Takes the query out of the address, so that a reload does not act on it again.
pub fn forget_query() {
    let (path, fragment) = (location().pathname(), location().hash());
    let address = path.unwrap_or_default() + &fragment.unwrap_or_default();
    _ = window()
        .history()
        .and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

/// As `YYYY-MM-DD`, in the device's time zone.
pub fn iso_date(time: f64) -> String {
    let date = js_sys::Date::new(&time.into());
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// As the player's language writes it.
pub fn local_date(time: f64) -> String {
    let options = js_sys::Object::new();
    _ = js_sys::Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let spoken = document().document_element().and_then(|root| root.get_attribute("lang"));
    let spoken = spoken.unwrap_or("en".into());
    // The browser's own tag also knows the region.
    let own = window().navigator().language().filter(|tag| tag.get(..2) == spoken.get(..2));
    let language = own.unwrap_or(spoken);
    js_sys::Date::new(&time.into()).to_locale_date_string(&language, &options).into()
}

/// If the element that had the focus is gone, gives it to the first that `selector` finds.
pub fn rescue_focus(selector: &'static str) {
    queue_microtask(move || {
        let is_held =
            document().query_selector("main :focus, dialog[open] :focus, .trouble :focus");
        if let (Ok(None), Ok(Some(heir))) = (is_held, document().query_selector(selector)) {
            _ = heir.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
}
