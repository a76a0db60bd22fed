//! The screen that sets up a position.

use app::screens::editor::EditorView;
use app::widgets::Stage;
use tachys::html::element::main;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;

use super::fields::field;
use super::widgets::{button, group, heading, icon_button, paragraph};
use super::{icons, stage};

pub fn editor(stage: &Stage, view: &EditorView, toast: AnyView) -> AnyView {
    let tools = vec![field(&view.tools), icon_button("", icons::UNDO, view.undo.clone())];
    let panel = vec![
        group("tools", tools),
        group("tools", vec![field(&view.to_move)]),
        group("steps", view.buttons.iter().map(button).collect()),
        stage::messages(toast, &stage.prompt, Vec::new(), None),
    ];
    let content = vec![
        heading("spoken", say!("editor")),
        group("heading", vec![paragraph("title", &view.terms), button(&view.options)]),
        stage::board(stage, true),
        group("panel", panel),
    ];
    main().child(content).into_any()
}
