//! What is said of a study, and the steps that it offers.

use rules::Color;
use sgf::ROOT;

use super::{Attempt, Focus, Step, Study};
use crate::commentary::{self, move_name};
use crate::{narration, say};

/// A longer comment is cut on the page. It is saved whole.
const LONGEST_COMMENT: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub players: String,
    /// The file's own result, and its komi.
    pub result: String,
    /// A name for each game, if the file has several, and which is shown.
    pub games: Vec<String>,
    pub chosen: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub headline: String,
    pub text: String,
    /// What is wrong with the file, or unusual about it.
    pub notes: Vec<String>,
    /// Buttons with their labels. The last of `steps` is the main one.
    pub variations: Vec<(String, Step)>,
    pub steps: Vec<(String, Step)>,
    /// From 0 to 1, while a review runs.
    pub progress: Option<f32>,
}

fn players(tree: &sgf::Tree) -> String {
    let [black, white] = Color::BOTH.map(|color| {
        let name = tree.info(&format!("P{}", color.letter()));
        name.map_or_else(
            || say!("color-name", color = color.name()),
            |name| name.chars().take(40).collect(),
        )
    });
    say!("study-players", black = black, white = white)
}

impl Study {
    pub fn heading(&self) -> Heading {
        let result = self.tree().info("RE").map(|written| commentary::result(&written));
        let parts: Vec<String> =
            result.into_iter().chain([say!("study-komi", komi = self.game().komi())]).collect();
        let numbered = (1..=1000)
            .zip(&self.file.games)
            .map(|(number, tree)| format!("{number}. {}", players(tree)));
        let games = numbered.filter(|_| self.file.games.len() > 1).collect();
        Heading {
            players: players(self.tree()),
            result: parts.join(" · "),
            games,
            chosen: self.chosen,
        }
    }

    /// The graph in words.
    pub fn graph_summary(&self) -> String {
        let leads =
            self.reviewed.as_ref().map(|reviewed| reviewed.review.leads()).unwrap_or_default();
        let every = leads.len().div_ceil(8).max(1);
        let samples =
            leads.iter().enumerate().filter(|(at, _)| at % every == 0 || at + 1 == leads.len());
        let sentences = samples.map(|(number, &lead)| {
            say!("graph-point", number = number, lead = commentary::lead(lead))
        });
        [say!("graph")].into_iter().chain(sentences).collect::<Vec<_>>().join(" ")
    }

    pub fn panel(&self) -> Panel {
        let size = self.game().size();
        let onwards = |number: usize| {
            let count = self.reviewed.as_ref().map_or(0, |reviewed| reviewed.mistakes.len());
            match number + 1 < count {
                true => (say!("next-mistake"), Step::ShowMistake(number + 1)),
                false => (say!("last-mistake"), Step::GoTo(usize::MAX)),
            }
        };
        let (headline, text, steps) = match &self.focus {
            Focus::Record => return self.with_refusal(self.record_panel()),
            Focus::Count(None) => (say!("study-counting"), say!("estimating-advice"), Vec::new()),
            &Focus::Count(Some(dead)) => {
                let score = self.game().score(dead);
                let who = score.winner().map_or("nobody", Color::name);
                let [black, white] = Color::BOTH.map(|color| score.total(color));
                let text = say!(
                    "study-count",
                    black = black,
                    white = white,
                    bonus = self.game().white_bonus()
                );
                (
                    narration::leads(who, score.margin()),
                    text,
                    vec![(say!("close"), Step::GoTo(self.depth))],
                )
            }
            Focus::Mistake(number, mistake) => (
                commentary::mistake_headline(mistake, size),
                commentary::mistake_story(mistake, size),
                vec![(say!("try-again"), Step::TryAgain), onwards(*number)],
            ),
            Focus::Puzzle(number, mistake, attempt) => {
                let (headline, text) = match *attempt {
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
                };
                let mut steps =
                    vec![(say!("show-answer"), Step::ShowMistake(*number)), onwards(*number)];
                if !matches!(attempt, Attempt::Solved(_))
                    && mistake.better.first() == Some(&rules::Move::Pass)
                {
                    steps.insert(0, (say!("pass"), Step::Play(rules::Move::Pass)));
                }
                (headline, text, steps)
            }
        };
        self.with_refusal(Panel { headline, text, steps, ..Panel::default() })
    }

