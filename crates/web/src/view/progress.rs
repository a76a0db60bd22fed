//! The progress page.

use app::screens::progress::{Chart, ProgressView};
use tachys::html::element::{div, main};
use tachys::prelude::*;
use tachys::svg::svg;
use tachys::view::any_view::AnyView;
use text::say;

use super::learn::part;
use super::widgets::{group, heading, link_or_button, paragraph, small, svg_path};

pub fn progress(view: &ProgressView, toast: AnyView) -> AnyView {
    let action = |button: &app::widgets::Button| {
        let class = if button.is_main { "button main" } else { "button" };
        group("practice", vec![link_or_button(class, button)])
    };
    let rank = vec![
        paragraph("rank", &view.rank[0]),
        view.ranks.as_ref().map(chart).into_any(),
        action(&view.play),
        small(Some(&say!("ranks-note"))),
    ];
    let has_mistakes = view.mistakes.len() > 1;
    let content = vec![
        toast,
        heading("", say!("progress")),
        part(&say!("practice"), &view.today, view.practice.as_ref().map(action).into_any()),
        part(&say!("rank-title"), &view.rank[1], group("", rank)),
        part(&say!("problems"), &view.problems, view.ratings.as_ref().map(chart).into_any()),
        part(
            &say!("mistakes-title"),
            &say!(if has_mistakes { "mistakes-text" } else { "mistakes-none" }),
            has_mistakes.then(|| table(&view.mistakes)).into_any(),
        ),
    ];
    main().class("article").child(content).into_any()
}

fn chart(Chart { values, labels, summary }: &Chart) -> AnyView {
    let line: String =
        values.iter().enumerate().map(|(at, value)| format!("L{at} {}", 1.0 - value)).collect();
    let drawing = svg()
        .attr("viewBox", format!("0 0 {} 1", values.len() - 1))
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .attr("aria-label", summary.clone())
        .child(svg_path("", line.replacen('L', "M", 1)));
    group("chart", vec![small(Some(&labels[0])), drawing.into_any(), small(Some(&labels[1]))])
}

/// The first row and the first column are headings.
fn table(rows: &[Vec<String>]) -> AnyView {
    let with_role = |role: &'static str, children: Vec<AnyView>| {
        div().attr("role", role).child(children).into_any()
    };
    let row = |(at, cells): (usize, &Vec<String>)| {
        let role = |column| match (at, column) {
            (0, _) => "columnheader",
            (_, 0) => "rowheader",
            _ => "cell",
        };
        let cells = cells
            .iter()
            .enumerate()
            .map(|(column, text)| with_role(role(column), vec![text.clone().into_any()]));
        with_role("row", cells.collect())
    };
    with_role("table", rows.iter().enumerate().map(row).collect())
}
