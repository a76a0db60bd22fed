//! What the "How to play" screen shows.

use text::say;

use super::guide::{self, Section};
use crate::input::Input;
use crate::route::Route;
use crate::screens::lesson::Topic;
use crate::settings::Settings;
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
pub struct LearnView {
    /// Leads to the first lesson that is not done.
    pub next: Option<Button>,
    pub lessons: Vec<LessonLink>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonLink {
    pub title: String,
    pub route: Route,
    pub is_done: bool,
}

impl LearnView {
    pub(crate) fn of(settings: &Settings) -> Self {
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
        Self { next, lessons, sections: guide::sections() }
    }
}
