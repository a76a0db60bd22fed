//! The screen of a record: the board, the ways through it, and its review.

use app::Direction;
use app::screens::study::{StudyView, Toolbar};
use app::widgets::{Button, Stage};
use tachys::html::element::{main, progress};
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;

use super::graph::graph;
use super::icons::{BIN, BUBBLE, DOTS, PENCIL, REDO, TICK, UNDO, UP};
use super::stage::{self, step_button};
use super::tree::tree;
use super::widgets::{
    button, group, heading, icon_button, link_or_button, paragraph, select, slot, small, with_terms,
};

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
    let sentence = |(text, show): &(String, Option<Button>)| {
        group("", vec![with_terms("", text), show.as_ref().map(button).into_any()])
    };
    let story = view.story.iter().map(sentence).collect();
    let extras = vec![
        paragraph("status", &view.status),
        group("notes", view.notes.iter().map(|note| paragraph("warning", note)).collect()),
        group("buttons suggestions", view.suggestions.iter().map(button).collect()),
        paragraph("legend", view.legend.as_deref().unwrap_or_default()),
        group("buttons", view.variations.iter().map(button).collect()),
        if view.story.is_empty() { ().into_any() } else { group("story", story) },
    ];
    let class = if view.toolbar.is_some() { "panel editing" } else { "panel" };
    let messages = stage::messages(
        toast,
        &stage.prompt,
        extras,
        view.lesson.as_ref().map(|link| link_or_button("offer", link)),
    );
    group(class, vec![messages, tree(&view.tree), group("steps", steps(view))])
}

fn steps(view: &StudyView) -> Vec<AnyView> {
    let icons = |icons: &[&'static str], buttons: &[Button]| -> Vec<AnyView> {
        icons
            .iter()
            .zip(buttons)
            .map(|(icon, button)| icon_button("", icon, button.clone()))
            .collect()
    };
    if let Some(Toolbar { tools, buttons }) = &view.toolbar {
        // Done takes the place of Edit, and so keeps the focus.
        let mut steps = icons(&[TICK, BUBBLE, UP, BIN, UNDO, REDO], buttons);
        steps.push(select(Some(say!("tool-choice")), tools));
        return steps;
    }
    let mut steps = match &view.menus {
        Some(menus) => icons(&[PENCIL, DOTS], menus),
        None => vec![slot(None), slot(None)],
    };
    let bar = view
        .progress
        .map(|done| progress().attr("aria-label", say!("review-progress")).attr("value", done));
    steps.push(bar.into_any());
    // Counted from the end, so that the main button stays one element and keeps the focus.
    steps.extend([2, 1, 0].map(|from_end| slot(view.buttons.iter().rev().nth(from_end))));
    steps
}
