//! What the "How to play" screen shows.

use text::say;

use super::guide::{self, Section};
use crate::context::Context;
use crate::input::Input;
use crate::route::{ProblemRoute, Route};
use crate::screens::lesson::Topic;
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
pub struct LearnView {
    /// Leads to the first lesson that is not done.
    pub next: Option<Button>,
    pub lessons: Vec<LessonLink>,
    pub problems: Button,
    /// How far the player has come in the problems.
    pub standing: Option<String>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonLink {
    pub title: String,
    pub route: Route,
    pub is_done: bool,
}

impl LearnView {
    pub(crate) fn of(cx: &Context) -> Self {
        let (settings, progress) = (&cx.settings, cx.progress());
        let link = |topic: Topic| LessonLink {
            title: topic.title(),
            route: Route::Lesson(topic),
            is_done: settings.lessons.iter().any(|name| name == topic.name()),
        };
        let lessons: Vec<_> = Topic::all().map(link).collect();
        let label = if settings.lessons.is_empty() { "lessons-start" } else { "lessons-continue" };
        let next = lessons.iter().find(|lesson| !lesson.is_done);
        let next = next
            .map(|lesson| Button::new(say!(label), Input::Go(lesson.route.clone())).main_if(true));
        let problems =
            Button::new(say!("problems-start"), Input::Go(Route::Problems(ProblemRoute::ANY)));
        let standing = (progress.tried() > 0).then(|| {
            say!("problems-standing", solved = progress.solved(), rating = progress.rating())
        });
        Self {
            next,
            lessons,
            problems,
            standing,
            sections: guide::sections(cx.session().game().rules()),
        }
    }
}
