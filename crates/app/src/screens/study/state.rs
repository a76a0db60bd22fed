//! A record that is being looked at: the place in it, and what the screen is doing there.

use rules::{Color, Game, IllegalMove, Point, PointSet};
use sgf::{NodeId, ROOT, Replay, Tree};
use text::REVIEW_PROPERTY;
use worker::review::{Mistake, Review};

use super::Tool;
use super::analysis::LiveAnalysis;
use super::exercise::Exercise;
use super::life::LifeQuestion;
use super::outline::{Lines, Outline};
use crate::storage::annotations::Annotations;

pub(super) enum Focus {
    Record,
    Edit(Tool),
    /// The dead stones, once they are known.
    Count(Option<PointSet>),
    /// Without a question, it waits for a tap on a group.
    Life(Option<Box<LifeQuestion>>),
    Summary,
    /// The review looks into the move at this turn.
    Explaining(usize),
    Mistake(Box<Exercise>),
}

/// Whose moves a review judges.
#[derive(Clone, Copy)]
pub struct Player {
    /// `None` is both sides.
    pub color: Option<Color>,
    /// The turn at which they took a record over.
    pub since: usize,
}

pub(super) struct Reviewed {
    pub line: Vec<NodeId>,
    pub review: Review,
    pub mistakes: Vec<Mistake>,
    pub is_running: bool,
}

/// An edit that can be taken back: the properties as they were, and where the player was.
pub(super) struct Change {
    pub properties: Vec<(NodeId, &'static str, Vec<String>)>,
    pub node: NodeId,
}

pub struct Study {
    pub(super) outline: Outline,
    pub(super) main_line: Vec<NodeId>,
    /// From the root to an end, and the place on it.
    pub(super) line: Vec<NodeId>,
    pub(super) depth: usize,
    pub(super) replay: Replay,
    /// The first move of the main line that the record's rules forbid.
    pub(super) forbidden_move: Option<usize>,
    /// It is known of a game that was played here, and asked of any other.
    pub(super) player: Option<Player>,
    pub(super) focus: Focus,
    pub(super) refusal: Option<(Point, IllegalMove)>,
    /// The last node of each line that has a stored review.
    pub(super) reviewed_ends: Vec<NodeId>,
    /// The review that is running, or else the one that shares the most with the present line.
    pub(super) reviewed: Option<Reviewed>,
    /// The end of a line whose review is complete, while its players' ranks are estimated.
    pub(super) unranked: Option<NodeId>,
    /// Of the present position, while the analysis is switched on.
    pub(super) analysis: Option<LiveAnalysis>,
    pub(super) undo: Vec<Change>,
    pub(super) redo: Vec<Change>,
}

impl Study {
    pub(super) fn new(outline: Outline, player: Option<Player>) -> Self {
        let mut study = Self {
            replay: outline.lines().tree.replay(ROOT),
            outline,
            main_line: Vec::new(),
            line: Vec::new(),
            depth: 0,
            forbidden_move: None,
            player,
            focus: Focus::Record,
            refusal: None,
            reviewed_ends: Vec::new(),
            reviewed: None,
            unranked: None,
            analysis: None,
            undo: Vec::new(),
            redo: Vec::new(),
        };
        study.choose_game(0);
        study
    }

    pub(super) fn choose_game(&mut self, chosen: usize) {
        (self.outline.chosen, self.reviewed, self.focus) = (chosen, None, Focus::Record);
        (self.undo, self.redo, self.unranked) = Default::default();
        self.reviewed_ends = self.lines().having(REVIEW_PROPERTY);
        self.main_line = self.lines().line(ROOT);
        self.forbidden_move =
            self.tree().replay(self.main_line[self.main_line.len() - 1]).forbidden_move;
        self.follow(ROOT);
        self.go(ROOT);
    }

    pub(super) fn lines(&self) -> Lines<'_> {
        self.outline.lines()
    }

    pub(super) fn tree(&self) -> &Tree {
        self.lines().tree
    }

    pub(super) fn node(&self) -> NodeId {
        self.line[self.depth]
    }

    pub(super) fn end(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    pub fn game(&self) -> &Game {
        &self.replay.game
    }

    pub(super) fn is_on_main_line(&self) -> bool {
        self.main_line.last() == Some(&self.end())
    }

    /// Whether the board shows the record itself, with its marks.
    pub(super) fn is_plain(&self) -> bool {
        matches!(self.focus, Focus::Record | Focus::Edit(_))
    }

    /// Makes the line through `node` the present one.
    pub(super) fn follow(&mut self, node: NodeId) {
        self.line = self.lines().line(node);
        self.depth = self.depth.min(self.line.len() - 1);
        self.find_review();
    }

    /// Goes to `node`, or as near as is not deleted.
    pub(super) fn go(&mut self, node: NodeId) {
        let path = self.tree().path(node);
        if self.line.get(path.len() - 1) != Some(&node) {
            self.follow(node);
        }
        self.depth = path.iter().zip(&self.line).take_while(|(a, b)| a == b).count() - 1;
        self.replay = self.tree().replay(self.node());
        if !self.is_plain() {
            self.focus = Focus::Record;
        }
        if self.analysis.is_some() {
            self.analysis = Some(LiveAnalysis::at(&self.tree()[self.node()], self.game()));
        }
    }

    /// Catches up with a change to the tree, and goes to `node`.
    pub(super) fn rearranged(&mut self, node: NodeId) {
        self.main_line = self.lines().line(ROOT);
        self.follow(node);
        self.go(node);
    }

    /// Takes in the stored annotations, which another tab may have changed.
    pub(super) fn absorb(&mut self, stored: Annotations) {
        if !self.outline.absorb(stored) {
            return;
        }
        let (node, end) = (self.node(), self.end());
        self.reviewed.take_if(|reviewed| !reviewed.is_running);
        self.reviewed_ends = self.lines().having(REVIEW_PROPERTY);
        self.main_line = self.lines().line(ROOT);
        self.follow(end);
        if self.is_plain() || self.node() != node {
            self.go(node);
        }
    }

    pub(super) fn moves_in(&self, id: NodeId) -> usize {
        self.tree()[id].moves(self.tree().size()).count()
    }

    /// The last depth of `line` that has no more than this many moves.
    pub(super) fn depth_after(&self, line: &[NodeId], moves: usize) -> usize {
        let mut played = 0;
        let is_past = |&id: &NodeId| {
            played += self.moves_in(id);
            played > moves
        };
        line.iter().position(is_past).unwrap_or(line.len()).saturating_sub(1)
    }

    /// The stones that the players agreed were dead, if the present node marks their territory.
    pub(super) fn marked_dead(&self) -> Option<PointSet> {
        let [black, white] =
            ["TB", "TW"].map(|name| self.tree()[self.node()].points(name, self.tree().size()));
        let stones = self.game().board().stones();
        let dead = (black & stones[Color::White]) | (white & stones[Color::Black]);
        Some(dead).filter(|_| !(black | white).is_empty())
    }
}
