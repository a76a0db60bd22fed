//! A line's review: starting it, storing it as it goes, and finding its moves in the tree.

use std::cmp::Reverse;

use rules::ByColor;
use sgf::{NodeId, Tree};
use text::{RANKS_PROPERTY, REVIEW_PROPERTY};
use worker::Answer;
use worker::review::{Grade, Review};

use super::Study;
use super::exercise::{Exercise, Step};
use super::state::{Focus, Player, Reviewed};

fn fresh(tree: &Tree, end: NodeId, Player { color, since }: Player) -> Review {
    let game = tree.replay(end).game;
    let (sides, visits) =
        (ByColor::from_fn(|side| color.is_none_or(|own| own == side)), Review::usual_visits(&game));
    Review::of_game(game, sides, visits).with_checks().judging_from(since)
}

/// The review of the line that ends at `end`, if the node holds one that is valid.
pub fn stored(tree: &Tree, end: NodeId) -> Option<Review> {
    let text = tree[end].text(REVIEW_PROPERTY)?;
    Some(fresh(tree, end, Player { color: None, since: 0 }).resumed(&text))
        .filter(|review| !review.leads().is_empty())
}

impl Study {
    pub(super) fn running_review(&self) -> Option<&Review> {
        self.reviewed
            .as_ref()
            .filter(|reviewed| reviewed.is_running)
            .map(|reviewed| &reviewed.review)
    }

    pub fn is_only_reviewing(&self) -> bool {
        self.running_review().is_some() && self.analysis.is_none() && self.is_plain()
    }

    /// Takes up the stored review that shares the most moves with the present line, and of those the
    /// one that has the fewest others.
    pub(super) fn find_review(&mut self) {
        let fit = |&end: &NodeId| {
            let path = self.tree().path(end);
            let shared = path.iter().zip(&self.line).take_while(|(a, b)| a == b).count();
            let is_shown = !path.iter().skip(1).any(|&id| self.lines().is_deleted(id));
            is_shown.then_some(((shared, Reverse(path.len())), end))
        };
        let end = self
            .reviewed_ends
            .iter()
            .filter_map(fit)
            .max_by_key(|found| found.0)
            .map(|found| found.1);
        let known = self.reviewed.as_ref().and_then(|reviewed| reviewed.line.last().copied());
        if self.running_review().is_none() && end != known {
            self.reviewed = end.and_then(|end| {
                let (review, line) = (stored(self.tree(), end)?, self.tree().path(end));
                Some(Reviewed { line, mistakes: review.mistakes(), review, is_running: false })
            });
        }
    }

    /// The review, if it is of all the present line's moves.
    pub(super) fn review_of_line(&self) -> Option<&Reviewed> {
        self.reviewed.as_ref().filter(|reviewed| {
            let rest = self.line.strip_prefix(&reviewed.line[..]);
            rest.is_some_and(|rest| rest.iter().all(|&id| self.moves_in(id) == 0))
        })
    }

    /// The review, if it is of a line through the present node.
    pub(super) fn review_here(&self) -> Option<&Review> {
        let reviewed =
            self.reviewed.as_ref().filter(|own| own.line.get(self.depth) == Some(&self.node()));
        reviewed.map(|reviewed| &reviewed.review)
    }

    /// The turn and the grade of the move that has just been played.
    pub(super) fn last_grade(&self) -> Option<(usize, (Grade, f32))> {
        let turn =
            self.game().turns().len().checked_sub(1).filter(|_| self.moves_in(self.node()) > 0)?;
        Some((turn, self.review_here()?.grade(turn)?))
    }

    /// Returns false if it must first be told whose moves to judge.
    pub(super) fn review(&mut self) -> bool {
        let is_begun = self.review_of_line().is_some();
        if let Some(reviewed) = self.reviewed.as_mut().filter(|_| is_begun) {
            reviewed.is_running = !reviewed.review.is_complete();
            if !reviewed.is_running {
                self.focus = Focus::Summary;
            }
            return true;
        }
        let earlier =
            self.reviewed.as_ref().map(|own| Player { color: own.review.player(), since: 0 });
        self.player.or(earlier).map(|player| self.start_review(player)).is_some()
    }

