//! The tab's history entries, and its `sessionStorage`. Where the browser refuses either, the page goes
//! on without it.

use tachys::dom::window;
use web_sys::ScrollRestoration;

const TAB_KEY: &str = "hoshi";

/// The app restores the scroll position itself, once the screen has its content.
pub fn take_over_scrolling() {
    _ = window()
        .history()
        .and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
}

/// The number of the current entry.
pub fn entry() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

pub fn push(number: u32, fragment: &str) {
    _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&number.into(), "", Some(fragment)));
}

pub fn replace(number: u32, fragment: Option<String>) {
    let location = window().location();
    let address = location.pathname().unwrap_or_default()
        + &fragment.or(location.hash().ok()).unwrap_or_default();
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&number.into(), "", Some(&address)));
}

pub fn saved_tab() -> Option<String> {
    window().session_storage().ok()??.get_item(TAB_KEY).ok()?
}

/// A state that does not fit is dropped, since the older one would bring back an older game.
pub fn save_tab(text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        _ = storage.set_item(TAB_KEY, text).or_else(|_| storage.remove_item(TAB_KEY));
    }
}
