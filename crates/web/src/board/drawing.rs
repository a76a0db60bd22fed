//! Draws a [`BoardView`]. One unit is the distance between lines, and the top left point is (0, 0).

use std::ops::Range;

use app::board::{BoardView, Candidate, Crop};
use rules::{Color, Point, PointSet, star_points};
use tachys::prelude::*;
use tachys::svg::{circle, g, path, svg, text};
use tachys::view::any_view::AnyView;
use tachys::view::keyed::keyed;

use super::marks;

pub const PAINTS: &str = include_str!("paints.svg");

/// The part of the board that is drawn, and the wood around its points.
#[derive(Clone, Copy)]
pub struct Frame {
    crop: Crop,
    /// The width of the band outside the outermost stones.
    band: f32,
}

impl Frame {
    /// The band grows with the number of lines, so that coordinates stay readable on a phone.
    pub fn labelled(crop: Crop) -> Self {
        Self { crop, band: 0.26 + 0.022 * f32::from(crop.lines) }
    }

    pub fn bare(crop: Crop) -> Self {
        Self { crop, band: 0.15 }
    }

    fn width(self) -> f32 {
        f32::from(self.crop.lines) + 2.0 * self.band
    }

    /// The band, as a CSS percentage of the whole board.
    pub fn inset(self) -> String {
        format!("{}%", 100.0 * self.band / self.width())
    }

    fn around(self, content: Vec<AnyView>) -> AnyView {
        let [left, top] = [self.crop.left, self.crop.top].map(|at| f32::from(at) - 0.5 - self.band);
        let view_box = format!("{left} {top} {0} {0}", self.width());
        svg().attr("viewBox", view_box).attr("aria-hidden", "true").child(content).into_any()
    }
}

/// The gradients that every board on the page refers to.
pub fn paints() -> AnyView {
    svg().class("paints").attr("aria-hidden", "true").inner_html(PAINTS).into_any()
}

fn shapes(class: &'static str, data: String) -> AnyView {
    path().class(class).attr("d", data).into_any()
}

fn layer(class: &'static str, shape: fn(Point) -> String, points: PointSet) -> AnyView {
    shapes(class, marks::path(points, shape))
}

pub fn full(view: &BoardView, frame: Frame) -> AnyView {
    use Color::{Black, White};
    // On a lesson's small board they would look like marks.
    let stars = if view.size.lines() < 9 { PointSet::EMPTY } else { star_points(view.size) };
    let (labelled, occupied) = (view.labelled(), view.occupied());
    let one = |point: Option<Point>| point.into_iter().collect::<PointSet>();
    let last_move = |color: Color| {
        let (last, marked) = (
            (one(view.last_move) - one(view.mistake)) & view.stones[color],
            view.marks.all() | labelled,
        );
        marks::path(last - marked, marks::ring) + &marks::path(last & marked, marks::wide_ring)
    };
    let ownership = |color| {
        let own = view.ownership.iter().filter(|owner| owner.1 == color);
        own.map(|&(point, _, share)| marks::ownership(point, share)).collect()
    };
    let (crossed, counted) = (view.dead - labelled, view.territory[Black] | view.territory[White]);
    let is_line_shown = !(view.ghosts[Black] | view.ghosts[White]).is_empty();
    let candidates = if is_line_shown { &[] } else { &view.candidates[..] };
    let suggested = |ranks: Range<usize>| {
        candidates.iter().take(ranks.end).skip(ranks.start).map(|own| own.point).collect()
    };
    frame.around(vec![
        shapes("lines", marks::lines(view.crop, view.size)),
        layer("stars", marks::star, stars & view.crop.points(view.size)),
        g().class("labels")
            .attr("font-size", frame.band * 0.6)
            .child(coordinates(view, frame))
            .into_any(),
        shapes(
            "guides",
            view.aim.map(|(point, _)| marks::guides(point, view.size)).unwrap_or_default(),
        ),
        stones(view),
        view.aim.map(|(point, color)| stone("aim", point, color)).into_any(),
        layer("ghost black", marks::halo, view.ghosts[Black]),
        layer("ghost white", marks::halo, view.ghosts[White]),
        layer("patch", marks::patch, labelled - occupied - view.ghosts[Black] - view.ghosts[White]),
        shapes("mark", marks::shapes(view.marks, view.size.all() - view.stones[Black])),
        shapes("mark on-black", marks::shapes(view.marks, view.stones[Black])),
        shapes("area likely black", ownership(Black)),
        shapes("area likely white", ownership(White)),
        layer("variation", marks::patch, view.variations.iter().map(|own| own.0).collect()),
        layer("candidate", marks::halo, suggested(1..usize::MAX)),
        layer("candidate best", marks::halo, suggested(0..1)),
        layer("mistake", marks::patch, one(view.mistake)),
        labels(view, candidates),
        shapes("last-move on-black", last_move(Black)),
        shapes("last-move on-white", last_move(White)),
        layer("area black", marks::square, view.territory[Black]),
        layer("area white", marks::square, view.territory[White]),
        shapes(
            "dead-cross",
            marks::path(crossed - counted, marks::cross)
                + &marks::path(crossed & counted, marks::open_cross),
        ),
        layer("highlight", marks::halo, view.highlighted & occupied),
        layer("spot", marks::spot, view.highlighted - occupied),
        layer("forbidden", marks::no_entry, one(view.forbidden)),
    ])
}

