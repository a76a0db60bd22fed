//! The slider of a record, with the graph of the score as its track.

use leptos::prelude::*;
use table::say;
use table::study::{Step, Study};

use super::study::part;
use crate::app::App;

/// A lead of this many points is halfway to the edge. Small ones stay visible beside large ones.
const HALFWAY: f32 = 12.0;

/// From -1 at the top, where Black has it all, to 1.
fn height(lead: f32) -> f32 {
    -lead / (lead.abs() + HALFWAY)
}

pub fn graph(app: App) -> impl IntoView {
    let (place, leads) = (part(app, Study::place), part(app, Study::leads));
    let (mistakes, summary) = (part(app, Study::mistake_depths), part(app, Study::graph_summary));
    let headline = part(app, |study| study.panel().headline);
    let last = Memo::new(move |_| place.get().1);
    let black = move || {
        let points: String = leads
            .get()
            .into_iter()
            .enumerate()
            .map(|(at, lead)| format!("L{at} {}", height(lead)))
            .collect();
        format!("M0 1{points}V1z")
    };
    let white = move || format!("M0 -1H{}V1H0z", leads.read().len().saturating_sub(1));
    let dots = move || {
        let dot = |at: usize| Some(format!("M{at} {}v.001", height(*leads.read().get(at)?)));
        mistakes.get().into_iter().filter_map(dot).collect::<String>()
    };
    let slide = move |event| app.step(Step::GoTo(event_target_value(&event).parse().unwrap_or(0)));
    view! {
        <div class="graph">
            <svg
                viewBox=move || format!("0 -1 {} 2", last.get().max(1))
                preserveAspectRatio="none"
                role="img"
                aria-label=summary
                aria-hidden=move || leads.read().is_empty().then_some("true")
            >
                <path class="white" d=white />
                <path class="black" d=black />
                <path class="even" d=move || format!("M0 0H{}", last.get().max(1)) />
                <path class="mistakes" d=dots />
            </svg>
            <input
                type="range"
                aria-label=say!("step-slider")
                aria-valuetext=headline
                prop:max=move || place.get().1
                prop:value=move || place.get().0
                on:input=slide
            />
        </div>
    }
}
