//! What is said of a study, and the buttons that it offers.

use rules::{Color, Move, Score};
use text::commentary::{self, move_name};
use text::say;

use super::state::{Attempt, Focus};
use super::{Study, StudyInput};
use crate::dialog::{Dialog, DialogInput};
use crate::input::Input;
use crate::widgets::{Button, Choice, Prompt, Tone};

/// A longer comment is cut on the page. It is saved whole.
const LONGEST_COMMENT: usize = 20_000;
/// A larger collection is listed a block at a time, with one entry for each other block.
const GAMES_IN_A_BLOCK: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct StudyView {
    /// Black's name and White's.
    pub players: [String; 2],
    /// The file's own result, its rules and its komi.
    pub result: String,
    /// The file's games, if it has several.
    pub games: Vec<Choice>,
    pub play_from_here: Button,
    pub graph: Graph,
    /// What is wrong with the file, or unusual about it.
    pub notes: Vec<String>,
    pub variations: Vec<Button>,
    /// The last is the main one.
    pub buttons: Vec<Button>,
    /// From 0 to 1, while a review runs.
    pub progress: Option<f32>,
}

/// The slider along the present line, with the score as its track. Positions are depths.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub depth: usize,
    pub last: usize,
    /// Black's, as far as the review has come.
    pub leads: Vec<f32>,
    pub mistakes: Vec<usize>,
    pub summary: String,
}

fn button(label: String, input: StudyInput) -> Button {
    Button::new(label, Input::Study(input))
}

impl Study {
    pub fn view(&self) -> StudyView {
        let game = self.game();
        let result = self.tree().info("RE").map(|written| commentary::result(&written));
        let play_from_here = Input::Dialog(DialogInput::Open(Dialog::PlayFromHere(game.to_move())));
        let is_plain = self.focus == Focus::Record;
        let running = self.reviewed.as_ref().filter(|reviewed| reviewed.is_running && is_plain);
        let mut buttons = self.buttons();
        buttons.last_mut().into_iter().for_each(|last| last.is_main = true);
        StudyView {
            players: commentary::player_names(self.tree()),
            result: result
                .into_iter()
                .chain([commentary::terms(game)])
                .collect::<Vec<_>>()
                .join(" · "),
            games: self.games(),
            play_from_here: Button::new(say!("play-from-here"), play_from_here),
            graph: self.graph(),
            notes: if is_plain { self.notes() } else { Vec::new() },
            variations: if is_plain { self.variation_buttons() } else { Vec::new() },
            buttons,
            progress: running.map(|reviewed| reviewed.review.progress()),
        }
    }

    fn games(&self) -> Vec<Choice> {
        let games = Some(&self.file.games[..]).filter(|games| games.len() > 1).unwrap_or_default();
        let choice = |(at, tree)| {
            let label = match at / GAMES_IN_A_BLOCK == self.chosen / GAMES_IN_A_BLOCK {
                true => format!("{}. {}", at + 1, commentary::players(tree)),
                false if at % GAMES_IN_A_BLOCK > 0 => return None,
                false => say!(
                    "study-games",
                    first = at + 1,
                    last = games.len().min(at + GAMES_IN_A_BLOCK)
                ),
            };
            Some(
                Choice::new(label, at == self.chosen, Input::Study(StudyInput::ChooseGame(at)))
                    .with_value(at),
            )
        };
        games.iter().enumerate().filter_map(choice).collect()
    }

    /// How the score adds up, and the record's own result if that is another.
    fn count(&self, score: &Score) -> String {
        let [black, white] = Color::BOTH.map(|color| {
            let bonus = (color == Color::White)
                .then(|| say!("sum-bonus", komi = score.komi, handicap = score.handicap));
            let sum = [commentary::sum(score, color)].into_iter().chain(bonus).collect::<Vec<_>>();
            say!("study-sum", color = color.name(), sum = sum.join(" "), total = score.total(color))
        });
        let is_same = |written: &String| {
            let (winner, margin) = written.split_once('+').unwrap_or(("", "0"));
            let is_near = |margin: f32| (margin - score.margin()).abs() < 0.001;
            Color::parse(winner.trim()) == score.winner()
                && margin.trim().parse().is_ok_and(is_near)
        };
        let written =
            self.tree().info("RE").filter(|text| self.is_on_main_line() && !is_same(text));
        let other =
            written.map(|text| say!("study-other-result", result = commentary::result(&text)));
        let rules = say!("study-count", rules = commentary::rules(self.game().rules()));
        other.into_iter().chain([rules, black, white]).collect::<Vec<_>>().join("\n")
    }

    pub fn prompt(&self) -> Prompt {
        let (game, size) = (self.game(), self.game().size());
        if let Some((_, why)) = self.refusal {
            return Prompt::new(commentary::illegal_move(why, game.rules()), Tone::Bad);
        }
        let (headline, text) = match &self.focus {
            Focus::Record => (commentary::position(game.turns(), size), self.comment()),
            Focus::Count(None) => (say!("study-counting"), say!("estimating-advice")),
            &Focus::Count(Some(dead)) => {
                let score = game.score(dead);
                let who = score.winner().map_or("nobody", Color::name);
                (commentary::counted_lead(who, score.margin()), self.count(&score))
            }
            Focus::Mistake(_, mistake) => (
                commentary::mistake_headline(mistake, size),
                commentary::mistake_explanation(mistake, size),
            ),
            Focus::Puzzle(_, mistake, attempt) => match *attempt {
                Attempt::Awaited => {
                    (say!("puzzle", color = mistake.color.name()), say!("puzzle-advice"))
                }
                Attempt::Checking(_) => (say!("puzzle-checking"), String::new()),
                Attempt::Solved(play) => {
                    (say!("puzzle-solved", play = move_name(play, size)), String::new())
                }
                Attempt::Failed(play, loss) => (
                    say!("puzzle-failed", play = move_name(play, size), points = loss.round()),
                    say!("puzzle-retry"),
                ),
            },
        };
        Prompt::plain(headline, text)
    }

