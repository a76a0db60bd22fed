//! A record that is being looked at, as a state machine: stepping through it, trying moves in it,
//! and reviewing it.

use rules::{ByColor, Color, Game, IllegalMove, Move, Point, PointSet};
use sgf::{NodeId, Opened, ROOT, Replay, Tree};
use worker::review::{Mistake, Review, is_good_enough};
use worker::{Answer, Query, Question};

use super::{StudyInput, path};
use crate::history::Position;
use crate::storage::format::Variation;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Focus {
    Record,
    /// The dead stones, once they are known.
    Count(Option<PointSet>),
    /// With its place among the review's mistakes.
    Mistake(usize, Mistake),
    Puzzle(usize, Mistake, Attempt),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Attempt {
    Awaited,
    Checking(Box<Review>),
    Solved(Move),
    Failed(Move, f32),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reviewed {
    line: Vec<NodeId>,
    pub review: Review,
    pub mistakes: Vec<Mistake>,
    pub is_running: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub(super) file: Opened,
    /// Where each game's own main line ends. Moves that are tried after that are a variation.
    main_ends: Vec<NodeId>,
    pub(super) chosen: usize,
    /// From the root to an end, and the place on it.
    pub(super) line: Vec<NodeId>,
    pub(super) depth: usize,
    pub(super) replay: Replay,
    /// The first move of the main line that the record's rules forbid.
    pub(super) forbidden_move: Option<usize>,
    /// The one side whose mistakes matter, if the other was the computer.
    learner: Option<Color>,
    pub(super) focus: Focus,
    pub(super) refusal: Option<(Point, IllegalMove)>,
    pub(super) reviewed: Option<Reviewed>,
}

impl Study {
    pub fn new(mut file: Opened, variations: &[Variation], learner: Option<Color>) -> Self {
        let main_ends = file.games.iter().map(Tree::end).collect();
        for Variation { game, path } in variations {
            file.games.get_mut(*game).into_iter().for_each(|tree| _ = path::follow(tree, path));
        }
        let mut study = Self {
            replay: file.games[0].replay(ROOT),
            file,
            main_ends,
            chosen: 0,
            line: Vec::new(),
            depth: 0,
            forbidden_move: None,
            learner,
            focus: Focus::Record,
            refusal: None,
            reviewed: None,
        };
        study.apply(StudyInput::ChooseGame(0));
        study
    }

    pub fn position(&self) -> Position {
        let end = self.line.last().filter(|_| !self.is_on_main_line());
        let line = end.map(|&end| path::of(self.tree(), end)).unwrap_or_default();
        Position { index: Some(self.depth), game: self.chosen, line }
    }

    pub fn go_to_position(&mut self, position: &Position) {
        if position.game != self.chosen {
            self.apply(StudyInput::ChooseGame(position.game));
        }
        let end = path::follow(&mut self.file.games[self.chosen], &position.line);
        self.line = self.line_through(end);
        self.apply(StudyInput::GoTo(position.index.unwrap_or(0)));
    }

    /// The line to the present node, in the form in which it is stored.
    pub fn variation(&self) -> Variation {
        Variation { game: self.chosen, path: path::of(self.tree(), self.node()) }
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line.last() == Some(&self.main_ends[self.chosen])
    }

    fn main_line(&self) -> Vec<NodeId> {
        self.tree().path(self.main_ends[self.chosen])
    }

    fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        Some(self.main_line())
            .filter(|main| main.contains(&node))
            .unwrap_or_else(|| self.tree().line(node))
    }

    pub fn tree(&self) -> &Tree {
        &self.file.games[self.chosen]
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth]
    }

    pub fn game(&self) -> &Game {
        &self.replay.game
    }

    /// The whole file again, with the moves that were tried and what the review found.
    pub fn to_sgf(&self) -> String {
        let mut file = self.file.clone();
        if let Some(Reviewed { line, review, .. }) = &self.reviewed {
            text::annotate(&mut file.games[self.chosen], line, review);
        }
        file.write()
    }

    /// Black's lead at each node of the present line, as far as it has been reviewed.
    pub fn leads(&self) -> Vec<f32> {
        let Some(reviewed) = &self.reviewed else { return Vec::new() };
        let (leads, mut moves) = (reviewed.review.leads(), 0);
        let shared =
            self.line.iter().zip(&reviewed.line).take_while(|(ours, theirs)| ours == theirs);
        shared
            .map_while(|(&id, _)| {
                moves += self.moves_in(id);
                leads.get(moves).copied()
            })
            .collect()
    }

    /// The depths at which the mistakes were made, if they lie on the present line.
    pub fn mistake_depths(&self) -> Vec<usize> {
        let Some(Reviewed { line, mistakes, .. }) = &self.reviewed else { return Vec::new() };
        let depths = mistakes.iter().map(|mistake| self.depth_of_move(line, mistake.turn));
        depths.filter(|&depth| self.line.get(depth) == line.get(depth)).collect()
    }

    fn moves_in(&self, id: NodeId) -> usize {
        self.tree()[id].moves(self.tree().size()).count()
    }

    /// Where the move that follows `turn` others stands.
    fn depth_of_move(&self, line: &[NodeId], turn: usize) -> usize {
        let mut moves = 0;
        let holds_it = |&id: &NodeId| {
            moves += self.moves_in(id);
            moves > turn
        };
        line.iter().position(holds_it).unwrap_or(0)
    }

    fn go(&mut self, node: NodeId) {
        self.depth = self.tree().path(node).len() - 1;
        if self.line.get(self.depth) != Some(&node) {
            self.line = self.line_through(node);
        }
        (self.replay, self.focus) = (self.tree().replay(node), Focus::Record);
    }

    /// An input that leads nowhere does nothing.
    pub fn apply(&mut self, input: StudyInput) {
        self.refusal = None;
        let tree = &self.file.games[self.chosen];
        match input {
            StudyInput::GoTo(depth) => self.go(self.line[depth.min(self.line.len() - 1)]),
            StudyInput::Enter(variation) => {
                let child = tree.children(self.node()).nth(variation);
                child.into_iter().for_each(|child| self.go(child));
            }
            StudyInput::Sideways { down } => {
                let parent = tree.parent(self.node());
                let mut siblings: Vec<_> =
                    parent.into_iter().flat_map(|parent| tree.children(parent)).collect();
                if !down {
                    siblings.reverse();
                }
                let next = siblings.into_iter().skip_while(|&id| id != self.node()).nth(1);
                next.into_iter().for_each(|next| self.go(next));
            }
            StudyInput::MainLine => {
                let main = self.main_line();
                let shared = main.iter().zip(&self.line).take_while(|(a, b)| a == b).count();
                self.line = main;
                self.apply(StudyInput::GoTo(shared - 1));
            }
            StudyInput::ChooseGame(chosen) => {
                let Some(&end) = self.main_ends.get(chosen) else { return };
                (self.chosen, self.reviewed) = (chosen, None);
                (self.line, self.forbidden_move) =
                    (self.main_line(), self.tree().replay(end).forbidden_move);
                self.go(ROOT);
            }
            StudyInput::PlayFromHere(_)
            | StudyInput::ChooseEncoding
            | StudyInput::SetEncoding(_) => {}
            StudyInput::Play(play) => self.play(play),
            StudyInput::Count => {
                self.go(self.node());
                self.focus = Focus::Count(self.marked_dead());
            }
            StudyInput::Review => self.review(),
            StudyInput::StopReview => {
                self.reviewed.iter_mut().for_each(|reviewed| reviewed.is_running = false)
            }
            StudyInput::ShowMistake(number) => self.show_mistake(number),
            StudyInput::TryAgain => {
                if let Focus::Mistake(number, mistake) | Focus::Puzzle(number, mistake, _) =
                    &self.focus
                {
                    self.focus = Focus::Puzzle(*number, mistake.clone(), Attempt::Awaited);
                }
            }
        }
    }

    /// The stones that the players agreed were dead, if the present node marks their territory.
    pub(super) fn marked_dead(&self) -> Option<PointSet> {
        let [black, white] =
            ["TB", "TW"].map(|name| self.tree()[self.node()].points(name, self.tree().size()));
        let stones = self.game().board().stones();
        let dead = (black & stones[Color::White]) | (white & stones[Color::Black]);
        Some(dead).filter(|_| !(black | white).is_empty())
    }

    fn play(&mut self, play: Move) {
        let (color, mut game) = (self.game().to_move(), self.game().clone());
        if let Err(why) = game.play(color, play) {
            self.refusal = play.point().map(|at| (at, why));
        } else if let Focus::Puzzle(_, mistake, attempt) = &mut self.focus {
            let visits = Review::usual_visits(&game);
            *attempt = match play {
                _ if mistake.better.first() == Some(&play) => Attempt::Solved(play),
                _ if mistake.played == play => Attempt::Failed(play, mistake.loss),
                _ => Attempt::Checking(Box::new(Review::of_last_move(game, visits))),
            };
        } else {
            let parent = self.node();
            let child = self.file.games[self.chosen].play(parent, color, play);
            self.go(child);
        }
    }

    /// Starts on the present line, or goes on with a review that was stopped.
    fn review(&mut self) {
        if let Some(reviewed) = self.reviewed.as_mut().filter(|r| self.line.starts_with(&r.line)) {
            reviewed.is_running = !reviewed.review.is_complete();
            return;
        }
        let game = self.tree().replay(self.line[self.line.len() - 1]).game;
        let sides = ByColor::from_fn(|color| self.learner.is_none_or(|learner| learner == color));
        let visits = Review::usual_visits(&game);
        let (line, review) = (self.line.clone(), Review::of_game(game, sides, visits));
        self.reviewed = Some(Reviewed { line, review, mistakes: Vec::new(), is_running: true });
    }

    /// Goes to the position in which the mistake was made.
    fn show_mistake(&mut self, number: usize) {
        let Some(Reviewed { line, review, mistakes, .. }) = &self.reviewed else { return };
        let Some(mistake) = mistakes.get(number).cloned() else { return };
        (self.depth, self.line) =
            (self.depth_of_move(line, mistake.turn).saturating_sub(1), line.clone());
        self.replay.game = review.game().rewound(mistake.turn);
        self.focus = Focus::Mistake(number, mistake);
    }

    /// What the engine should be working on.
    pub fn query(&self) -> Option<Query> {
        let (game, question) = match &self.focus {
            Focus::Count(None) => (self.game().clone(), Question::Status),
            Focus::Puzzle(.., Attempt::Checking(review)) => review.question()?,
            _ => {
                self.reviewed.as_ref().filter(|reviewed| reviewed.is_running)?.review.question()?
            }
        };
        Some(Query { game, question })
    }

    /// Takes the answer to [`Self::query`].
    pub fn take(&mut self, answer: Answer) {
        match (&mut self.focus, answer) {
            (Focus::Count(dead @ None), Answer::Status(status)) => *dead = Some(status.dead),
            (
                Focus::Puzzle(_, mistake, attempt @ Attempt::Checking(_)),
                Answer::Analysis(analysis),
            ) => {
                let Attempt::Checking(review) = attempt else { return };
                review.take(analysis);
                if let (Some(loss), Some(turn)) = (review.last_loss(), review.game().turns().last())
                {
                    let is_solved = is_good_enough(loss, mistake.loss);
                    *attempt = if is_solved {
                        Attempt::Solved(turn.play)
                    } else {
                        Attempt::Failed(turn.play, loss)
                    };
                }
            }
            (_, Answer::Analysis(analysis)) => {
                let Some(reviewed) = self.reviewed.as_mut().filter(|reviewed| reviewed.is_running)
                else {
                    return;
                };
                reviewed.review.take(analysis);
                (reviewed.mistakes, reviewed.is_running) =
                    (reviewed.review.mistakes(), !reviewed.review.is_complete());
            }
            _ => {}
        }
    }
}
