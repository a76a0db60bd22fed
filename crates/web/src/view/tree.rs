//! The variation tree. It takes taps, and the arrow keys step through it as they do anywhere.

use std::cell::Cell;

use app::Input;
use app::screens::study::{StudyInput, TreeNode, TreeView};
use rules::Color;
use tachys::html::element::div;
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::svg::svg;
use tachys::view::any_view::AnyView;
use text::say;
use web_sys::MouseEvent;

use super::widgets::svg_path;
use crate::dom::{closest, find};
use crate::events::send;

/// The distance between nodes, in CSS pixels.
const STEP: usize = 28;

pub fn tree(TreeView { nodes, current }: &TreeView) -> AnyView {
    let dot = |(column, row): (usize, usize)| format!("M{column} {row}v.001");
    let dots = |is_in: fn(&TreeNode) -> bool| {
        nodes.iter().filter(|node| is_in(node)).map(|node| dot(node.cell)).collect()
    };
    let link = |&TreeNode { cell: (column, row), parent_row, .. }: &TreeNode| {
        let from = parent_row?;
        Some(format!("M{} {from}V{}L{column} {row}", column - 1, from.max(row.saturating_sub(1))))
    };
    let layers = vec![
        svg_path("current", dot(*current)),
        svg_path("links", nodes.iter().filter_map(link).collect()),
        svg_path("faults", dots(|node| node.is_mistake)),
        svg_path("rims", dots(|_| true)),
        svg_path("black", dots(|node| node.color == Some(Color::Black))),
        svg_path("white", dots(|node| node.color == Some(Color::White))),
        svg_path("comments", dots(|node| node.has_comment)),
    ];
    let (columns, rows) =
        nodes.iter().fold((1, 1), |(x, y), node| (x.max(node.cell.0 + 1), y.max(node.cell.1 + 1)));
    let drawing = svg()
        .attr("viewBox", format!("-.5 -.5 {columns} {rows}"))
        .attr("width", (STEP * columns).to_string())
        .attr("height", (STEP * rows).to_string())
        .attr("aria-hidden", "true")
        .child(layers);
    div()
        .class("tree")
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-label", say!("tree"))
        .on(ev::click, |event: MouseEvent| _ = on_click(&event))
        .child(drawing.into_any())
        .into_any()
}

fn on_click(event: &MouseEvent) -> Option<()> {
    let frame = closest(event, "svg")?.get_bounding_client_rect();
    let cell = |at: i32, start: f64| (f64::from(at) - start) as usize / STEP;
    send(Input::Study(StudyInput::GoToCell(
        cell(event.client_x(), frame.left()),
        cell(event.client_y(), frame.top()),
    )));
    Some(())
}

/// Scrolls the tree when the present node has changed and is near its edge. In between, it is the
/// player's to scroll.
pub fn reveal(view: Option<&TreeView>) -> Option<()> {
    thread_local! {
        static REVEALED: Cell<Option<((usize, usize), i32)>> = const { Cell::new(None) };
    }
    let tree = find(".tree");
    let place = view.zip(tree.as_ref()).map(|(view, tree)| (view.current, tree.client_height()));
    let has_changed = REVEALED.replace(place) != place;
    let (tree, ((column, row), height)) = tree.zip(place).filter(|_| has_changed)?;
    let step = STEP as i32;
    let scrolled = |cell: usize, scroll: i32, room: i32| {
        let middle = cell as i32 * step + step / 2;
        if (scroll + step..scroll + room - step).contains(&middle) {
            scroll
        } else {
            middle - room / 2
        }
    };
    tree.set_scroll_left(scrolled(column, tree.scroll_left(), tree.client_width()));
    tree.set_scroll_top(scrolled(row, tree.scroll_top(), height));
    Some(())
}
