//! A lesson on a live board, as a state machine. `tests/app/lessons.rs` proves each of its verdicts.

use rules::{Color, Game, IllegalMove, Move, Point, PointSet, Turn};

use super::{Goal, LessonInput, Problem, Topic};

/// What came of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub is_right: bool,
    /// The problem's game, with any moves that the answer led to.
    pub game: Game,
    pub(super) tapped: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub(crate) topic: Topic,
    pub(super) problems: Vec<Problem>,
    pub(crate) at: usize,
    /// The liberties that have been tapped.
    pub(super) found: PointSet,
    /// The wrong moves in the present problem.
    pub(super) misses: u8,
    pub(super) verdict: Option<Verdict>,
    pub(super) refusal: Option<(Point, IllegalMove)>,
}

impl Lesson {
    /// Starts at a problem, counted from zero.
    pub fn new(topic: Topic, problem: usize) -> Self {
        // A checkout on Windows may have other line ends.
        let text = topic.source().replace('\r', "");
        let problems = text.split("\n\n").map(Problem::parse).collect::<Option<_>>();
        let problems: Vec<_> = problems.expect("the lessons are tested");
        let at = problem.min(problems.len() - 1);
        Self {
            topic,
            problems,
            at,
            found: PointSet::EMPTY,
            misses: 0,
            verdict: None,
            refusal: None,
        }
    }

    pub fn problem(&self) -> &Problem {
        &self.problems[self.at]
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The moves that the last answer led to.
    pub(super) fn line(&self) -> &[Turn] {
        let start = self.problem().game.turns().len();
        self.verdict.as_ref().map_or(&[], |verdict| &verdict.game.turns()[start..])
    }

    pub(super) fn is_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_right)
    }

    pub fn is_complete(&self) -> bool {
        self.is_solved() && self.at + 1 == self.problems.len()
    }

    /// Whether a tap places a stone, where other problems have it point at something.
    pub fn takes_moves(&self) -> bool {
        !self.problem().right.is_empty() && self.verdict.is_none()
    }

    pub fn apply(&mut self, input: LessonInput) {
        self.refusal = None;
        let has_moved = self.verdict.is_some() && !self.problem().right.is_empty();
        match input {
            LessonInput::Next if self.is_solved() && !self.is_complete() => {
                (self.at, self.found, self.misses, self.verdict) =
                    (self.at + 1, PointSet::EMPTY, 0, None);
            }
            _ if self.is_solved() => {}
            LessonInput::TryAgain => self.verdict = None,
            // The board shows a refutation, so a tap means nothing more than going back.
            LessonInput::Tap(_) if has_moved => self.verdict = None,
            LessonInput::Tap(point) if self.takes_moves() => self.play(Move::Place(point)),
            LessonInput::Tap(point) => self.point_at(point),
            LessonInput::Pass if self.takes_moves() => self.play(Move::Pass),
            LessonInput::Choose(points) => {
                let problem = self.problem();
                let total = problem.game.score(problem.dead).total(problem.counted_side());
                self.judge(points == total, None);
            }
            LessonInput::Pass | LessonInput::Next => {}
        }
    }

    fn judge(&mut self, is_right: bool, tapped: Option<Point>) {
        self.verdict = Some(Verdict { is_right, game: self.problem().game.clone(), tapped });
    }

    fn point_at(&mut self, point: Point) {
        let problem = self.problem();
        let is_right = match (problem.goal, problem.game.check(Color::Black, Move::Place(point))) {
            (Goal::Liberties, _) => problem.liberties().contains(point),
            (Goal::Dead, _) => problem.dead.contains(point),
            (Goal::Forbidden, Ok(())) => false,
            (Goal::Forbidden, Err(IllegalMove::Suicide { .. })) => true,
            (Goal::Forbidden, Err(why)) => return self.refusal = Some((point, why)),
            _ => return,
        };
        if is_right && problem.goal == Goal::Liberties {
            self.found.insert(point);
            if self.found != self.problem().liberties() {
                return self.verdict = None;
            }
        }
        self.judge(is_right, Some(point));
    }

    fn play(&mut self, play: Move) {
        let problem = self.problem();
        let mut game = problem.game.clone();
        if let Err(why) = game.play(Color::Black, play) {
            return self.refusal = play.point().map(|at| (at, why));
        }
        let rest = |lines: &[Vec<Move>]| {
            lines.iter().find_map(|line| Some(line.strip_prefix(&[play])?.to_vec()))
        };
        let right = rest(&problem.right);
        let is_right = right.is_some() || problem.goal == Goal::Place && play != Move::Pass;
        for play in right.or_else(|| rest(&problem.wrong)).unwrap_or(problem.otherwise.clone()) {
            game.play(game.to_move(), play).expect("the lessons are tested");
        }
        self.misses = self.misses.saturating_add((!is_right).into());
        self.verdict = Some(Verdict { is_right, game, tapped: None });
    }
}
