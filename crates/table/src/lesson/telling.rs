//! What a lesson shows and says.

use rules::{Color, Move, PointSet, Turn};

use super::{Goal, Lesson, Step, Topic, Verdict};
use crate::{Picture, commentary, narration, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Such as "Lesson 2 of 12 · Problem 1 of 3".
    pub place: String,
    pub headline: String,
    pub text: String,
    pub is_right: Option<bool>,
    /// Buttons with their labels.
    pub steps: Vec<(String, Step)>,
}

impl Lesson {
    /// The moves that an answer led to.
    fn line<'a>(&self, verdict: &'a Verdict) -> &'a [Turn] {
        &verdict.game.turns()[self.problem().game.turns().len()..]
    }

    pub fn picture(&self) -> Picture {
        let problem = self.problem();
        let mut picture = match &self.verdict {
            Some(verdict) => self.outcome(verdict),
            None => Picture { dead: problem.dead, ..Picture::of_game(&problem.game) },
        };
        if problem.goal == Goal::Dead && !self.is_solved() {
            picture.dead = PointSet::EMPTY;
        }
        picture.marks.triangles = problem.marked() - picture.dead - picture.labelled();
        picture.highlighted |= self.found;
        if let Some((at, why)) = self.refusal {
            picture.show_refusal(&problem.game, at, why);
        }
        picture
    }

    fn outcome(&self, verdict: &Verdict) -> Picture {
        let (problem, Verdict { is_right, game, tapped }) = (self.problem(), verdict);
        let mut picture = match problem.goal {
            Goal::Count | Goal::Komi => Picture::of_count(game.board(), problem.dead),
            Goal::Dead | Goal::Close | Goal::Pass if *is_right => {
                Picture::of_count(game.board(), problem.dead)
            }
            _ => Picture::of_game(game),
        };
        // Stones that were captured stay in view, crossed out.
        for moves in (problem.game.turns().len()..game.turns().len()).rev() {
            for color in Color::BOTH {
                let free = game.board().empty_points() - picture.dead;
                let captured = game.stones_after(moves)[color] & free;
                picture.stones[color] |= captured;
                picture.dead |= captured;
            }
        }
        if self.line(verdict).len() > 1 {
            picture.number_moves(self.line(verdict));
        }
        match (problem.goal, is_right) {
            (Goal::Forbidden, true) => picture.forbidden = *tapped,
            (_, false) => picture.mistake = *tapped,
            _ => {}
        }
        picture
    }

    pub fn panel(&self) -> Panel {
        let problem = self.problem();
        let task = say!(&format!("task-{}", problem.goal.name()));
        let (headline, text) = match (self.refusal, &self.verdict) {
            (Some((_, why)), _) => narration::refusal(why),
            (_, Some(verdict)) => {
                let headline = if verdict.is_right { "lesson-right" } else { "lesson-wrong" };
                (say!(headline), self.explanation(verdict))
            }
            _ if self.found.is_empty() => {
                (task, say!(&format!("lesson-{}-text", self.topic.name())))
            }
            _ => (task, say!("liberties-found", found = self.found.len())),
        };
        let steps = match &self.verdict {
            _ if self.is_complete() => {
                let label = self.topic.next().map_or("first-game", |_| "next-lesson");
                vec![(say!(label), Step::Next)]
            }
            _ if self.is_solved() => vec![(say!("next-problem"), Step::Next)],
            Some(_) if problem.choices.is_empty() => vec![(say!("try-again"), Step::TryAgain)],
            _ if matches!(problem.goal, Goal::Wait | Goal::Close | Goal::Pass) => {
                vec![(say!("pass"), Step::Pass)]
            }
            _ => problem
                .choices
                .iter()
                .map(|&n| (say!("total", points = n), Step::Choose(n)))
                .collect(),
        };
        let place = say!(
            "lesson-place",
            lesson = self.topic.0 + 1,
            lessons = Topic::all().count(),
            problem = self.at + 1,
            problems = self.problems.len()
        );
        let is_right = self.verdict.as_ref().map(|verdict| verdict.is_right);
        Panel { place, headline, text, is_right, steps }
    }

    fn explanation(&self, verdict: &Verdict) -> String {
        let (problem, board) = (self.problem(), self.problem().game.board());
        let name = |play| commentary::move_name(play, board.size());
        let (score, side) = (problem.game.score(problem.dead), problem.counted_side());
        let stones = match verdict.tapped {
            Some(point) => usize::from(board.color_at(point).is_some()),
            None => score.tally[side].stones,
        };
        let empty = verdict.tapped.filter(|&point| board.color_at(point).is_none());
        say!(
            &format!(
                "{}-{}",
                if verdict.is_right { "right" } else { "wrong" },
                problem.goal.name()
            ),
            play = name(verdict.tapped.map_or(Move::Pass, Move::Place)),
            reply = self.line(verdict).get(1).map_or("none".into(), |turn| name(turn.play)),
            liberties = problem.liberties().len(),
            captures = empty.map_or(0, |point| board.captures(Color::Black, point).len()),
            stones = stones,
            area = score.tally[side].territory,
            total = score.total(side)
        )
    }
}