    pub(super) fn start_review(&mut self, player: Player) {
        let (line, review) = (self.line.clone(), fresh(self.tree(), self.end(), player));
        self.reviewed = Some(Reviewed { line, review, mistakes: Vec::new(), is_running: true });
        self.focus = Focus::Record;
    }

    pub(super) fn continue_review(&mut self, answer: Answer) {
        let Some(reviewed) = self.reviewed.as_mut().filter(|reviewed| reviewed.is_running) else {
            return;
        };
        reviewed.review.take_answer(answer);
        (reviewed.mistakes, reviewed.is_running) =
            (reviewed.review.mistakes(), !reviewed.review.is_complete());
        let (end, text) = (reviewed.line[reviewed.line.len() - 1], reviewed.review.save());
        let is_complete = !reviewed.is_running;
        self.unranked =
            Some(end).filter(|&end| is_complete && self.tree()[end].text(RANKS_PROPERTY).is_none());
        if self.outline.set(end, REVIEW_PROPERTY, vec![text]).is_empty() {
            self.reviewed_ends.push(end);
        }
        // A player who has stepped into the game meanwhile, or is analysing it, is left there.
        let is_waiting = (self.depth == 0 || self.node() == self.end()) && self.analysis.is_none();
        match self.focus {
            Focus::Explaining(turn) if is_complete => self.show_mistake(turn),
            Focus::Record if is_complete && is_waiting && self.review_of_line().is_some() => {
                self.focus = Focus::Summary
            }
            _ => {}
        }
    }

    /// Goes to the position after this many moves of the reviewed line.
    pub(super) fn go_to_move(&mut self, moves: usize) {
        let Some(Reviewed { line, .. }) = &self.reviewed else { return };
        let (node, end) = (line[self.depth_after(line, moves)], line[line.len() - 1]);
        self.follow(end);
        self.go(node);
    }

    /// Sets a mistake as an exercise. One that has no reason yet gets it first, and may turn out fine.
    pub(super) fn show_mistake(&mut self, turn: usize) {
        let Some(reviewed) = self.reviewed.as_mut().filter(|own| own.review.is_judged(turn)) else {
            return;
        };
        let Some(mistake) = reviewed.review.mistake_at(turn) else {
            reviewed.review.look_into(turn);
            reviewed.is_running = !reviewed.review.is_complete();
            self.focus = if reviewed.is_running { Focus::Explaining(turn) } else { Focus::Record };
            return;
        };
        let game = reviewed.review.game().rewound(turn);
        self.go_to_move(turn);
        self.replay.game = game;
        self.focus = Focus::Mistake(Box::new(Exercise { mistake, step: Step::Trying(None) }));
    }

    /// Black's lead at each node of the present line, as far as it has been reviewed.
    pub(super) fn leads(&self) -> Vec<f32> {
        let Some(reviewed) = &self.reviewed else { return Vec::new() };
        let (leads, mut moves) = (reviewed.review.leads(), 0);
        let shared =
            self.line.iter().zip(&reviewed.line).take_while(|(ours, theirs)| ours == theirs);
        let lead = |(&id, _)| {
            moves += self.moves_in(id);
            leads.get(moves).copied()
        };
        shared.map_while(lead).collect()
    }

    /// The nodes of the review's mistakes, each with its depth.
    pub(super) fn mistake_nodes(&self) -> Vec<(usize, NodeId)> {
        let Some(Reviewed { line, mistakes, .. }) = &self.reviewed else { return Vec::new() };
        let depths = mistakes.iter().map(|mistake| self.depth_after(line, mistake.turn) + 1);
        depths.filter_map(|depth| Some((depth, *line.get(depth)?))).collect()
    }
}
