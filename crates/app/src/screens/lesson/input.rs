//! What a player can do in a lesson.

use rules::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonInput {
    Tap(Point),
    Pass,
    /// One of the problem's numbers.
    Choose(f32),
    TryAgain,
    /// On to the next problem, once this one is solved.
    Next,
}
