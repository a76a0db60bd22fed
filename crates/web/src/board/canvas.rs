//! The board as a PNG, from the same shapes as the drawing on the page.

use leptos::prelude::*;
use rules::{Color, PointSet, star_points};
use table::Picture;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::marks;

const PIXELS: u32 = 1200;
const INK: &str = "#54390f";

pub fn png_url(picture: &Picture) -> Option<String> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(PIXELS);
    canvas.set_height(PIXELS);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let unit = f64::from(PIXELS) / (f64::from(picture.size.lines()) + 1.4);
    pen.set_fill_style_str("#e3b56b");
    pen.fill_rect(0.0, 0.0, PIXELS.into(), PIXELS.into());
    pen.set_transform(unit, 0.0, 0.0, unit, 1.2 * unit, 1.2 * unit).ok()?;

    let draw = |shape: String, fill: &str, (stroke, width): (&str, f64)| {
        let path = Path2d::new_with_path_string(&shape).ok()?;
        pen.set_fill_style_str(fill);
        pen.fill_with_path_2d(&path);
        pen.set_stroke_style_str(stroke);
        pen.set_line_width(width);
        pen.stroke_with_path(&path);
        Some(())
    };
    draw(marks::lines(picture.size), "transparent", (INK, 0.025))?;
    draw(marks::path(star_points(picture.size), marks::star), INK, (INK, 0.01))?;
    for (color, own, other) in
        [(Color::Black, "#17181b", "#fff"), (Color::White, "#f8f7f2", "#17181b")]
    {
        let (stones, last): (_, PointSet) =
            (picture.stones[color], picture.last_move.into_iter().collect());
        pen.set_global_alpha(0.5);
        draw(
            marks::path((stones & picture.dead) | picture.imagined[color], marks::halo),
            own,
            (INK, 0.02),
        )?;
        pen.set_global_alpha(1.0);
        draw(marks::path(stones - picture.dead, marks::halo), own, (INK, 0.02))?;
        draw(marks::path(stones & last, marks::ring), "transparent", (other, 0.07))?;
        draw(
            marks::path(picture.territory[color] - picture.dead, marks::square),
            own,
            (INK, 0.02),
        )?;
    }
    let crossed = picture.dead | picture.mistake.into_iter().collect();
    draw(marks::path(crossed, marks::cross), "transparent", ("#c11d0c", 0.1))?;
    draw(marks::shapes(picture.marks, picture.size.all()), "transparent", ("#2a7fd6", 0.07))?;

    // Browsers round small font sizes, so text is drawn in pixels.
    pen.reset_transform().ok()?;
    pen.set_text_align("center");
    pen.set_text_baseline("middle");
    pen.set_font(&format!("600 {}px sans-serif", 0.42 * unit));
    let write = |text: &str, column: f64, row: f64, ink| {
        pen.set_fill_style_str(ink);
        pen.fill_text(text, (column + 1.2) * unit, (row + 1.2) * unit).ok()
    };
    for point in picture.size.points().filter(|point| point.row() == point.column()) {
        write(&point.column_letter().to_string(), point.row().into(), -0.82, INK)?;
        write(&point.row_number(picture.size).to_string(), -0.82, point.row().into(), INK)?;
    }
    for (point, text) in &picture.labels {
        let is_on_black =
            (picture.stones[Color::Black] | picture.imagined[Color::Black]).contains(*point);
        write(
            text,
            point.column().into(),
            point.row().into(),
            if is_on_black { "#fff" } else { "#000" },
        )?;
    }
    canvas.to_data_url().ok()
}