pub fn stones_only(view: &BoardView) -> AnyView {
    Frame::bare(view.crop).around(vec![
        shapes("lines", marks::lines(view.crop, view.size)),
        layer("area black", marks::halo, view.stones[Color::Black] - view.dead),
        layer("area white", marks::halo, view.stones[Color::White] - view.dead),
    ])
}

/// Each stone keeps its element, so that only a new one plays its animation.
fn stones(view: &BoardView) -> AnyView {
    let of = |color| {
        view.stones[color].into_iter().map(move |point| (point, color, view.dead.contains(point)))
    };
    let draw = |_, (point, color, is_dead)| {
        (drop, stone(if is_dead { "placed dead" } else { "placed" }, point, color))
    };
    keyed(Color::BOTH.into_iter().flat_map(of).collect::<Vec<_>>(), |stone| *stone, draw).into_any()
}

fn stone(class: &'static str, point: Point, color: Color) -> AnyView {
    let (x, y) = (f32::from(point.column()), f32::from(point.row()));
    let disc = |class: String, x: f32, y: f32, radius: f32| {
        circle().class(class).attr("cx", x).attr("cy", y).attr("r", radius)
    };
    let discs = (
        disc("shadow".into(), x + 0.04, y + 0.07, 0.55),
        disc(format!("stone {}", color.name()), x, y, 0.478),
    );
    g().class(class).child(discs).into_any()
}

fn label(class: String, (x, y): (f32, f32), content: String) -> AnyView {
    // `dominant-baseline` would be simpler, but WebKit rounds it away in a font this small.
    text().class(class).attr("x", x).attr("y", y).attr("dy", "0.36em").child(content).into_any()
}

fn labels(view: &BoardView, candidates: &[Candidate]) -> AnyView {
    let black = view.stones[Color::Black] | view.ghosts[Color::Black];
    let mut texts = Vec::new();
    let mut write = |class: String, point: Point, down: f32, content: String| {
        texts.push(label(class, (point.column().into(), f32::from(point.row()) + down), content));
    };
    for (point, content) in view.labels.iter().filter(|label| Some(label.0) != view.mistake) {
        let ink = if black.contains(*point) { "on-black" } else { "on-white" };
        write(format!("{ink} letters-{}", content.chars().count()), *point, 0.0, content.clone());
    }
    for &(point, letter) in &view.variations {
        write("letter".into(), point, 0.0, letter.into());
    }
    view.mistake.inspect(|&point| write("on-black".into(), point, 0.0, "?".into()));
    let labelled = view.labelled();
    for Candidate { point, figures, .. } in
        candidates.iter().filter(|own| !labelled.contains(own.point))
    {
        for (figure, down) in figures.iter().flatten().zip([-0.13, 0.19]) {
            write("figure".into(), *point, down, figure.clone());
        }
    }
    g().class("texts").child(texts).into_any()
}

fn coordinates(view: &BoardView, frame: Frame) -> Vec<AnyView> {
    let (crop, gap) = (view.crop, 0.48 + frame.band / 2.0);
    let sides = |first: u8| [f32::from(first) - gap, f32::from(first + crop.lines - 1) + gap];
    let diagonal = (0..crop.lines).filter(|_| view.coordinates);
    let four = |point: Point| {
        let (x, y) = (f32::from(point.column()), f32::from(point.row()));
        let letters = sides(crop.top).map(|y| ((x, y), point.column_letter().to_string()));
        let numbers = sides(crop.left).map(|x| ((x, y), point.row_number(view.size).to_string()));
        letters.into_iter().chain(numbers)
    };
    let labels = diagonal.filter_map(|at| crop.point(at, at, view.size)).flat_map(four);
    labels.map(|(at, content)| label(String::new(), at, content)).collect()
}
