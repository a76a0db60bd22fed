//! What is said of a study.

use rules::{Color, Score};
use text::{commentary, read_ranks, review, say};

use super::Study;
use super::editing::LONGEST_TEXT;
use super::state::Focus;
use crate::widgets::{Prompt, Tone};

impl Study {
    pub fn prompt(&self) -> Prompt {
        let (game, size) = (self.game(), self.game().size());
        if let Some((_, why)) = self.refusal {
            return Prompt::new(commentary::illegal_move(why, game.rules()), Tone::Bad);
        }
        let (headline, text) = match &self.focus {
            Focus::Record | Focus::Edit(_) => {
                (commentary::position(game.turns(), size), self.comment())
            }
            Focus::Count(None) => (say!("study-counting"), say!("estimating-advice")),
            &Focus::Count(Some(dead)) => {
                let score = game.score(dead);
                let who = score.winner().map_or("nobody", Color::name);
                (commentary::counted_lead(who, score.margin()), self.count(&score))
            }
            Focus::Life(None) => (say!("who-lives"), say!("who-lives-advice")),
            Focus::Life(Some(question)) => return question.prompt(game),
            Focus::Summary => {
                let count = self.reviewed.as_ref().map_or(0, |reviewed| reviewed.mistakes.len());
                (
                    say!("summary-title"),
                    if count == 0 { say!("no-mistakes") } else { say!("summary-advice") },
                )
            }
            Focus::Explaining(_) => (say!("explaining"), String::new()),
            Focus::Mistake(exercise) => return exercise.prompt(game),
        };
        Prompt::plain(headline, text)
    }

    /// The last move's grade, and the score: the analysis's while that is on, and else the review's.
    pub(super) fn status(&self) -> String {
        let moves = self.game().turns().len();
        let reviewed = || {
            let review = self.review_here()?;
            Some((*review.leads().get(moves)?, *review.chances().get(moves)?))
        };
        let analysed = self.findings().map(|findings| findings.score(self.game().to_move()));
        let score = match analysed.or_else(reviewed) {
            Some((lead, chance)) => Some(commentary::score(lead, chance)),
            None => self.analysis.as_ref().map(|_| say!("analysing")),
        };
        let grade = self.last_grade().map(|(_, grade)| review::grade(grade));
        let sentences: Vec<_> =
            grade.into_iter().chain(score).filter(|_| self.is_plain()).collect();
        sentences.join(" ")
    }

    /// All that is said, as one text for a screen reader.
    pub(super) fn announcement(&self) -> String {
        let story = self.story().into_iter().map(|(sentence, _)| sentence);
        let texts = [self.prompt().announcement(), self.status()].into_iter().chain(story);
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn story(&self) -> Vec<(String, Option<usize>)> {
        let Some(reviewed) =
            self.reviewed.as_ref().filter(|_| matches!(self.focus, Focus::Summary))
        else {
            return Vec::new();
        };
        let end = &self.tree()[reviewed.line[reviewed.line.len() - 1]];
        let ranks = review::ranks(read_ranks(end), reviewed.review.player());
        review::story(&reviewed.review).into_iter().chain(ranks.map(|text| (text, None))).collect()
    }

    fn comment(&self) -> String {
        let comments = ["N", "GC", "C"].map(|name| self.tree()[self.node()].text(name));
        comments
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("\n")
            .chars()
            .take(LONGEST_TEXT)
            .collect()
    }

    /// How the score adds up, and the record's own result if that is another.
    fn count(&self, score: &Score) -> String {
        let [black, white] = Color::BOTH.map(|color| {
            let bonus = commentary::bonus(score, color);
            let sum = [commentary::sum(score, color)].into_iter().chain(bonus).collect::<Vec<_>>();
            say!("study-sum", color = color.name(), sum = sum.join(" "), total = score.total(color))
        });
        let is_same = |written: &String| {
            let (winner, margin) = commentary::decided(written).unzip();
            let is_near = |margin: f32| (margin - score.margin()).abs() < 0.001;
            winner == score.winner() && margin.unwrap_or("0").parse().is_ok_and(is_near)
        };
        let written =
            self.tree().info("RE").filter(|text| self.is_on_main_line() && !is_same(text));
        let other =
            written.map(|text| say!("study-other-result", result = commentary::result(&text)));
        let rules = say!("study-count", rules = commentary::rules(self.game().rules()));
        other.into_iter().chain([rules, black, white]).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let is_at_an_end = self.depth == 0 || self.depth + 1 == self.line.len();
        let fault = self.outline.file.fault.as_ref().filter(|_| is_at_an_end);
        let forbidden = match self.depth {
            0 => self.forbidden_move,
            _ => self.replay.forbidden_move.filter(|&number| number == self.game().turns().len()),
        };
        let notes = [
            fault.map(|fault| say!("study-broken", fault = commentary::fault(fault))),
            forbidden.map(|number| {
                say!(
                    "study-other-rules",
                    number = number,
                    rules = commentary::rules(self.game().rules())
                )
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}
