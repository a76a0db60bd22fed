//! The screen of a lesson.

use app::Route;
use app::screens::lesson::LessonView;
use app::widgets::Stage;
use tachys::html::element::main;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;

use super::stage;
use super::widgets::{button, group, heading, link, small};

pub fn lesson(stage: &Stage, view: &LessonView, toast: AnyView) -> AnyView {
    let title = group("title", vec![heading("", view.title.clone()), small(Some(&view.place))]);
    let all = link("button", Route::Learn, None, say!("lessons-all").into_any());
    let panel = vec![
        stage::messages(toast, &stage.prompt, Vec::new(), None),
        group("steps", view.buttons.iter().map(button).collect()),
    ];
    main()
        .child((
            group("heading", vec![title, all]),
            stage::board(stage, true),
            group("panel", panel),
        ))
        .into_any()
}
