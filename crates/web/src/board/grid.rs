//! The board's input: an ARIA grid with one cell for each point, and one set of handlers.

use std::cell::Cell;
use std::time::Duration;

use app::board::{BoardView, Crop, Pointer, aria};
use rules::{Point, Size};
use tachys::dom::document;
use tachys::html::element::div;
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::drawing::Frame;
use crate::dom::{closest, find, set_timeout};

#[derive(Clone, Copy)]
pub struct Handlers {
    pub tap: fn(Point, Pointer),
    /// The `?` key.
    pub describe: fn(Point),
    /// A suggested move is hovered, held or reached by the arrow keys, or is left again.
    pub preview: fn(Option<Point>),
    /// Whether a click puts the keyboard's cursor on its point. If not, the arrow keys stay the page's.
    pub focuses_on_click: bool,
}

/// It ends before a phone's own long press would.
const LONG_PRESS: Duration = Duration::from_millis(400);

thread_local! {
    /// Safari's clicks do not say what made them, so the press before is asked.
    static IS_FINGER: Cell<bool> = const { Cell::new(false) };
    /// Counts the times that a pointer has done anything, so that a long press can tell that it was held still.
    static PRESSES: Cell<u32> = const { Cell::new(0) };
    static IS_LONG_PRESS: Cell<bool> = const { Cell::new(false) };
    static IS_PREVIEWING: Cell<bool> = const { Cell::new(false) };
}

pub fn grid(view: &BoardView, frame: Frame, handlers: Handlers) -> AnyView {
    let (size, crop) = (view.size, view.crop);
    // Tab stops at one cell: the middle one, and then the last that had the focus.
    let middle = crop.point(crop.lines / 2, crop.lines / 2, size);
    let cell = |point: Point| {
        let ghost = view.playable.filter(|(_, legal)| legal.contains(point));
        div()
            .attr("role", "gridcell")
            .attr("data-point", point.name(size))
            .attr("tabindex", if Some(point) == middle { "0" } else { "-1" })
            .attr("aria-label", aria::point_name(view, point))
            .attr("aria-description", aria::point_mark(view, point))
            .attr("data-playable", ghost.is_some())
            .attr(
                "data-line",
                view.candidates.iter().any(|own| own.point == point && !own.line.is_empty()),
            )
    };
    let row = |row| {
        let cells = (0..crop.lines).filter_map(|column| crop.point(column, row, size)).map(cell);
        div().attr("role", "row").child(cells.collect::<Vec<_>>())
    };
    div()
        .attr("role", "grid")
        .attr("aria-label", say!("board", size = size.lines()))
        .attr("data-turn", view.playable.map(|(color, _)| color.name()))
        .style(("inset", frame.inset()))
        .on(ev::pointerdown, move |event: PointerEvent| on_pointer(&event, size, handlers))
        .on(ev::pointerup, move |event: PointerEvent| on_pointer(&event, size, handlers))
        .on(ev::pointerover, move |event: PointerEvent| on_pointer(&event, size, handlers))
        .on(ev::pointerleave, move |event: PointerEvent| on_pointer(&event, size, handlers))
        .on(ev::mousedown, move |event: MouseEvent| on_mouse_down(&event, handlers))
        .on(ev::click, move |event: MouseEvent| _ = on_click(&event, size, handlers))
        .on(ev::keydown, move |event: KeyboardEvent| _ = on_key(&event, size, crop, handlers))
        .on(ev::focusin, |event: FocusEvent| _ = move_tab_stop(&event))
        .child((0..crop.lines).map(row).collect::<Vec<_>>())
        .into_any()
}

fn preview(point: Option<Point>, handlers: Handlers) {
    if IS_PREVIEWING.replace(point.is_some()) || point.is_some() {
        (handlers.preview)(point);
    }
}

/// A pointer that is cancelled, as by a scroll, also leaves.
fn on_pointer(event: &PointerEvent, size: Size, handlers: Handlers) {
    let (is_finger, kind) = (event.pointer_type() == "touch", event.type_());
    let suggested = closest(event, "[data-line]").and_then(|_| target(event, size));
    let press = PRESSES.get().wrapping_add(1);
    PRESSES.set(press);
    if kind == "pointerdown" {
        IS_FINGER.set(is_finger);
        IS_LONG_PRESS.set(false);
        if is_finger && suggested.is_some() {
            set_timeout(LONG_PRESS, move || {
                if PRESSES.get() == press {
                    IS_LONG_PRESS.set(true);
                    preview(suggested, handlers);
                }
            });
        }
    } else if !is_finger && kind != "pointerup" {
        preview(suggested, handlers);
    }
}

fn on_mouse_down(event: &MouseEvent, handlers: Handlers) {
    if !handlers.focuses_on_click {
        event.prevent_default();
        _ = document()
            .active_element()
            .map(|focused| focused.unchecked_into::<HtmlElement>().blur());
    }
}

fn on_click(event: &MouseEvent, size: Size, handlers: Handlers) -> Option<()> {
    let spacing = closest(event, "[role=gridcell]")?.get_bounding_client_rect().width();
    let pointer = match event.detail() {
        0 => Pointer::Key,
        _ if IS_LONG_PRESS.take() => return None,
        _ if IS_FINGER.get() => Pointer::Finger { spacing },
        _ => Pointer::Mouse,
    };
    (handlers.tap)(target(event, size)?, pointer);
    Some(())
}

fn on_key(event: &KeyboardEvent, size: Size, crop: Crop, handlers: Handlers) -> Option<()> {
    let point = target(event, size).filter(|_| !event.alt_key() && !event.meta_key())?;
    match &event.key()[..] {
        "Enter" | " " if event.repeat() => {}
        "Enter" | " " => (handlers.tap)(point, Pointer::Key),
        "?" => (handlers.describe)(point),
        key => {
            let next = step(point, key, size, crop)?;
            let cell = find(&format!("[data-point={}]", next.name(size)))?;
            cell.focus().ok()?;
            preview(cell.has_attribute("data-line").then_some(next), handlers);
        }
    }
    event.prevent_default();
    Some(())
}

fn move_tab_stop(event: &Event) -> Option<()> {
    let cell = closest(event, "[role=gridcell]")?;
    // A board of a new size brings its own stop, beside one that has moved.
    while let Some(stop) = find("[role=gridcell][tabindex='0']") {
        stop.set_tab_index(-1);
    }
    cell.set_attribute("tabindex", "0").ok()
}

/// The point whose cell an event happened on.
fn target(event: &Event, size: Size) -> Option<Point> {
    Point::parse(&closest(event, "[data-point]")?.get_attribute("data-point")?, size)
}

/// Where a key moves the focus. It stops at the edge.
fn step(from: Point, key: &str, size: Size, crop: Crop) -> Option<Point> {
    let (column, row, last) = (from.column() - crop.left, from.row() - crop.top, crop.lines - 1);
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (last.min(column + 1), row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, last.min(row + 1)),
        "Home" => (0, row),
        "End" => (last, row),
        "PageUp" => (column, 0),
        "PageDown" => (column, last),
        _ => return None,
    };
    crop.point(column, row, size)
}
