//! What the screen of a problem shows.

use problems::{Exercise, Kind};
use rules::{Move, Size};
use text::say;

use super::attempt::{Attempt, Phase};
use super::{ProblemInput, ProblemScreen, dead_groups, prompt};
use crate::board::{BoardView, Crop};
use crate::context::Context;
use crate::input::Input;
use crate::route::{ProblemRoute, Route};
use crate::screens::practice::DailySet;
use crate::widgets::{Button, Choice, Stage};

#[derive(Clone, Debug, PartialEq)]
pub struct ProblemView {
    pub title: String,
    /// The name of the list of kinds, of a file's problems, or of dead groups, and that list.
    pub choices: (String, Vec<Choice>),
    /// Such as "Ladder · Difficulty 700".
    pub place: String,
    /// The player's rating.
    pub standing: String,
    /// Whether there are moves before and after the one that is shown.
    pub can_step: [bool; 2],
    /// They keep their places in every phase, so that the focus does not jump.
    pub buttons: [Button; 3],
}

fn kind_name(kind: Option<Kind>) -> String {
    say!("problem-kind", kind = kind.map_or("all", Kind::name))
}

impl Attempt {
    pub fn board(&self) -> BoardView {
        let game = self.game.rewound(self.shown);
        let mut view = BoardView::of_game(&game);
        if self.is_over() && !self.is_dead_group {
            view.number_moves(game.turns());
        }
        view.marks.triangles = self.target() - view.labelled();
        view.highlighted = self.hint;
        if self.offers(ProblemInput::Play(Move::Pass)) {
            view.allow_moves(&game);
        }
        if let Some((at, why)) = self.refusal {
            view.show_refusal(&game, at, why);
        }
        if game.size().lines() > Size::NINE.lines() {
            let moves = self.moves().into_iter().chain(self.solution.iter().copied());
            let played = moves.filter_map(Move::point).collect();
            view.crop = Crop::around(self.exercise.game.board().occupied(), played, game.size());
        }
        view
    }

    fn buttons(&self, next: Button) -> [Button; 3] {
        let button =
            |label, input| Button::new(label, Input::Problem(input)).enabled_if(self.offers(input));
        let solution = button(say!("problem-solution"), ProblemInput::ShowSolution);
        let resist = say!("problem-try-other", color = (!self.color()).name());
        let again = button(say!("try-again"), ProblemInput::TryAgain);
        let undo = button(say!("undo"), ProblemInput::Undo);
        match self.phase {
            _ if self.is_dead_group => {
                let first = button(say!("why-save"), ProblemInput::Resist);
                let show = button(say!("why-show"), ProblemInput::ShowSolution);
                [if self.is_resisting { undo } else { first }, show, next.main_if(true)]
            }
            _ if self.is_resisting => [undo, solution, next.main_if(true)],
            Phase::Failed => [next, solution, again.main_if(true)],
            Phase::Turn | Phase::Checking => {
                [button(say!("hint"), ProblemInput::Hint), solution, next]
            }
            _ => [button(resist, ProblemInput::Resist), again, next.main_if(true)],
        }
    }
}

impl ProblemScreen {
    pub fn title(&self) -> String {
        say!(match self.route {
            ProblemRoute::Why(_) => "why",
            ProblemRoute::Daily(_) | ProblemRoute::Card(_) => "practice",
            _ => "problems",
        })
    }

    /// Until the problem is found, the error has what to say of the wait.
    pub fn view(&self, cx: &Context) -> Result<(Stage, ProblemView), Option<String>> {
        let Some(attempt) = &self.attempt else {
            return Err(match self.route {
                ProblemRoute::Shipped(..) | ProblemRoute::Daily(_) if cx.problems.has_failed => {
                    Some(say!("problems-unavailable"))
                }
                ProblemRoute::Shipped(..) | ProblemRoute::Daily(_) => {
                    Some(say!("problems-loading"))
                }
                _ => cx.store.is_unavailable().then(|| say!("library-unavailable")),
            });
        };
        let is_done = attempt.is_over() && attempt.phase != Phase::Failed || attempt.is_resisting;
        let next = say!(if is_done { "problem-next" } else { "problem-skip" });
        let next = Button::new(next, Input::Problem(ProblemInput::Next));
        let next = match self.route {
            ProblemRoute::Shipped(..) | ProblemRoute::Daily(_) | ProblemRoute::Card(_) => next,
            ProblemRoute::File(_) => next.enabled_if(self.index + 1 < self.file.len()),
            ProblemRoute::Why(_) => Button::new(say!("why-back"), Input::Go(Route::Play)),
        };
        let (shown, last) = (attempt.shown, attempt.game.turns().len());
        let view = ProblemView {
            title: self.title(),
            choices: self.choices(attempt, cx),
            place: match self.route {
                ProblemRoute::Daily(_) | ProblemRoute::Card(_) => DailySet::of(cx).place(),
                _ => place(&attempt.exercise, cx),
            },
            standing: self.standing(attempt, cx),
            can_step: [shown > 0, shown < last].map(|can| can && attempt.is_over()),
            buttons: attempt.buttons(next),
        };
        Ok((Stage::new(attempt.board(), prompt::of(attempt)), view))
    }

    fn choices(&self, attempt: &Attempt, cx: &Context) -> (String, Vec<Choice>) {
        let go = |route| Input::Go(Route::Problems(route));
        match &self.route {
            ProblemRoute::Shipped(chosen, _) => {
                let kinds = [None].into_iter().chain(Kind::ALL.map(Some));
                let choice = |kind| {
                    Choice::new(
                        kind_name(kind),
                        kind == *chosen,
                        go(ProblemRoute::Shipped(kind, None)),
                    )
                };
                (say!("problem-kinds"), kinds.map(choice).collect())
            }
            ProblemRoute::Daily(_) | ProblemRoute::Card(_) => Default::default(),
            ProblemRoute::File(_) => {
                let choice = |at: usize| {
                    let label = say!("problem-number", number = at + 1, problems = self.file.len());
                    Choice::new(label, at == self.index, Input::Problem(ProblemInput::Choose(at)))
                };
                (say!("problems"), (0..self.file.len()).map(choice).collect())
            }
            ProblemRoute::Why(_) => {
                let (board, dead) = (cx.session().game().board(), cx.session().phase().dead());
                let target = attempt.exercise.aim.map(|(problem, _)| problem.target);
                let choice = |group: rules::PointSet| {
                    let point = group.first()?.name(board.size());
                    let label = say!("why-group", point = &point);
                    Some(Choice::new(label, target == Some(group), go(ProblemRoute::Why(point))))
                };
                let groups = dead_groups(board, dead.unwrap_or_default() - cx.session().unsettled);
                (say!("why-groups"), groups.into_iter().filter_map(choice).collect())
            }
        }
    }

    fn standing(&self, attempt: &Attempt, cx: &Context) -> String {
        let rating = cx.progress().rating();
        match i32::from(rating) - i32::from(self.rating) {
            _ if matches!(self.route, ProblemRoute::Card(_)) => say!("practice-turned"),
            _ if attempt.exercise.rating.is_none() => String::new(),
            0 => say!("problem-rating", rating = rating),
            change => format!("{} ({change:+})", say!("problem-rating", rating = rating)),
        }
    }
}

fn place(exercise: &Exercise, cx: &Context) -> String {
    let record = cx.progress().get(&exercise.id());
    let parts = [
        exercise.kind.map(|kind| kind_name(Some(kind))),
        exercise.rating.map(|rating| say!("problem-difficulty", rating = rating)),
        record.filter(|record| record.solved).map(|_| format!("✓ {}", say!("lesson-done"))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
