//! What the board shows, for a game or for a diagram.

use rules::{Board, ByColor, Color, IllegalMove, Point, PointSet, Size, Stones, territory};

use crate::{Notice, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub size: Size,
    pub stones: Stones,
    pub last_move: Option<Point>,
    pub dead: PointSet,
    pub territory: ByColor<PointSet>,
    /// Points to draw the eye to, such as the stones behind a refusal.
    pub highlighted: PointSet,
    pub forbidden: Option<Point>,
    /// Where a first tap has aimed, and whose stone would go there.
    pub aim: Option<(Point, Color)>,
}

impl Picture {
    pub fn of_board(board: &Board) -> Self {
        Self {
            size: board.size(),
            stones: *board.stones(),
            last_move: None,
            dead: PointSet::EMPTY,
            territory: ByColor::default(),
            highlighted: PointSet::EMPTY,
            forbidden: None,
            aim: None,
        }
    }

    /// A board as it is counted.
    pub fn of_count(board: &Board, dead: PointSet) -> Self {
        Self { dead, territory: territory(board, dead), ..Self::of_board(board) }
    }

    pub fn of_table(table: &Table) -> Self {
        let game = table.game();
        if let Some(dead) = table.phase().dead() {
            return Self::of_count(game.board(), dead);
        }
        let mut picture = Self::of_board(game.board());
        picture.last_move = game.turns().last().and_then(|turn| turn.play.point());
        match table.notice {
            Some(Notice::Aimed(point)) => picture.aim = Some((point, game.to_move())),
            Some(Notice::Refused { at, why }) => {
                picture.forbidden = Some(at).filter(|&at| game.board().color_at(at).is_none());
                picture.highlighted = concerned(game.board(), game.to_move(), at, why);
            }
            _ => {}
        }
        picture
    }

    pub fn color_at(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones[color].contains(point))
    }
}

/// The stones that explain why `color` may not play at `at`.
fn concerned(board: &Board, color: Color, at: Point, why: IllegalMove) -> PointSet {
    match why {
        IllegalMove::OffBoard | IllegalMove::Occupied { .. } => at.into(),
        IllegalMove::Ko { stones } | IllegalMove::Superko { stones, .. } => stones,
        // A lone stone is explained by the stones around it.
        IllegalMove::Suicide { group } if group.len() == 1 => {
            group.grown() & board.stones()[!color]
        }
        IllegalMove::Suicide { group } => group - at.into(),
    }
}