    fn with_refusal(&self, mut panel: Panel) -> Panel {
        if let Some((_, why)) = self.refusal {
            (panel.headline, panel.text) = narration::refusal(why);
        }
        panel
    }

    fn record_panel(&self) -> Panel {
        let (tree, game, size) = (self.tree(), self.game(), self.game().size());
        let headline = match game.turns().last() {
            Some(turn) => say!(
                "study-move",
                number = game.turns().len(),
                color = turn.color.name(),
                play = move_name(turn.play, size)
            ),
            None => say!("study-start"),
        };
        let lead = self.leads().get(self.depth).map(|&lead| commentary::lead(lead));
        let comments = ["N", "GC", "C"].map(|name| tree[self.node()].text(name));
        let paragraphs: Vec<String> =
            lead.into_iter().chain(comments.into_iter().flatten()).collect();

        let mut notes = Vec::new();
        if self.depth == 0 || self.depth + 1 == self.line.len() {
            notes.extend(
                self.file
                    .fault
                    .iter()
                    .map(|fault| say!("study-broken", fault = commentary::fault(fault))),
            );
        }
        let is_at_forbidden = self.replay.forbidden_move == Some(game.turns().len());
        let forbidden = if self.depth == 0 {
            self.forbidden_move
        } else {
            self.replay.forbidden_move.filter(|_| is_at_forbidden)
        };
        notes.extend(forbidden.map(|number| say!("study-other-rules", number = number)));

        let variation = |(at, (letter, play)): (usize, (char, Option<rules::Move>))| {
            let name = play.map(|play| move_name(play, size)).unwrap_or_default();
            (format!("{letter} {name}"), Step::Enter(at))
        };
        let mut steps = Vec::new();
        if self.line != tree.line(ROOT) {
            steps.push((say!("main-line"), Step::MainLine));
        } else if self.depth + 1 == self.line.len() && self.depth > 0 {
            steps.push((say!("count"), Step::Count));
        }
        let progress = self.review_steps(&mut steps, &mut notes);
        Panel {
            headline,
            text: paragraphs.join("\n").chars().take(LONGEST_COMMENT).collect(),
            notes,
            variations: self.variations().into_iter().enumerate().map(variation).collect(),
            steps,
            progress,
        }
    }

    /// Returns the progress of a review that runs.
    fn review_steps(
        &self,
        steps: &mut Vec<(String, Step)>,
        notes: &mut Vec<String>,
    ) -> Option<f32> {
        let Some(reviewed) = &self.reviewed else {
            steps.extend((self.line.len() > 1).then(|| (say!("review-game"), Step::Review)));
            return None;
        };
        if reviewed.is_running {
            steps.push((say!("review-stop"), Step::StopReview));
            return Some(reviewed.review.progress());
        }
        if !reviewed.review.is_complete() {
            steps.push((say!("review-resume"), Step::Review));
        } else if reviewed.mistakes.is_empty() {
            notes.push(say!("no-mistakes"));
        }
        // A tap on a mistake's mark in the graph lands on it or just before it.
        let here = self
            .mistake_depths()
            .iter()
            .position(|&depth| depth == self.depth || depth == self.depth + 1);
        steps.extend(match here {
            Some(number) => Some((say!("explain-mistake"), Step::ShowMistake(number))),
            None if reviewed.mistakes.is_empty() => None,
            None => {
                Some((say!("show-mistakes", count = reviewed.mistakes.len()), Step::ShowMistake(0)))
            }
        });
        None
    }
}
