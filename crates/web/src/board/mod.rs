//! The board: a drawing in SVG, and over it an invisible ARIA grid that takes the input.

mod drawing;
mod grid;
mod marks;

pub use drawing::paints;
use drawing::{Frame, drawing};
use leptos::prelude::*;
use rules::{Move, Point};
use table::Picture;

use crate::app::App;
use crate::gesture::Gestures;

/// The board that is played on.
pub fn playable(app: App, gestures: Gestures) -> impl IntoView {
    let picture = Memo::new(move |_| Picture::of_table(&app.table.read()));
    let size = Memo::new(move |_| picture.read().size);
    let hovered = RwSignal::new(None::<Point>);
    let ghost = Signal::derive(move || {
        let (point, table) = (hovered.get()?, app.table.read());
        let color = table.game().to_move();
        let is_open =
            table.awaits_person() && table.game().check(color, Move::Place(point)).is_ok();
        is_open.then_some((point, color))
    });
    let board = move || {
        let frame = Frame::labelled(size.get());
        (drawing(frame, picture.into(), ghost), grid::grid(app, gestures, frame, picture, hovered))
    };
    view! { <div class="board">{board}</div> }
}

/// A board that only shows something.
pub fn diagram(picture: Picture) -> impl IntoView {
    let frame = Frame::bare(picture.size);
    view! { <div class="board">{drawing(frame, Signal::stored(picture), Signal::stored(None))}</div> }
}
