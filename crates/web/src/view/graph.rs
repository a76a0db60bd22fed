//! The slider of a record, with the graph of the score as its track.

use app::Input;
use app::screens::study::{Graph, StudyInput};
use tachys::dom::event_target_value;
use tachys::html::element::div;
use tachys::prelude::*;
use tachys::svg::svg;
use tachys::view::any_view::AnyView;
use text::say;
use web_sys::Event;

use super::widgets::{range, svg_path};
use crate::events::send;

/// A lead of this many points is halfway to the edge. Small ones stay visible beside large ones.
const HALFWAY: f32 = 12.0;

/// From -1 at the top, where Black has it all, to 1.
fn height(lead: f32) -> f32 {
    -lead / (lead.abs() + HALFWAY)
}

/// `position` is what a screen reader says for the slider's value.
pub fn graph(Graph { depth, last, leads, mistakes, summary }: &Graph, position: &str) -> AnyView {
    let curve: String =
        leads.iter().enumerate().map(|(at, &lead)| format!("L{at} {}", height(lead))).collect();
    let dot = |&at: &usize| Some(format!("M{at} {}v.001", height(*leads.get(at)?)));
    let layers = [
        ("white", format!("M0 -1H{}V1H0z", leads.len().saturating_sub(1))),
        ("black", format!("M0 1{curve}V1z")),
        ("even", format!("M0 0H{}", last.max(&1))),
        ("mistakes", mistakes.iter().filter_map(dot).collect()),
    ];
    let track = svg()
        .attr("viewBox", format!("0 -1 {} 2", last.max(&1)))
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .attr("aria-label", summary.clone())
        .attr("aria-hidden", leads.is_empty().then_some("true"))
        .child(Vec::from(layers.map(|(class, data)| svg_path(class, data))));
    let slide = |event: Event| {
        send(Input::Study(StudyInput::GoTo(event_target_value(&event).parse().unwrap_or(0))))
    };
    let slider = range(say!("step-slider"), position.into(), (*depth, *last), Box::new(slide));
    div().class("graph").child((track, slider)).into_any()
}