    fn comment(&self) -> String {
        let lead = self.leads().get(self.depth).map(|&lead| commentary::lead(lead));
        let comments = ["N", "GC", "C"].map(|name| self.tree()[self.node()].text(name));
        let paragraphs: Vec<String> =
            lead.into_iter().chain(comments.into_iter().flatten()).collect();
        paragraphs.join("\n").chars().take(LONGEST_COMMENT).collect()
    }

    fn graph(&self) -> Graph {
        let leads =
            self.reviewed.as_ref().map(|reviewed| reviewed.review.leads()).unwrap_or_default();
        let every = leads.len().div_ceil(8).max(1);
        let samples =
            leads.iter().enumerate().filter(|(at, _)| at % every == 0 || at + 1 == leads.len());
        let sentences = samples.map(|(number, &lead)| {
            say!("graph-point", number = number, lead = commentary::lead(lead))
        });
        Graph {
            depth: self.depth,
            last: self.line.len() - 1,
            leads: self.leads(),
            mistakes: self.mistake_depths(),
            summary: [say!("graph")].into_iter().chain(sentences).collect::<Vec<_>>().join(" "),
        }
    }

    fn notes(&self) -> Vec<String> {
        let is_at_an_end = self.depth == 0 || self.depth + 1 == self.line.len();
        let fault = self.file.fault.as_ref().filter(|_| is_at_an_end);
        let forbidden = match self.depth {
            0 => self.forbidden_move,
            _ => self.replay.forbidden_move.filter(|&number| number == self.game().turns().len()),
        };
        let is_flawless =
            self.reviewed.as_ref().is_some_and(|r| r.review.is_complete() && r.mistakes.is_empty());
        let notes = [
            fault.map(|fault| say!("study-broken", fault = commentary::fault(fault))),
            forbidden.map(|number| {
                say!(
                    "study-other-rules",
                    number = number,
                    rules = commentary::rules(self.game().rules())
                )
            }),
            is_flawless.then(|| say!("no-mistakes")),
        ];
        notes.into_iter().flatten().collect()
    }

    fn variation_buttons(&self) -> Vec<Button> {
        let variation = |(at, (letter, play)): (usize, (char, Option<Move>))| {
            let name = play.map(|play| move_name(play, self.game().size())).unwrap_or_default();
            button(format!("{letter} {name}"), StudyInput::Enter(at))
        };
        self.variations().into_iter().enumerate().map(variation).collect()
    }

    fn buttons(&self) -> Vec<Button> {
        let count = self.reviewed.as_ref().map_or(0, |reviewed| reviewed.mistakes.len());
        let onwards = |number: usize| match number + 1 < count {
            true => button(say!("next-mistake"), StudyInput::ShowMistake(number + 1)),
            false => button(say!("last-mistake"), StudyInput::GoTo(usize::MAX)),
        };
        match &self.focus {
            Focus::Record => self.line_button().into_iter().chain(self.review_buttons()).collect(),
            Focus::Count(None) => Vec::new(),
            Focus::Count(Some(_)) => vec![button(say!("close"), StudyInput::GoTo(self.depth))],
            Focus::Mistake(number, _) => {
                vec![button(say!("try-again"), StudyInput::TryAgain), onwards(*number)]
            }
            Focus::Puzzle(number, mistake, attempt) => {
                let may_pass = !matches!(attempt, Attempt::Solved(_))
                    && mistake.better.first() == Some(&Move::Pass);
                let pass = may_pass.then(|| button(say!("pass"), StudyInput::Play(Move::Pass)));
                let answer = button(say!("show-answer"), StudyInput::ShowMistake(*number));
                pass.into_iter().chain([answer, onwards(*number)]).collect()
            }
        }
    }

    fn line_button(&self) -> Option<Button> {
        if !self.is_on_main_line() {
            return Some(button(say!("main-line"), StudyInput::MainLine));
        }
        (self.depth > 0 && self.depth + 1 == self.line.len())
            .then(|| button(say!("count"), StudyInput::Count))
    }

    fn review_buttons(&self) -> Vec<Button> {
        let reviewed = match &self.reviewed {
            None if self.line.len() == 1 => return Vec::new(),
            None => return vec![button(say!("review-game"), StudyInput::Review)],
            Some(reviewed) if reviewed.is_running => {
                return vec![button(say!("review-stop"), StudyInput::StopReview)];
            }
            Some(reviewed) => reviewed,
        };
        let resume = (!reviewed.review.is_complete())
            .then(|| button(say!("review-resume"), StudyInput::Review));
        // A tap on a mistake's mark in the graph lands on it or just before it.
        let here = self
            .mistake_depths()
            .iter()
            .position(|&depth| depth == self.depth || depth == self.depth + 1);
        let mistakes = match (here, reviewed.mistakes.len()) {
            (Some(number), _) => {
                Some(button(say!("explain-mistake"), StudyInput::ShowMistake(number)))
            }
            (None, 0) => None,
            (None, count) => {
                Some(button(say!("show-mistakes", count = count), StudyInput::ShowMistake(0)))
            }
        };
        resume.into_iter().chain(mistakes).collect()
    }
}
