//! Acts on a study's inputs and on the engine's answers, and keeps its place across a reload.

use rules::Move;
use text::{RANKS_PROPERTY, write_ranks};
use worker::{Answer, Query, Question};

use super::analysis::{ANALYSIS_PROPERTY, LiveAnalysis};
use super::exercise::Step;
use super::life::LifeQuestion;
use super::state::{Focus, Player};
use super::{Study, StudyInput, Tool, path};
use crate::history::Position;

/// Who the engine works for.
enum Client {
    Focus,
    Analysis,
    Review,
    Ranks,
}

impl Study {
    /// An input that leads nowhere does nothing.
    pub(super) fn apply(&mut self, input: StudyInput) {
        self.refusal = None;
        match input {
            StudyInput::GoTo(depth) => self.go(self.line[depth.min(self.line.len() - 1)]),
            StudyInput::GoToCell(column, row) => {
                let node =
                    self.tree_view().nodes.into_iter().find(|node| node.cell == (column, row));
                node.into_iter().for_each(|node| self.go(node.id));
            }
            StudyInput::Enter(variation) => {
                let child = self.lines().children(self.node()).get(variation).copied();
                child.into_iter().for_each(|child| self.go(child));
            }
            StudyInput::Sideways { down } => self.go_sideways(down),
            StudyInput::MainLine => {
                let shared =
                    self.main_line.iter().zip(&self.line).take_while(|(a, b)| a == b).count();
                let fork = self.line[shared - 1];
                self.follow(sgf::ROOT);
                self.go(fork);
            }
            StudyInput::ChooseGame(chosen) if chosen < self.outline.file.games.len() => {
                self.choose_game(chosen)
            }
            StudyInput::Play(play) => self.play(play),
            StudyInput::Count => self.turn_to(Focus::Count(self.marked_dead())),
            StudyInput::ToggleAnalysis => {
                self.analysis = self.analysis.is_none().then(LiveAnalysis::default);
                self.go(self.node());
            }
            StudyInput::Edit(tool) => self.turn_to(Focus::Edit(tool)),
            StudyInput::Close => self.turn_to(Focus::Record),
            StudyInput::SetText(name, text) => self.set_text(name, &text),
            StudyInput::Promote => self.promote(),
            StudyInput::Delete => self.delete(),
            StudyInput::Undo => self.undo(),
            StudyInput::Redo => self.redo(),
            StudyInput::ReviewAs(color) => self.start_review(Player {
                color,
                since: self.player.map_or(0, |player| player.since),
            }),
            StudyInput::StopReview => {
                self.reviewed.iter_mut().for_each(|reviewed| reviewed.is_running = false)
            }
            StudyInput::Summary if self.review_of_line().is_some() => self.turn_to(Focus::Summary),
            StudyInput::GoToMove(moves) => self.go_to_move(moves),
            StudyInput::ShowMistake(turn) => self.show_mistake(turn),
            StudyInput::ShowAnswer => self.set_step(Step::Answer(None)),
            StudyInput::ShowMe => self.set_step(Step::Showing(1)),
            StudyInput::TryAgain => self.set_step(Step::Trying(None)),
            StudyInput::WhoLives => self.turn_to(Focus::Life(None)),
            StudyInput::ShowLife(first) => {
                if let Focus::Life(Some(question)) = &mut self.focus {
                    question.shown = Some(first).filter(|&first| question.shown != Some(first));
                }
            }
            _ => {}
        }
    }

    fn turn_to(&mut self, focus: Focus) {
        // An exercise may have had its own position.
        if matches!(self.focus, Focus::Mistake(_)) {
            self.go(self.node());
        }
        self.focus = focus;
    }

    fn set_step(&mut self, step: Step) {
        if let Focus::Mistake(exercise) = &mut self.focus {
            exercise.step = step;
        }
    }

    fn go_sideways(&mut self, down: bool) {
        let parent = self.tree().parent(self.node());
        let mut siblings = parent.map(|parent| self.lines().children(parent)).unwrap_or_default();
        if !down {
            siblings.reverse();
        }
        let next = siblings.into_iter().skip_while(|&id| id != self.node()).nth(1);
        next.into_iter().for_each(|next| self.go(next));
    }

