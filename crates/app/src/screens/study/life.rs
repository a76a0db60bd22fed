//! "Who lives?": the solver's answer for one group, with each side moving first.

use std::time::Duration;

use rules::{Color, Game, Move, Point};
use text::commentary::move_name;
use text::{catalogue, say};
use worker::solver::{Problem, Solution, SolveRequest, Verdict};
use worker::{Budget, Query, Question};

use crate::board::BoardView;
use crate::widgets::Prompt;

/// For each side.
const SOLVING_TIME: Duration = Duration::from_secs(3);

pub struct LifeQuestion {
    problem: Problem,
    is_enclosed: bool,
    defender: Color,
    /// With Black moving first, and then with White. It is `None` where there is no answer.
    solutions: Vec<Option<Solution>>,
    /// Whose line is on the board.
    pub shown: Option<Color>,
}

impl LifeQuestion {
    /// Returns `None` if there is no stone at `point`.
    pub fn new(game: &Game, point: Point) -> Option<Self> {
        let ((problem, is_enclosed), defender) =
            (Problem::of_group(game.board(), point)?, game.board().color_at(point)?);
        Some(Self { problem, is_enclosed, defender, solutions: Vec::new(), shown: None })
    }

    pub fn query(&self, game: &Game) -> Option<Query> {
        let (color, budget) = (*Color::BOTH.get(self.solutions.len())?, Budget::Time(SOLVING_TIME));
        let question = Question::Solve(SolveRequest { color, budget, problem: Some(self.problem) });
        Some(Query { game: game.clone(), question })
    }

    pub fn take(&mut self, solution: Option<Solution>) {
        self.solutions.push(solution.filter(|solution| solution.proved || self.is_enclosed));
    }

    fn solution(&self, first: Color) -> Option<&Solution> {
        self.solutions.get(usize::from(first == Color::White))?.as_ref()
    }

    /// The best play with `first` moving first. It is empty if that side needs no move, or has none.
    pub fn line(&self, first: Color) -> &[Move] {
        self.solution(first).map_or(&[], |solution| &solution.main_line)
    }

    pub fn show_on(&self, view: &mut BoardView) {
        view.highlighted = self.problem.target;
        if let Some(first) = self.shown {
            view.show_line(first, self.line(first));
        }
    }

    pub fn prompt(&self, game: &Game) -> Prompt {
        if self.solutions.len() < Color::BOTH.len() {
            return Prompt::plain(say!("life-reading"), String::new());
        }
        let verdict = |first| self.solution(first).map(|solution| solution.verdict);
        let fate = match (verdict(self.defender), verdict(!self.defender)) {
            (_, Some(Verdict::Alive | Verdict::Seki)) => "alive",
            (Some(Verdict::Dead), _) => "dead",
            (Some(own), Some(other)) if own == other => "ko",
            (Some(_), Some(_)) => "unsettled",
            _ => "open",
        };
        let sentence = |first: Color| {
            let solution = self.solution(first)?;
            let shown = if self.shown == Some(first) { usize::MAX } else { 1 };
            let moves =
                self.line(first).iter().take(shown).map(|&play| move_name(play, game.size()));
            Some(say!(
                "life-first",
                color = first.name(),
                verdict = solution.verdict.name(),
                certainty = if solution.proved { "proved" } else { "likely" },
                count = self.line(first).len(),
                moves = catalogue::list(moves),
            ))
        };
        let sentences: Vec<_> =
            [self.defender, !self.defender].into_iter().filter_map(sentence).collect();
        let text = if sentences.is_empty() { say!("life-open") } else { sentences.join("\n") };
        Prompt::plain(say!("life-fate", fate = fate), text)
    }
}
