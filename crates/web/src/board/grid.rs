//! The board's input: an ARIA grid with one cell for each point, and one set of handlers.

use leptos::html::Div;
use leptos::prelude::*;
use rules::{Point, Size};
use table::{Pointer, say, spoken};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::Play;
use super::drawing::Frame;
use crate::gesture::Gestures;

pub fn grid(
    play: Play,
    gestures: Gestures,
    frame: Frame,
    hovered: RwSignal<Option<Point>>,
) -> impl IntoView {
    let (size, picture, element) = (frame.size, play.picture, NodeRef::<Div>::new());
    // The one cell that Tab stops at.
    let cursor = RwSignal::new(Point::new(size.lines() / 2, size.lines() / 2, size));
    let tap = move |point, pointer| play.tap.run((point, pointer));

    let on_click = move |event: MouseEvent| {
        let width =
            element.get_untracked().map_or(0.0, |grid| grid.get_bounding_client_rect().width());
        let pointer = gestures.board_click(&event, width / f64::from(size.lines()));
        if let Some((point, pointer)) = target(&event, size).zip(pointer) {
            tap(point, pointer);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let Some(point) = target(&event, size).filter(|_| !event.alt_key() && !event.meta_key())
        else {
            return;
        };
        let key = event.key();
        if matches!(&key[..], "Enter" | " ") {
            if !event.repeat() {
                tap(point, Pointer::Key);
            }
        } else if key == "?" {
            gestures.app.announce(spoken::group(&picture.read_untracked(), point));
        } else if let Some(next) = step(point, &key, size) {
            let selector = format!("[data-point={}]", next.name(size));
            let cell =
                element.get_untracked().and_then(|grid| grid.query_selector(&selector).ok()?);
            _ = cell.map(|cell| cell.unchecked_into::<HtmlElement>().focus());
        } else {
            return;
        }
        event.prevent_default();
    };
    let on_hover = move |event: PointerEvent| {
        hovered.set(target(&event, size).filter(|_| event.pointer_type() != "touch"));
    };

    let cell = move |point: Point| {
        // Each cell is worded again only when there is something new to say.
        let content = Memo::new(move |_| spoken::content(&picture.read(), point));
        let name = move || content.with(|_| spoken::point_name(&picture.read_untracked(), point));
        view! {
            <div
                role="gridcell"
                data-point=point.name(size)
                aria-label=name
                aria-description=move || spoken::point_mark(&picture.read(), point)
                tabindex=move || if cursor.get() == Some(point) { 0 } else { -1 }
            />
        }
    };
    let row = |row| view! { <div role="row">{size.points().filter(|p| p.row() == row).map(cell).collect_view()}</div> };
    view! {
        <div
            node_ref=element
            role="grid"
            aria-label=say!("board", size = size.lines())
            style:inset=frame.inset()
            on:click=on_click
            on:keydown=on_key
            on:focusin=move |event| cursor.update(|cursor| *cursor = target(&event, size).or(*cursor))
            on:pointerover=on_hover
            on:pointerleave=move |_| hovered.set(None)
        >
            {(0..size.lines()).map(row).collect_view()}
        </div>
    }
}

/// The point whose cell an event happened on.
fn target(event: &Event, size: Size) -> Option<Point> {
    Point::parse(&event.target()?.dyn_into::<Element>().ok()?.get_attribute("data-point")?, size)
}

/// Where a key moves the focus. It stops at the edge.
fn step(from: Point, key: &str, size: Size) -> Option<Point> {
    let (column, row, last) = (from.column(), from.row(), size.lines() - 1);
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
    Point::new(column, row, size)
}
