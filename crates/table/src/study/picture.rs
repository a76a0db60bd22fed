//! What the board shows of a study.

use rules::{Color, Move, PointSet};

use super::{Attempt, Focus, Study};
use crate::Picture;
use crate::picture::Marks;

/// Variations beyond these get no letter.
pub const LETTERS: std::ops::RangeInclusive<char> = 'A'..='Z';

impl Study {
    pub fn picture(&self) -> Picture {
        let (game, color) = (self.game(), self.game().to_move());
        let mut picture = Picture::of_game(game);
        match &self.focus {
            Focus::Record => self.mark_record(&mut picture),
            Focus::Count(None) | Focus::Puzzle(.., Attempt::Awaited) => {}
            &Focus::Count(Some(dead)) => picture = Picture::of_count(game.board(), dead),
            Focus::Mistake(_, mistake) => {
                // The continuation is shown as far as its stones can stand on this one board.
                let mut free = game.board().empty_points();
                let colors = std::iter::successors(Some(color), |&color| Some(!color));
                for (number, (play, color)) in (1..).zip(mistake.better.iter().zip(colors)) {
                    let Some(point) = play.point().filter(|&point| free.contains(point)) else {
                        break;
                    };
                    free.remove(point);
                    picture.imagined[color].insert(point);
                    picture.labels.push((point, format!("{number}")));
                }
                picture.mistake = mistake.played.point();
                picture.highlighted =
                    mistake.reason.map_or(PointSet::EMPTY, |reason| reason.stones())
                        & game.board().occupied();
            }
            Focus::Puzzle(.., Attempt::Checking(review)) => {
                picture = Picture::of_game(review.game())
            }
            &Focus::Puzzle(.., Attempt::Solved(play)) => {
                let mut solved = game.clone();
                solved.play_unchecked(color, play);
                picture = Picture::of_game(&solved);
            }
            Focus::Puzzle(.., Attempt::Failed(play, _)) => picture.mistake = play.point(),
        }
        if let Some((at, why)) = self.refusal {
            picture.show_refusal(game, at, why);
        }
        picture
    }

    /// With move numbers, where they cannot be taken for a continuation's.
    pub fn numbered_picture(&self) -> Picture {
        let mut picture = self.picture();
        if self.focus == Focus::Record {
            picture.number_moves(self.game().turns());
        }
        picture
    }

    /// Each variation's first move, if there is a choice.
    pub(super) fn variations(&self) -> Vec<(char, Option<Move>)> {
        let tree = self.tree();
        let first_move = |id| tree[id].moves(tree.size()).next().map(|(_, play)| play);
        let variations: Vec<_> = LETTERS.zip(tree.children(self.node()).map(first_move)).collect();
        if variations.len() > 1 { variations } else { Vec::new() }
    }

    fn mark_record(&self, picture: &mut Picture) {
        let (node, size) = (&self.tree()[self.node()], picture.size);
        let points = |name| node.points(name, size);
        picture.marks = Marks {
            triangles: points("TR"),
            squares: points("SQ") | points("SL"),
            circles: points("CR"),
            crosses: points("MA") | points("M"),
        };
        (picture.territory[Color::Black], picture.territory[Color::White]) =
            (points("TB"), points("TW"));
        picture.dead = (points("TB") & picture.stones[Color::White])
            | (points("TW") & picture.stones[Color::Black]);
        let own = node
            .labels(size)
            .into_iter()
            .map(|(point, text)| (point, text.chars().take(3).collect()));
        let letters = self
            .variations()
            .into_iter()
            .filter_map(|(letter, play)| Some((play?.point()?, letter.into())));
        let mut labelled = PointSet::EMPTY;
        picture.labels = own.chain(letters).filter(|&(point, _)| labelled.insert(point)).collect();
    }
}
