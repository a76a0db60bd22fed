//! The icons, as strokes on a square of 24.

use tachys::prelude::*;
use tachys::svg::{path, svg};
use tachys::view::any_view::AnyView;

pub const BOARD: &str = "M3 8h2m6 0h10M3 16h10m6 0h2M8 3v2m0 6v10M16 3v10m0 6v2M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M13 16a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
pub const BOOK: &str =
    "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13";
pub const FOLDER: &str = "M3 6.5a1.5 1.5 0 0 1 1.5-1.5H9l2 2.5h8.5A1.5 1.5 0 0 1 21 9v8.5a1.5 1.5 0 0 1-1.5 1.5h-15A1.5 1.5 0 0 1 3 17.5z";
pub const SLIDERS: &str = "M3 6h8m4 0h6M3 12h2m4 0h12M3 18h11m4 0h3M13 3.5v5M7 9.5v5M16 15.5v5";
pub const PLUS: &str = "M12 8v8M8 12h8M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
pub const BULB: &str = "M9.5 21h5M9 17.5h6c0-3 3-3.5 3-8a6 6 0 0 0-12 0c0 4.5 3 5 3 8";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2";
pub const FIRST: &str = "M6 6v12M18 6l-7 6 7 6";
pub const BACK: &str = "M15 5l-7 7 7 7";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const LAST: &str = "M18 6v12M6 6l7 6-7 6";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const BIN: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
pub const LENS: &str = "M15 15l6 6M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M6.5 11.5l2.5-3 2 2.5 2.5-3";
pub const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
pub const DOTS: &str = "M4.5 12h1M11.5 12h1M18.5 12h1";
pub const BUBBLE: &str = "M4 5h16v11H11l-4 4v-4H4z";
pub const UP: &str = "M5 4h14M12 20V8M7 13l5-5 5 5";
pub const UNDO: &str = "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4";
pub const REDO: &str = "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4";
pub const TICK: &str = "M5 13l5 5 9-11";

pub fn icon(strokes: &'static str) -> AnyView {
    svg()
        .class("glyph")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(path().attr("d", strokes))
        .into_any()
}
