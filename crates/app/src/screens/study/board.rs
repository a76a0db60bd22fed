//! What the board shows of a study.

use rules::{Color, Move, PointSet};

use super::analysis::Findings;
use super::state::Focus;
use super::{Study, Tool};
use crate::board::{BoardView, Candidate, Marks};

impl Study {
    pub fn board(&self, move_numbers: bool) -> BoardView {
        let game = self.game();
        let mut view = BoardView::of_game(game);
        match &self.focus {
            Focus::Record | Focus::Edit(_) => self.mark_record(&mut view),
            &Focus::Count(Some(dead)) => view = BoardView::of_count(game, dead),
            Focus::Life(Some(question)) => question.show_on(&mut view),
            Focus::Mistake(exercise) => view = exercise.board(game),
            _ => {}
        }
        if let Some((at, why)) = self.refusal {
            view.show_refusal(game, at, why);
        }
        // Elsewhere the numbers could be taken for a continuation's.
        if move_numbers && self.is_plain() {
            view.number_moves(game.turns());
        }
        if matches!(
            self.focus,
            Focus::Record | Focus::Edit(Tool::Move) | Focus::Count(_) | Focus::Summary
        ) {
            view.allow_moves(game);
        }
        view
    }

    /// What the analysis has found, while it is shown.
    pub(super) fn findings(&self) -> Option<&Findings> {
        self.analysis.as_ref()?.findings.as_ref().filter(|_| self.is_plain())
    }

    /// Each variation's first move, if there is a choice, with a letter that no label here has.
    pub(super) fn variations(&self) -> Vec<(char, Option<Move>)> {
        let (tree, children) = (self.tree(), self.lines().children(self.node()));
        let labels = tree[self.node()].labels(tree.size());
        let is_free = |letter: &char| {
            !labels.iter().any(|label| label.1.eq_ignore_ascii_case(&letter.to_string()))
        };
        let first_move = |&id| tree[id].moves(tree.size()).next().map(|(_, play)| play);
        let continues = usize::from(self.depth + 1 < self.line.len());
        let children = if children.len() > continues { &children[..] } else { &[] };
        ('A'..='Z').filter(is_free).zip(children.iter().map(first_move)).collect()
    }

    fn mark_record(&self, view: &mut BoardView) {
        let (node, size) = (&self.tree()[self.node()], view.size);
        let points = |name| node.points(name, size);
        view.marks = Marks {
            triangles: points("TR"),
            squares: points("SQ") | points("SL"),
            circles: points("CR"),
            crosses: points("MA") | points("M"),
        };
        (view.territory[Color::Black], view.territory[Color::White]) = (points("TB"), points("TW"));
        view.dead = self.marked_dead().unwrap_or_default();
        // A point has one text: a file's own label, or else a suggestion, or else a variation's letter.
        let mut taken = PointSet::EMPTY;
        let labels = node.labels(size).into_iter().filter(|&(point, _)| taken.insert(point));
        view.labels = labels.map(|(point, text)| (point, text.chars().take(3).collect())).collect();
        if let Some(findings) = self.findings() {
            view.show_ownership(|point| findings.ownership(point.index(size)));
            for suggestion in &findings.moves {
                let Some(point) = suggestion.line[0].point() else { continue };
                let (figures, line) = (Some(suggestion.figures()), suggestion.line.clone());
                view.candidates.push(Candidate { point, figures, line });
                taken.insert(point);
            }
        }
        let letters = self
            .variations()
            .into_iter()
            .filter_map(|(letter, play)| Some((play?.point()?, letter)));
        view.variations = letters.filter(|&(point, _)| taken.insert(point)).collect();
    }
}
