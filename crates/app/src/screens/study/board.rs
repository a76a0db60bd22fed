//! What the board shows of a study.

use rules::{Color, Move, PointSet};

use super::Study;
use super::state::{Attempt, Focus};
use crate::board::{BoardView, Marks};

/// Variations beyond these get no letter.
const LETTERS: std::ops::RangeInclusive<char> = 'A'..='Z';

impl Study {
    pub fn board(&self, move_numbers: bool) -> BoardView {
        let (game, color) = (self.game(), self.game().to_move());
        let mut view = BoardView::of_game(game);
        match &self.focus {
            Focus::Record => self.mark_record(&mut view),
            Focus::Count(None) | Focus::Puzzle(.., Attempt::Awaited) => {}
            &Focus::Count(Some(dead)) => view = BoardView::of_count(game, dead),
            Focus::Mistake(_, mistake) => {
                // The continuation is shown as far as its stones can stand on this one board.
                let mut free = game.board().empty_points();
                let colors = std::iter::successors(Some(color), |&color| Some(!color));
                for (number, (play, color)) in (1..).zip(mistake.better.iter().zip(colors)) {
                    let Some(point) = play.point().filter(|&point| free.contains(point)) else {
                        break;
                    };
                    free.remove(point);
                    view.ghosts[color].insert(point);
                    view.labels.push((point, format!("{number}")));
                }
                view.mistake = mistake.played.point();
                view.highlighted = mistake.reason.map_or(PointSet::EMPTY, |reason| reason.stones())
                    & game.board().occupied();
            }
            Focus::Puzzle(.., Attempt::Checking(review)) => {
                view = BoardView::of_game(review.game())
            }
            &Focus::Puzzle(.., Attempt::Solved(play)) => {
                let mut solved = game.clone();
                solved.play_unchecked(color, play);
                view = BoardView::of_game(&solved);
            }
            Focus::Puzzle(.., Attempt::Failed(play, _)) => view.mistake = play.point(),
        }
        if let Some((at, why)) = self.refusal {
            view.show_refusal(game, at, why);
        }
        // Elsewhere the numbers could be taken for a continuation's.
        if move_numbers && self.focus == Focus::Record {
            view.number_moves(game.turns());
        }
        view.allow_moves(game);
        view
    }

    /// Each variation's first move, if there is a choice.
    pub(super) fn variations(&self) -> Vec<(char, Option<Move>)> {
        let tree = self.tree();
        let first_move = |id| tree[id].moves(tree.size()).next().map(|(_, play)| play);
        let variations: Vec<_> = LETTERS.zip(tree.children(self.node()).map(first_move)).collect();
        let continues = usize::from(self.depth + 1 < self.line.len());
        if variations.len() > continues { variations } else { Vec::new() }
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
        let own = node
            .labels(size)
            .into_iter()
            .map(|(point, text)| (point, text.chars().take(3).collect()));
        let letters = self
            .variations()
            .into_iter()
            .filter_map(|(letter, play)| Some((play?.point()?, letter.into())));
        let mut labelled = PointSet::EMPTY;
        view.labels = own.chain(letters).filter(|&(point, _)| labelled.insert(point)).collect();
    }
}
