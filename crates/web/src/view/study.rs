//! The screen of a record: the board, the ways through it, and its review.

use app::Direction;
use app::screens::study::StudyView;
use app::widgets::Stage;
use tachys::html::element::{main, progress};
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;

use super::graph::graph;
use super::stage::{self, step_button};
use super::widgets::{button, group, heading, paragraph, select, slot, small};

pub fn study(stage: &Stage, view: &StudyView, toast: AnyView) -> AnyView {
    let players = match view.games[..] {
        [] => group(
            "players",
            vec![
                paragraph("name black", &view.players[0]),
                paragraph("name white", &view.players[1]),
            ],
        ),
        _ => select(Some(say!("study-game")), &view.games),
    };
    let title = group("title", vec![players, small(Some(&view.result))]);
    let stepper = vec![
        step_button(Direction::First, true),
        step_button(Direction::Back, true),
        graph(&view.graph, &stage.prompt.headline),
        step_button(Direction::Forward, true),
        step_button(Direction::Last, true),
    ];
    let content = (
        heading("spoken", say!("review")),
        group("heading", vec![title, button(&view.play_from_here)]),
        stage::board(stage, false),
        group("stepper", stepper),
        panel(stage, view, toast),
    );
    main().child(content).into_any()
}

fn panel(stage: &Stage, view: &StudyView, toast: AnyView) -> AnyView {
    let notes = view.notes.iter().map(|note| paragraph("warning", note)).collect();
    let extras =
        vec![group("notes", notes), group("buttons", view.variations.iter().map(button).collect())];
    let bar = view
        .progress
        .map(|done| progress().attr("aria-label", say!("review-progress")).attr("value", done));
    // Counted from the end, so that the main button stays one element and keeps the focus.
    let slots = [2, 1, 0].map(|from_end| slot(view.buttons.iter().rev().nth(from_end)));
    let steps = [bar.into_any()].into_iter().chain(slots).collect();
    group("panel", vec![stage::messages(toast, &stage.prompt, extras, None), group("steps", steps)])
}
