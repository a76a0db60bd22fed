//! What a lesson shows and says.

use rules::{Color, Move, PointSet, territory};
use text::{commentary, say};

use super::state::Verdict;
use super::{Goal, Lesson, LessonInput};
use crate::board::BoardView;
use crate::course::Stop;
use crate::dialog::DialogInput;
use crate::input::Input;
use crate::session::Setup;
use crate::widgets::{Button, Prompt, Tone};

/// With no more neutral points than this, a border is closed, though short of where it could be.
const FEW_NEUTRAL_POINTS: usize = 1;
/// After this many wrong moves the board shows the right ones.
const MISSES_BEFORE_HELP: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub title: String,
    /// Such as "Step 2 of 23 · Problem 1 of 3".
    pub place: String,
    pub buttons: Vec<Button>,
}

impl Lesson {
    pub fn board(&self) -> BoardView {
        let problem = self.problem();
        let mut view = match &self.verdict {
            Some(verdict) => self.outcome(verdict),
            None => BoardView { dead: problem.dead, ..BoardView::of_game(&problem.game) },
        };
        if problem.goal == Goal::Dead && !self.is_solved() {
            view.dead = PointSet::EMPTY;
        }
        view.marks.triangles = problem.marked() - view.dead - view.labelled();
        view.highlighted |= self.found;
        if self.takes_moves() {
            view.allow_moves(&problem.game);
            if self.misses >= MISSES_BEFORE_HELP || problem.goal == Goal::Surround {
                view.highlighted =
                    problem.right.iter().filter_map(|line| line[0].point()).collect();
            }
        }
        if let Some((at, why)) = self.refusal {
            view.show_refusal(&problem.game, at, why);
        }
        view
    }

    fn outcome(&self, verdict: &Verdict) -> BoardView {
        let (problem, Verdict { is_right, game, tapped }) = (self.problem(), verdict);
        let mut view = match problem.goal {
            Goal::Count | Goal::Komi => BoardView::of_count(game, problem.dead),
            Goal::Dead | Goal::Close | Goal::Surround | Goal::Pass if *is_right => {
                BoardView::of_count(game, problem.dead)
            }
            _ => BoardView::of_game(game),
        };
        // Stones that were captured stay in view, crossed out.
        for moves in (problem.game.turns().len()..game.turns().len()).rev() {
            for color in Color::BOTH {
                let free = game.board().empty_points() - view.dead;
                let captured = game.stones_after(moves)[color] & free;
                view.stones[color] |= captured;
                view.dead |= captured;
            }
        }
        if self.line().len() > 1 {
            view.number_moves(self.line());
        }
        match (problem.goal, is_right) {
            (Goal::Forbidden, true) => view.forbidden = *tapped,
            (_, false) => view.mistake = *tapped,
            _ => {}
        }
        view
    }

    pub fn prompt(&self) -> Prompt {
        let task = say!(&format!("task-{}", self.problem().goal.name()));
        match (self.refusal, &self.verdict) {
            (Some((_, why)), _) => {
                Prompt::new(commentary::illegal_move(why, rules::Rules::default()), Tone::Bad)
            }
            (_, Some(verdict)) => {
                let (headline, tone) = if verdict.is_right {
                    ("lesson-right", Tone::Good)
                } else {
                    ("lesson-wrong", Tone::Bad)
                };
                Prompt::new((say!(headline), self.explanation(verdict)), tone)
            }
            _ if self.found.is_empty() => {
                Prompt::plain(task, say!(&format!("lesson-{}-text", self.topic.name())))
            }
            _ => Prompt::plain(task, say!("liberties-found", found = self.found.len())),
        }
    }

    pub(crate) fn view(&self) -> LessonView {
        let (problem, stop) = (self.problem(), Stop::of_lesson(self.topic));
        let button = |label, input| Button::new(label, Input::Lesson(input));
        let main = |label, input| vec![button(say!(label), input).main_if(true)];
        let choice =
            |&points: &f32| button(say!("total", points = points), LessonInput::Choose(points));
        let buttons = match &self.verdict {
            _ if self.is_complete() => vec![onwards(stop).main_if(true)],
            _ if self.is_solved() => main("next-problem", LessonInput::Next),
            Some(_) if problem.choices.is_empty() => main("try-again", LessonInput::TryAgain),
            _ if matches!(problem.goal, Goal::Wait | Goal::Close | Goal::Pass) => {
                vec![button(say!("pass"), LessonInput::Pass)]
            }
            _ => problem.choices.iter().map(choice).collect(),
        };
        let place = say!(
            "lesson-place",
            lesson = stop.number(),
            lessons = Stop::all().count(),
            problem = self.at + 1,
            problems = self.problems.len()
        );
        LessonView { title: self.topic.title(), place, buttons }
    }

    /// Whether Black's own move left its border `closed` or `open`.
    fn border(&self, verdict: &Verdict) -> &'static str {
        let game = verdict.game.rewound(self.problem().game.turns().len() + 1);
        let areas = territory(game.board(), PointSet::EMPTY);
        let neutral = game.board().empty_points() - areas[Color::Black] - areas[Color::White];
        if neutral.len() <= FEW_NEUTRAL_POINTS { "closed" } else { "open" }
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
            reply = self.line().get(1).map_or("none".into(), |turn| name(turn.play)),
            liberties = problem.liberties().len(),
            captures = empty.map_or(0, |point| board.captures(Color::Black, point).len()),
            border = self.border(verdict),
            stones = stones,
            area = score.tally[side].territory,
            total = score.total(side)
        )
    }
}

/// Leads to the course's next stop, and after the last to a game against Easy.
fn onwards(stop: Stop) -> Button {
    match stop.next() {
        Some(next) if next.game().is_some() => {
            Button::new(say!("course-play", game = next.title()), next.input())
        }
        Some(next) => Button::new(say!("next-lesson"), next.input()),
        None => {
            Button::new(say!("first-game"), Input::Dialog(DialogInput::PlayGame(Setup::default())))
        }
    }
}
