//! The buttons that a study offers.

use rules::{Color, Move};
use text::commentary::move_name;
use text::say;
use worker::review::Grade;

use super::analysis::Suggestion;
use super::exercise::{Exercise, Step};
use super::state::Focus;
use super::{Study, StudyInput, Tool};
use crate::dialog::{Dialog, DialogInput, Page};
use crate::input::Input;
use crate::widgets::{Button, Choice};

/// This many suggestions get a button. The board shows more of them.
const LISTED_SUGGESTIONS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Toolbar {
    /// What a tap on the board does.
    pub tools: Vec<Choice>,
    /// Done, comment, promote, delete, undo and redo.
    pub buttons: [Button; 6],
}

pub fn button(id: &str, input: StudyInput) -> Button {
    Button::new(say!(id), Input::Study(input))
}

pub fn open(id: &str, page: Page) -> Button {
    Button::new(say!(id), Input::Dialog(DialogInput::Open(Dialog::OfScreen(page))))
}

impl Study {
    pub(super) fn menus(&self) -> Option<[Button; 2]> {
        matches!(self.focus, Focus::Record)
            .then(|| [button("edit", StudyInput::Edit(Tool::Move)), open("more", Page::Menu)])
    }

    pub(super) fn toolbar(&self) -> Option<Toolbar> {
        let Focus::Edit(chosen) = self.focus else { return None };
        let tool = |tool: Tool| {
            let (label, input) =
                (say!("tool", tool = tool.name()), Input::Study(StudyInput::Edit(tool)));
            Choice::new(label, tool == chosen, input).with_value(tool.name())
        };
        let buttons = [
            button("done", StudyInput::Close),
            open("comment", Page::Comment),
            button("promote", StudyInput::Promote).enabled_if(self.branch().is_some()),
            button("delete-variation", StudyInput::Delete),
            button("undo-edit", StudyInput::Undo).enabled_if(!self.undo.is_empty()),
            button("redo", StudyInput::Redo).enabled_if(!self.redo.is_empty()),
        ];
        Some(Toolbar { tools: Tool::ALL.map(tool).into(), buttons })
    }

    pub(super) fn variation_buttons(&self) -> Vec<Button> {
        let variation = |(at, (letter, play)): (usize, (char, Option<Move>))| {
            let name = play.map(|play| move_name(play, self.game().size())).unwrap_or_default();
            Button::new(format!("{letter} {name}"), Input::Study(StudyInput::Enter(at)))
        };
        self.variations().into_iter().enumerate().map(variation).collect()
    }

    pub(super) fn suggestion_buttons(&self) -> Vec<Button> {
        let button = |own: &Suggestion| {
            let label = format!(
                "{} {}",
                move_name(own.line[0], self.game().size()),
                own.figures().join(" ")
            );
            Button::new(label, Input::Study(StudyInput::Play(own.line[0])))
        };
        let findings = self
            .findings()
            .filter(|_| matches!(self.focus, Focus::Record | Focus::Edit(Tool::Move)));
        findings
            .into_iter()
            .flat_map(|findings| &findings.moves)
            .take(LISTED_SUGGESTIONS)
            .map(button)
            .collect()
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let close = button("close", StudyInput::Close);
        let mut buttons = match &self.focus {
            // The way back matters more than a review of a line that was only tried.
            Focus::Record if !self.is_on_main_line() && self.review_of_line().is_none() => {
                self.review_buttons().into_iter().chain(self.line_button()).collect()
            }
            Focus::Record => self.line_button().into_iter().chain(self.review_buttons()).collect(),
            Focus::Edit(_) | Focus::Count(None) => Vec::new(),
            Focus::Count(Some(_)) | Focus::Life(None) | Focus::Explaining(_) => vec![close],
            Focus::Life(Some(question)) => {
                let show = |first: Color| {
                    Button::new(
                        say!("life-show", color = first.name()),
                        Input::Study(StudyInput::ShowLife(first)),
                    )
                };
                let sides =
                    Color::BOTH.into_iter().filter(|&first| !question.line(first).is_empty());
                sides.map(show).chain([close]).collect()
            }
            Focus::Summary => [close].into_iter().chain(self.mistakes_button()).collect(),
            Focus::Mistake(exercise) => self.exercise_buttons(exercise),
        };
        buttons.last_mut().into_iter().for_each(|last| last.is_main = true);
        buttons
    }

    fn exercise_buttons(&self, exercise: &Exercise) -> Vec<Button> {
        let Exercise { mistake, step } = exercise;
        let mut others = self.reviewed.iter().flat_map(|reviewed| &reviewed.mistakes);
        let onwards = match others.find(|other| other.turn > mistake.turn) {
            Some(next) => button("next-mistake", StudyInput::ShowMistake(next.turn)),
            None => button("done", StudyInput::GoTo(usize::MAX)),
        };
        let (answer, show_me) =
            (button("show-answer", StudyInput::ShowAnswer), button("show-me", StudyInput::ShowMe));
        match step {
            Step::Trying(_) | Step::Checking(_) => {
                let pass = exercise
                    .needs_pass_button()
                    .then(|| button("pass", StudyInput::Play(Move::Pass)));
                pass.into_iter().chain([onwards, answer]).collect()
            }
            Step::Answer(_) => vec![button("try-again", StudyInput::TryAgain), show_me, onwards],
            Step::Showing(_) => vec![answer, show_me, onwards],
        }
    }

    fn line_button(&self) -> Option<Button> {
        if !self.is_on_main_line() {
            return Some(button("main-line", StudyInput::MainLine));
        }
        (self.depth > 0 && self.node() == self.end()).then(|| button("count", StudyInput::Count))
    }

    fn mistakes_button(&self) -> Option<Button> {
        let mistakes = &self.review_of_line()?.mistakes;
        let input = Input::Study(StudyInput::ShowMistake(mistakes.first()?.turn));
        Some(Button::new(say!("show-mistakes", count = mistakes.len()), input))
    }

    fn review_buttons(&self) -> Vec<Button> {
        let review = match self.review_of_line() {
            _ if self.running_review().is_some() => {
                return vec![button("review-stop", StudyInput::StopReview)];
            }
            Some(reviewed) => &reviewed.review,
            None if self.line.len() == 1 => return Vec::new(),
            None if self.is_on_main_line() => {
                return vec![button("review-game", StudyInput::Review)];
            }
            None => return vec![button("review-line", StudyInput::Review)],
        };
        if !review.is_complete() {
            return vec![button("review-resume", StudyInput::Review)];
        }
        // A tap on a mistake's mark in the graph lands on it or just before it.
        let next = self.game().turns().len();
        let last = self
            .last_grade()
            .filter(|&(turn, (grade, _))| grade >= Grade::Mistake && review.is_judged(turn));
        let is_next =
            self.reviewed.iter().flat_map(|own| &own.mistakes).any(|mistake| mistake.turn == next);
        let here = last.map(|(turn, _)| turn).or(is_next.then_some(next));
        let explain = here.map(|turn| button("explain-mistake", StudyInput::ShowMistake(turn)));
        [button("summary", StudyInput::Summary)]
            .into_iter()
            .chain(explain.or_else(|| self.mistakes_button()))
            .collect()
    }
}
