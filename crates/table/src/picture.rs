//! What the board shows, for a game or for a diagram.

use rules::{
    Board, ByColor, Color, Game, IllegalMove, Point, PointSet, Size, Stones, Turn, territory,
};

use crate::{Advice, Notice, Table};

/// A point whose owner is less sure than this gets no mark in an estimate.
const FAINTEST: f32 = 0.15;

/// The shapes that a record puts on points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub triangles: PointSet,
    pub squares: PointSet,
    pub circles: PointSet,
    pub crosses: PointSet,
}

impl Marks {
    pub fn all(self) -> PointSet {
        self.triangles | self.squares | self.circles | self.crosses
    }
}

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
    /// Stones that might be played: hints, or a continuation.
    pub imagined: Stones,
    pub labels: Vec<(Point, String)>,
    pub marks: Marks,
    /// The move that a review finds fault with.
    pub mistake: Option<Point>,
    /// Who is likely to own a point, and how surely, up to one.
    pub likely: Vec<(Point, Color, f32)>,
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
            imagined: Stones::default(),
            labels: Vec::new(),
            marks: Marks::default(),
            mistake: None,
            likely: Vec::new(),
        }
    }

    pub fn of_game(game: &Game) -> Self {
        let last_move = game.turns().last().and_then(|turn| turn.play.point());
        Self { last_move, ..Self::of_board(game.board()) }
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
        let (mut picture, board) = (Self::of_game(game), game.board());
        if table.aids.liberties {
            picture.highlighted = in_atari(board);
        }
        picture.show_advice(game, &table.advice);
        match table.notice {
            Some(Notice::Aimed(point)) => picture.aim = Some((point, game.to_move())),
            Some(Notice::Refused { at, why }) => picture.show_refusal(game, at, why),
            Some(Notice::Inspected(stone)) => {
                picture.highlighted =
                    board.chain(stone).liberties() | board.chain(stone).stones().collect();
            }
            _ => {}
        }
        picture
    }

    pub(crate) fn show_refusal(&mut self, game: &Game, at: Point, why: IllegalMove) {
        self.forbidden = Some(at).filter(|&at| game.board().color_at(at).is_none());
        self.highlighted = concerned(game.board(), game.to_move(), at, why);
    }

    fn show_advice(&mut self, game: &Game, advice: &Advice) {
        match advice {
            Advice::Hints(hints) => {
                for (number, point) in
                    (1..).zip(hints).filter_map(|(n, hint)| Some((n, hint.play.point()?)))
                {
                    self.imagined[game.to_move()].insert(point);
                    self.labels.push((point, format!("{number}")));
                }
            }
            Advice::Estimate { ownership, .. } => {
                let holds = self
                    .size
                    .points()
                    .flat_map(|p| Color::BOTH.map(|color| (p, color, ownership.of(color, p))));
                let is_news = |&(point, color, hold): &(Point, Color, f32)| {
                    hold > FAINTEST && !game.board().stones()[color].contains(point)
                };
                self.likely = holds.filter(is_news).collect();
            }
            Advice::Warning(mistake) => {
                self.highlighted = mistake.reason.map_or(PointSet::EMPTY, |reason| reason.stones());
            }
            _ => {}
        }
    }

    /// Numbers each stone by the move that placed it, unless its point has a label.
    pub fn number_moves(&mut self, turns: &[Turn]) {
        let mut taken = self.labelled();
        for (at, turn) in turns.iter().enumerate().rev() {
            let standing = turn.play.point().filter(|&p| self.stones[turn.color].contains(p));
            if let Some(point) = standing.filter(|&point| taken.insert(point)) {
                self.labels.push((point, (at + 1).to_string()));
            }
        }
    }

    pub fn labelled(&self) -> PointSet {
        self.labels.iter().map(|&(point, _)| point).collect()
    }

    pub fn occupied(&self) -> PointSet {
        self.stones[Color::Black] | self.stones[Color::White]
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

pub(crate) fn in_atari(board: &Board) -> PointSet {
    board.occupied().into_iter().filter(|&stone| board.chain(stone).in_atari()).collect()
}
