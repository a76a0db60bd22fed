//! Draws a [`Picture`]. One unit is the distance between lines, and the top left point is (0, 0).

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use rules::{Color, Point, PointSet, Size, star_points};
use table::Picture;

use super::marks;

/// The board's size, and the wood around its points.
#[derive(Clone, Copy)]
pub struct Frame {
    pub size: Size,
    /// The width of the band outside the outermost stones.
    band: f32,
    has_labels: bool,
}

impl Frame {
    /// The band grows with the number of lines, so that labels stay readable on a phone.
    pub fn labelled(size: Size) -> Self {
        Self { size, band: 0.26 + 0.022 * f32::from(size.lines()), has_labels: true }
    }

    pub fn bare(size: Size) -> Self {
        Self { size, band: 0.15, has_labels: false }
    }

    fn width(self) -> f32 {
        f32::from(self.size.lines()) + 2.0 * self.band
    }

    /// The band, as a CSS percentage of the whole board.
    pub fn inset(self) -> String {
        format!("{}%", 100.0 * self.band / self.width())
    }
}

/// The gradients that every board on the page refers to.
pub fn paints() -> impl IntoView {
    view! { <svg class="paints" aria-hidden="true" inner_html=include_str!("paints.svg") /> }
}

pub fn drawing(
    frame: Frame,
    picture: Signal<Picture>,
    ghost: Signal<Option<(Point, Color)>>,
) -> impl IntoView {
    let (corner, width) = (-0.5 - frame.band, frame.width());
    // On a lesson's small board they would look like marks.
    let stars = if frame.size.lines() < 9 { PointSet::EMPTY } else { star_points(frame.size) };
    let layer =
        move |class: &'static str, shape: fn(Point) -> String, points: fn(&Picture) -> PointSet| {
            view! { <path class=class d=move || marks::path(points(&picture.read()), shape) /> }
        };
    let drawn = move |class: &'static str, shapes: fn(&Picture) -> String| {
        view! { <path class=class d=move || shapes(&picture.read()) /> }
    };
    let texts = move || {
        let picture = picture.read();
        let black = picture.stones[Color::Black] | picture.imagined[Color::Black];
        let text = |(point, text): (Point, String)| {
            let ink = if black.contains(point) { "on-black" } else { "on-white" };
            let class = format!("{ink} letters-{}", text.chars().count());
            view! { <text x=point.column() y=point.row() class=class>{text}</text> }
        };
        picture.labels.iter().cloned().map(text).collect_view()
    };
    // Not `<For>`, which keeps a little memory for each row that it has ever had.
    let stones = move || {
        let (stones, dead) = picture.with(|picture| (picture.stones, picture.dead));
        let of = |color| stones[color].into_iter().map(move |p| (p, color, dead.contains(p)));
        let placed = |_, (point, color, is_dead)| {
            (drop, view! { <g class="placed" class:dead=is_dead>{stone(point, color)}</g> })
        };
        keyed(Color::BOTH.into_iter().flat_map(of).collect::<Vec<_>>(), |stone| *stone, placed)
    };
    let preview = move || {
        let (point, color) = picture.read().aim.or(ghost.get())?;
        Some(view! { <g class="ghost">{stone(point, color)}</g> })
    };
    let guides = move || picture.read().aim.map(|(point, _)| marks::guides(point, frame.size));
    view! {
        <svg viewBox=format!("{corner} {corner} {width} {width}") aria-hidden="true">
            <path class="lines" d=marks::lines(frame.size) />
            <path class="stars" d=marks::path(stars, marks::star) />
            {frame.has_labels.then(|| labels(frame))}
            <path class="guides" d=guides />
            {stones}
            {preview}
            {layer("imagined black", marks::halo, |p| p.imagined[Color::Black])}
            {layer("imagined white", marks::halo, |p| p.imagined[Color::White])}
            {layer("patch", marks::patch, |p| p.labelled() - p.occupied() - p.imagined[Color::Black] - p.imagined[Color::White])}
            {drawn("mark", |p| marks::shapes(p.marks, p.size.all() - p.stones[Color::Black]))}
            {drawn("mark on-black", |p| marks::shapes(p.marks, p.stones[Color::Black]))}
            {drawn("area likely black", |p| likely(p, Color::Black))}
            {drawn("area likely white", |p| likely(p, Color::White))}
            {layer("mistake", marks::cross, |p| p.mistake.into_iter().collect::<PointSet>() - p.labelled())}
            <g class="texts">{texts}</g>
            {layer("last-move on-black", marks::ring, |p| last_move(p, Color::Black))}
            {layer("last-move on-white", marks::ring, |p| last_move(p, Color::White))}
            {layer("area black", marks::square, |p| p.territory[Color::Black] - p.dead)}
            {layer("area white", marks::square, |p| p.territory[Color::White] - p.dead)}
            {layer("dead-cross", marks::cross, |p| p.dead - p.labelled())}
            {layer("highlight", marks::halo, |p| p.highlighted & p.occupied())}
            {layer("spot", marks::spot, |p| p.highlighted - p.occupied())}
            {layer("forbidden", marks::no_entry, |p| p.forbidden.into_iter().collect())}
        </svg>
    }
}

fn last_move(picture: &Picture, color: Color) -> PointSet {
    let marked = picture.marks.all() | picture.labelled();
    (picture.stones[color] - marked) & picture.last_move.into_iter().collect()
}

fn likely(picture: &Picture, color: Color) -> String {
    let own = picture.likely.iter().filter(|likely| likely.1 == color);
    own.map(|&(point, _, hold)| marks::likely(point, hold)).collect()
}

/// A board in three elements, for lists of many.
pub fn thumbnail(picture: &Picture) -> AnyView {
    let width = f32::from(picture.size.lines()) + 0.2;
    let [black, white] =
        Color::BOTH.map(|color| marks::path(picture.stones[color] - picture.dead, marks::halo));
    view! {
        <div class="board">
            <svg viewBox=format!("-.6 -.6 {width} {width}") aria-hidden="true">
                <path class="lines" d=marks::lines(picture.size) />
                <path class="area black" d=black />
                <path class="area white" d=white />
            </svg>
        </div>
    }
    .into_any()
}

fn stone(point: Point, color: Color) -> impl IntoView {
    let (x, y) = (f32::from(point.column()), f32::from(point.row()));
    view! {
        <circle class="shadow" cx=x + 0.04 cy=y + 0.07 r="0.55" />
        <circle class=format!("stone {}", color.name()) cx=x cy=y r="0.478" />
    }
}

fn labels(frame: Frame) -> impl IntoView {
    let near = -0.48 - frame.band / 2.0;
    let far = f32::from(frame.size.lines() - 1) - near;
    let label = |x: f32, y: f32, text: String| view! { <text x=x y=y>{text}</text> };
    let diagonal = frame.size.points().filter(|point| point.row() == point.column());
    let labels = diagonal.flat_map(|point| {
        let at = f32::from(point.row());
        let (letter, number) = (point.column_letter(), point.row_number(frame.size));
        [near, far]
            .map(|edge| (label(at, edge, letter.to_string()), label(edge, at, number.to_string())))
    });
    view! { <g class="labels" font-size=frame.band * 0.6>{labels.collect_view()}</g> }
}
