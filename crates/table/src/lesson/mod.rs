//! A lesson on a live board, as a state machine. `tests/lessons.rs` proves each of its verdicts.

mod problem;
mod telling;

pub use problem::{Goal, Problem};
use rules::{Color, Game, IllegalMove, Move, Point, PointSet};
pub use telling::Panel;

use crate::{Settings, say};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../lessons/", $name, ".txt")))),*] };
}

const FILES: [(&str, &str); 12] = files![
    "liberties",
    "capture",
    "escape",
    "connect",
    "suicide",
    "ko",
    "ladders",
    "eyes",
    "seki",
    "passing",
    "dead",
    "counting"
];

/// One lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic(usize);

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|topic| topic.name() == name)
    }

    /// In addresses, and in the stored progress.
    pub fn name(self) -> &'static str {
        FILES[self.0].0
    }

    pub fn title(self) -> String {
        say!(&format!("lesson-{}", self.name()))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub fn is_done(self, settings: &Settings) -> bool {
        settings.lessons.iter().any(|name| name == self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Tap(Point),
    Pass,
    /// One of the problem's numbers.
    Choose(f32),
    TryAgain,
    /// On to the next problem, once this one is solved.
    Next,
}

/// What came of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub is_right: bool,
    /// The problem's game, with any moves that the answer led to.
    pub game: Game,
    tapped: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    topic: Topic,
    problems: Vec<Problem>,
    at: usize,
    /// The liberties that have been tapped.
    found: PointSet,
    verdict: Option<Verdict>,
    refusal: Option<(Point, IllegalMove)>,
}

impl Lesson {
    pub fn new(topic: Topic) -> Self {
        // A checkout on Windows may have other line ends.
        let text = FILES[topic.0].1.replace('\r', "");
        let problems = text.split("\n\n").map(Problem::parse).collect::<Option<_>>();
        let problems = problems.expect("the lessons are tested");
        Self { topic, problems, at: 0, found: PointSet::EMPTY, verdict: None, refusal: None }
    }

    pub fn problem(&self) -> &Problem {
        &self.problems[self.at]
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    fn is_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_right)
    }

    pub fn is_complete(&self) -> bool {
        self.is_solved() && self.at + 1 == self.problems.len()
    }

    /// Whether a tap places a stone, where other problems have it point at something.
    pub fn takes_moves(&self) -> bool {
        !self.problem().right.is_empty() && self.verdict.is_none()
    }

    pub fn apply(&mut self, step: Step) {
        self.refusal = None;
        let has_moved = self.verdict.is_some() && !self.problem().right.is_empty();
        match step {
            Step::Next if self.is_solved() && !self.is_complete() => {
                (self.at, self.found, self.verdict) = (self.at + 1, PointSet::EMPTY, None);
            }
            _ if self.is_solved() => {}
            Step::TryAgain => self.verdict = None,
            // The board shows a refutation, so a tap means nothing more than going back.
            Step::Tap(_) if has_moved => self.verdict = None,
            Step::Tap(point) if self.takes_moves() => self.play(Move::Place(point)),
            Step::Tap(point) => self.point_at(point),
            Step::Pass if self.takes_moves() => self.play(Move::Pass),
            Step::Choose(points) => {
                let problem = self.problem();
                let total = problem.game.score(problem.dead).total(problem.counted_side());
                self.judge(points == total, None);
            }
            Step::Pass | Step::Next => {}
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
        let is_right = right.is_some();
        for play in right.or_else(|| rest(&problem.wrong)).unwrap_or(problem.otherwise.clone()) {
            game.play(game.to_move(), play).expect("the lessons are tested");
        }
        self.verdict = Some(Verdict { is_right, game, tapped: None });
    }
}
