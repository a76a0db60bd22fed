//! The board's input: an ARIA grid with one cell for each point, and one set of handlers.

use leptos::html::Div;
use leptos::prelude::*;
use rules::{Point, Size};
use table::{Picture, Pointer, say, spoken};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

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
            let cell = element.get_untracked().and_then(|grid| find_cell(&grid, next));
            _ = cell.map(|cell| cell.unchecked_into::<HtmlElement>().focus());
        } else {
            return;
        }
        event.prevent_default();
    };
    let on_hover = move |event: PointerEvent| {
        hovered.set(target(&event, size).filter(|_| event.pointer_type() != "touch"));
    };

    Effect::new(move |said: Option<Vec<Said>>| {
        let grid = element.get();
        grid.map(|grid| describe(&grid, &picture.read(), said.unwrap_or_default()))
            .unwrap_or_default()
    });
    let on_focus = move |event: FocusEvent| {
        let stop =
            element.get_untracked().and_then(|grid| grid.query_selector("[tabindex='0']").ok()?);
        if let Some(stop) = stop.filter(|_| target(&event, size).is_some()) {
            _ = stop.set_attribute("tabindex", "-1");
            _ = event_target::<Element>(&event).set_attribute("tabindex", "0");
        }
    };

    // Tab stops at one cell: the middle one, and then the last that had the focus.
    let middle = Point::new(size.lines() / 2, size.lines() / 2, size);
    let cell = move |point: Point| {
        let tabindex = if Some(point) == middle { "0" } else { "-1" };
        view! { <div role="gridcell" data-point=point.name(size) tabindex=tabindex /> }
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
            on:focusin=on_focus
            on:pointerover=on_hover
            on:pointerleave=move |_| hovered.set(None)
        >
            {(0..size.lines()).map(row).collect_view()}
        </div>
    }
}

/// What a cell's name and its description were made from.
type Said = (spoken::Content, Option<String>);

/// Words the cells that have something new to say. An effect for each cell would make every move on
/// 19 x 19 wake a thousand tasks.
fn describe(grid: &Element, picture: &Picture, said: Vec<Said>) -> Vec<Said> {
    let update = |(at, point)| {
        let now = (spoken::content(picture, point), spoken::point_mark(picture, point));
        if said.get(at) != Some(&now)
            && let Some(cell) = find_cell(grid, point)
        {
            _ = cell.set_attribute("aria-label", &spoken::point_name(picture, point));
            _ = match &now.1 {
                Some(mark) => cell.set_attribute("aria-description", mark),
                None => cell.remove_attribute("aria-description"),
            };
        }
        now
    };
    picture.size.points().enumerate().map(update).collect()
}

fn find_cell(grid: &Element, point: Point) -> Option<Element> {
    grid.children().item(point.row().into())?.children().item(point.column().into())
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
