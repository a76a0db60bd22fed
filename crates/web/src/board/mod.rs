//! The board: a drawing in SVG, and over it an invisible ARIA grid that takes the input.

mod canvas;
mod drawing;
mod grid;
mod marks;
mod typing;

pub use canvas::png_url;
use drawing::{Frame, drawing};
pub use drawing::{paints, thumbnail};
use leptos::prelude::*;
use rules::{Color, Point};
use table::{Picture, Pointer};

use crate::gesture::Gestures;
use crate::view::fresh;

/// What a board that is played on shows, and does.
#[derive(Clone, Copy)]
pub struct Play {
    pub picture: Memo<Picture>,
    /// Whose stone may go on a point.
    pub ghost: Callback<Point, Option<Color>>,
    pub tap: Callback<(Point, Pointer)>,
    pub pass: Callback<()>,
}

pub fn playable(play: Play, gestures: Gestures) -> AnyView {
    let size = Memo::new(move |_| play.picture.read().size);
    let hovered = RwSignal::new(None::<Point>);
    let ghost = Signal::derive(move || {
        hovered.get().and_then(|point| Some((point, play.ghost.run(point)?)))
    });
    let board = move || {
        let frame = Frame::labelled(size.get());
        (drawing(frame, play.picture.into(), ghost), grid::grid(play, gestures, frame, hovered))
            .into_any()
    };
    let is_bare = move || !gestures.app.settings.read().coordinates;
    view! {
        <div class="stage"><div class="board" class:bare=is_bare>{fresh(board)}</div></div>
        {typing::field(gestures.app, play)}
    }
    .into_any()
}

/// A board that only shows something.
pub fn diagram(picture: Picture) -> impl IntoView {
    let frame = Frame::bare(picture.size);
    view! { <div class="board">{drawing(frame, Signal::stored(picture), Signal::stored(None))}</div> }
}
