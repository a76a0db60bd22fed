//! Connects a lesson to the rest of the site: progress and sound.

use super::{Lesson, LessonInput, Topic};
use crate::context::Context;
use crate::history::Position;
use crate::settings::Setting;

pub fn open(topic: Topic, position: &Position, cx: &mut Context) -> Lesson {
    let lesson = Lesson::new(topic, position.index.unwrap_or(0));
    cx.announce(lesson.prompt().announcement());
    lesson
}

pub fn update(lesson: &mut Lesson, input: LessonInput, cx: &mut Context) {
    let was_complete = lesson.is_complete();
    let took_moves = lesson.takes_moves();
    lesson.apply(input);
    if let Some(&turn) = lesson.line().first().filter(|_| took_moves) {
        cx.stone_placed(turn);
    }
    if lesson.is_complete() && !was_complete {
        cx.set(Setting::LessonDone(lesson.topic.name().into()));
    }
    cx.announce(lesson.prompt().announcement());
}