    fn play(&mut self, play: Move) {
        let (color, mut after) = (self.game().to_move(), self.game().clone());
        let point = play.point().filter(|&point| after.size().all().contains(point));
        match (&mut self.focus, point) {
            (Focus::Life(question), _) => {
                let tapped = point.and_then(|point| LifeQuestion::new(&after, point));
                *question = tapped.map(Box::new).or(question.take());
            }
            (&mut Focus::Edit(tool), Some(point)) if tool != Tool::Move => self.mark(tool, point),
            (Focus::Mistake(exercise), _) if matches!(exercise.step, Step::Showing(_)) => {
                exercise.step = Step::Answer(None)
            }
            (focus, _) => match (after.play(color, play), focus) {
                (Err(why), _) => self.refusal = play.point().map(|at| (at, why)),
                (Ok(()), Focus::Mistake(exercise)) => exercise.attempt(play, after),
                (Ok(()), _) => self.add_move(color, play),
            },
        }
    }

    /// The player's own question comes first. The analysis deepens only once a review is done, and
    /// only while the page is in sight.
    fn work(&self, is_hidden: bool) -> Option<(Client, Query)> {
        let own = match &self.focus {
            Focus::Count(None) => {
                Some(Query { game: self.game().clone(), question: Question::Status })
            }
            Focus::Life(Some(question)) => question.query(self.game()),
            Focus::Mistake(exercise) => exercise.query(),
            _ => None,
        };
        let analysis = self.analysis.as_ref().filter(|analysis| {
            self.is_plain()
                && !is_hidden
                && (analysis.is_urgent() || self.running_review().is_none())
        });
        let review =
            || self.running_review()?.question().map(|(game, question)| Query { game, question });
        own.map(|query| (Client::Focus, query))
            .or_else(|| Some((Client::Analysis, analysis?.query(self.game())?)))
            .or_else(|| Some((Client::Review, review()?)))
            .or_else(|| {
                Some((
                    Client::Ranks,
                    Query {
                        game: self.tree().replay(self.unranked?).game,
                        question: Question::Ranks,
                    },
                ))
            })
    }

    /// What the engine should be working on.
    pub fn query(&self, is_hidden: bool) -> Option<Query> {
        self.work(is_hidden).map(|(_, query)| query)
    }

    /// Takes the answer to [`Self::query`].
    pub(super) fn take(&mut self, answer: Answer, is_hidden: bool) {
        let Some((client, _)) = self.work(is_hidden) else { return };
        match (client, &mut self.focus, answer) {
            (Client::Review, _, answer) => self.continue_review(answer),
            (Client::Analysis, _, Answer::Analysis(found)) => {
                let text =
                    self.analysis.as_mut().and_then(|own| own.take(&found, &self.replay.game));
                text.map(|text| self.outline.set(self.node(), ANALYSIS_PROPERTY, vec![text]));
            }
            (Client::Ranks, _, Answer::Ranks(ranks)) => {
                self.unranked
                    .take()
                    .map(|end| self.outline.set(end, RANKS_PROPERTY, vec![write_ranks(ranks)]));
            }
            (_, Focus::Count(dead), Answer::Status(status)) => *dead = Some(status.dead),
            (_, Focus::Life(Some(question)), Answer::Solution(solution)) => {
                question.take(solution.map(|own| *own))
            }
            (_, Focus::Mistake(exercise), answer) => exercise.take(answer),
            _ => {}
        }
    }

    pub fn position(&self) -> Position {
        let line =
            if self.is_on_main_line() { String::new() } else { path::of(self.tree(), self.end()) };
        let focus = match &self.focus {
            Focus::Edit(_) => "edit".into(),
            Focus::Life(_) => "life".into(),
            Focus::Summary => "summary".into(),
            Focus::Mistake(exercise) => exercise.mistake.turn.to_string(),
            _ => String::new(),
        };
        let analysis = if self.analysis.is_some() { "analysis" } else { "" };
        let review = if self.running_review().is_some() { "review" } else { "" };
        let mode = format!("{analysis} {review} {focus}");
        Position { index: Some(self.depth), game: self.outline.chosen, line, mode }
    }

    pub(super) fn go_to_position(&mut self, position: &Position) {
        if position.game != self.outline.chosen {
            self.apply(StudyInput::ChooseGame(position.game));
        }
        let end = self.outline.follow(&position.line);
        self.follow(end);
        self.apply(StudyInput::GoTo(position.index.unwrap_or(0)));
        for word in position.mode.split_whitespace() {
            match word {
                "analysis" => self.apply(StudyInput::ToggleAnalysis),
                "review" => match &mut self.reviewed {
                    Some(reviewed) => reviewed.is_running = !reviewed.review.is_complete(),
                    None => _ = self.review(),
                },
                "edit" => self.apply(StudyInput::Edit(Tool::Move)),
                "life" => self.apply(StudyInput::WhoLives),
                "summary" => self.apply(StudyInput::Summary),
                turn => turn.parse().into_iter().for_each(|turn| self.show_mistake(turn)),
            }
        }
    }
}
