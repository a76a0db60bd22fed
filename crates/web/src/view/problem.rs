//! The screen of a problem.

use app::Direction;
use app::screens::problems::ProblemView;
use app::widgets::Stage;
use tachys::html::element::main;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;

use super::stage::{self, step_button};
use super::widgets::{group, heading, paragraph, select, slot, small};

pub fn problem(stage: &Stage, view: &ProblemView, toast: AnyView) -> AnyView {
    let (name, choices) = &view.choices;
    let stepper = vec![
        step_button(Direction::Back, view.can_step[0]),
        paragraph("standing", &view.standing),
        step_button(Direction::Forward, view.can_step[1]),
    ];
    let panel = vec![
        stage::messages(toast, &stage.prompt, Vec::new(), None),
        group("steps", view.buttons.iter().map(|button| slot(Some(button))).collect()),
    ];
    let title = group("title", vec![heading("", view.title.clone()), small(Some(&view.place))]);
    let content = (
        group(
            "heading",
            vec![
                title,
                if choices.is_empty() {
                    ().into_any()
                } else {
                    select(Some(name.clone()), choices)
                },
            ],
        ),
        stage::board(stage, true),
        group("stepper", stepper),
        group("panel", panel),
    );
    main().child(content).into_any()
}
