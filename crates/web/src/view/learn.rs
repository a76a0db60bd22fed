//! The "How to play" screen.

use app::Input;
use app::screens::learn::{Figure, LearnView, LessonLink, Section};
use tachys::html::element::{details, figcaption, figure, li, main, ol, pre, section, summary};
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;

use super::widgets::{
    Pick, button_with, file_button, group, heading, link, link_or_button, paragraph, small,
    subheading,
};
use crate::board;

const NOTICE: &str = include_str!("../../../../network/NOTICE");

pub fn learn(view: &LearnView, toast: AnyView) -> AnyView {
    let lessons = vec![
        view.next.as_ref().map(|next| link_or_button("button main", next)).into_any(),
        ol().child(view.lessons.iter().map(lesson).collect::<Vec<_>>()).into_any(),
    ];
    let problems = vec![
        link_or_button("button main", &view.problems),
        file_button(say!("problems-open"), Pick::One, Input::OpenProblems),
        small(view.standing.as_deref()),
    ];
    let notice = details()
        .child((summary().child(say!("credits-notice")), pre().attr("lang", "en").child(NOTICE)));
    let content = (
        toast,
        heading("", say!("how-to-play")),
        paragraph("lead", &say!("help-intro")),
        group("practice", view.daily.iter().map(|own| link_or_button("button", own)).collect()),
        part(&say!("lessons"), &say!("lessons-text"), group("lessons", lessons)),
        part(&say!("problems"), &say!("problems-text"), group("practice", problems)),
        view.sections.iter().map(rule).collect::<Vec<_>>(),
        part(&say!("credits"), &say!("credits-text"), notice.into_any()),
    );
    main().class("article").child(content).into_any()
}

pub fn part(title: &str, text: &str, rest: AnyView) -> AnyView {
    section().child((subheading(title), paragraph("", text), rest)).into_any()
}

fn lesson(LessonLink { button, is_done }: &LessonLink) -> AnyView {
    let done = is_done.then(|| format!("✓ {}", say!("lesson-done")));
    let content = (button.label.clone(), small(done.as_deref())).into_any();
    li().child(match button.input.clone() {
        Some(Input::Go(route)) => link("button", route, None, content),
        input => button_with("game".into(), None, input, content),
    })
    .into_any()
}

fn rule(Section { title, text, figures }: &Section) -> AnyView {
    let draw = |Figure { board, caption }: &Figure| {
        figure().child((board::diagram(board), figcaption().child(caption.clone()))).into_any()
    };
    part(title, text, group("figures", figures.iter().map(draw).collect()))
}
