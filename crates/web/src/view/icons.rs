//! The icons, as strokes on a square of 24.

use leptos::prelude::*;

pub const SLIDERS: &str = "M3 6h8m4 0h6M3 12h2m4 0h12M3 18h11m4 0h3M13 3.5v5M7 9.5v5M16 15.5v5";
pub const FOLDER: &str = "M3 6.5a1.5 1.5 0 0 1 1.5-1.5H9l2 2.5h8.5A1.5 1.5 0 0 1 21 9v8.5a1.5 1.5 0 0 1-1.5 1.5h-15A1.5 1.5 0 0 1 3 17.5z";
pub const BULB: &str = "M9.5 21h5M9 17.5h6c0-3 3-3.5 3-8a6 6 0 0 0-12 0c0 4.5 3 5 3 8";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2";
pub const FIRST: &str = "M6 6v12M18 6l-7 6 7 6";
pub const BACK: &str = "M15 5l-7 7 7 7";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const LAST: &str = "M18 6v12M6 6l7 6-7 6";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const BIN: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

/// A button with an icon in place of its label.
pub fn button(
    class: &str,
    icon: &'static str,
    label: String,
    press: impl Fn() + 'static,
) -> AnyView {
    fn build(class: String, icon: &'static str, label: String, press: Box<dyn Fn()>) -> AnyView {
        let title = label.clone();
        view! {
            <button class=class aria-label=label title=title on:click=move |_| press()>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d=icon /></svg>
            </button>
        }
        .into_any()
    }
    build(format!("icon {class}"), icon, label, Box::new(press))
}
