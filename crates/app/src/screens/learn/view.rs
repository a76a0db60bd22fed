//! What the "How to play" screen shows.

use text::say;

use super::guide::{self, Section};
use crate::context::Context;
use crate::course::Stop;
use crate::input::Input;
use crate::route::{ProblemRoute, Route};
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
pub struct LearnView {
    /// The links to the practice and to the progress page.
    pub daily: [Button; 2],
    /// Leads to the first lesson that is not done.
    pub next: Option<Button>,
    pub lessons: Vec<LessonLink>,
    pub problems: Button,
    /// How far the player has come in the problems.
    pub standing: Option<String>,
    pub sections: Vec<Section>,
}

/// A lesson or a game of the course.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonLink {
    pub button: Button,
    pub is_done: bool,
}

impl LearnView {
    pub(crate) fn of(cx: &Context) -> Self {
        let (settings, progress) = (&cx.settings, cx.progress());
        let link = |stop: Stop| LessonLink {
            button: Button::new(stop.title(), stop.input()),
            is_done: stop.is_done(settings),
        };
        let lessons = Stop::all().map(link).collect();
        let label = if settings.lessons.is_empty() { "lessons-start" } else { "lessons-continue" };
        let next = Stop::all().find(|stop| !stop.is_done(settings));
        let next = next.map(|stop| Button::new(say!(label), stop.input()).main_if(true));
        let daily = [("practice", Route::Practice(None)), ("progress", Route::Progress)];
        let problems =
            Button::new(say!("problems-start"), Input::Go(Route::Problems(ProblemRoute::ANY)));
        let standing = (progress.tried() > 0).then(|| {
            say!("problems-standing", solved = progress.solved(), rating = progress.rating())
        });
        Self {
            daily: daily.map(|(label, route)| Button::new(say!(label), Input::Go(route))),
            next,
            lessons,
            problems,
            standing,
            sections: guide::sections(cx.session().game().rules()),
        }
    }
}
