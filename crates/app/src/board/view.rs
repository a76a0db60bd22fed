//! What the board shows, for a game or for a diagram.

use rules::{Board, ByColor, Color, Game, IllegalMove, Move, Point, PointSet, Size, Stones, Turn};
use worker::review::Mistake;

use super::Crop;

/// A point whose ownership is below this gets no mark.
const LEAST_OWNERSHIP: f32 = 0.15;

/// A move that the engine suggests.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub point: Point,
    /// The mover's lead and chance after it, such as "+3.2" and "61%".
    pub figures: Option<[String; 2]>,
    /// The move and what would follow it, if that can be previewed.
    pub line: Vec<Move>,
}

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
pub struct BoardView {
    pub size: Size,
    pub crop: Crop,
    pub stones: Stones,
    pub last_move: Option<Point>,
    pub dead: PointSet,
    pub territory: ByColor<PointSet>,
    /// Points to draw the eye to, such as the stones behind a refusal.
    pub highlighted: PointSet,
    pub forbidden: Option<Point>,
    /// Where a first tap has aimed, and whose stone would go there.
    pub aim: Option<(Point, Color)>,
    /// The translucent stones of a line that might be played.
    pub ghosts: Stones,
    /// The best comes first. They are not drawn beside ghosts.
    pub candidates: Vec<Candidate>,
    /// The first moves of a record's variations, each with its letter.
    pub variations: Vec<(Point, char)>,
    pub labels: Vec<(Point, String)>,
    pub marks: Marks,
    /// The move that a review finds fault with.
    pub mistake: Option<Point>,
    /// The likely owners of points, each with its ownership from 0 to 1.
    pub ownership: Vec<(Point, Color, f32)>,
    /// Whose stone a tap would place, and the points where that is legal.
    pub playable: Option<(Color, PointSet)>,
    pub coordinates: bool,
}

impl BoardView {
    pub fn of_board(board: &Board) -> Self {
        Self {
            size: board.size(),
            crop: Crop::whole(board.size()),
            stones: *board.stones(),
            last_move: None,
            dead: PointSet::EMPTY,
            territory: ByColor::default(),
            highlighted: PointSet::EMPTY,
            forbidden: None,
            aim: None,
            ghosts: Stones::default(),
            candidates: Vec::new(),
            variations: Vec::new(),
            labels: Vec::new(),
            marks: Marks::default(),
            mistake: None,
            ownership: Vec::new(),
            playable: None,
            coordinates: false,
        }
    }

    pub fn of_game(game: &Game) -> Self {
        let last_move = game.turns().last().and_then(|turn| turn.play.point());
        Self { last_move, ..Self::of_board(game.board()) }
    }

    /// A board as it is counted.
    pub fn of_count(game: &Game, dead: PointSet) -> Self {
        Self { dead, territory: game.territory(dead), ..Self::of_board(game.board()) }
    }

    /// Lets the side to move in `game` place a stone.
    pub(crate) fn allow_moves(&mut self, game: &Game) {
        self.playable = Some((game.to_move(), game.legal_points(game.to_move())));
    }

    pub(crate) fn show_refusal(&mut self, game: &Game, at: Point, why: IllegalMove) {
        self.forbidden = Some(at).filter(|&at| game.board().color_at(at).is_none());
        self.highlighted = blocking_stones(game.board(), game.to_move(), at, why);
    }

    /// Marks those of `moves` that are on empty points.
    pub(crate) fn suggest(&mut self, moves: impl IntoIterator<Item = Move>) {
        let points =
            moves.into_iter().filter_map(Move::point).filter(|&at| self.color_at(at).is_none());
        self.candidates =
            points.map(|point| Candidate { point, figures: None, line: Vec::new() }).collect();
    }

    /// Marks a mistake, the better move, and what the reason is about.
    pub(crate) fn explain(&mut self, mistake: &Mistake) {
        self.mistake = mistake.played.point();
        self.suggest(mistake.better.first().copied());
        let marked = mistake.reason.map_or(PointSet::EMPTY, |reason| reason.facts().marked);
        let moves = self.mistake.into_iter().chain(self.candidates.iter().map(|own| own.point));
        self.highlighted = marked - moves.collect();
    }

    /// `black` gives each point's ownership from Black's view.
    pub(crate) fn show_ownership(&mut self, black: impl Fn(Point) -> f32) {
        let owner = |point| {
            let color = if black(point) > 0.0 { Color::Black } else { Color::White };
            let is_shown =
                black(point).abs() > LEAST_OWNERSHIP && !self.stones[color].contains(point);
            is_shown.then(|| (point, color, black(point).abs()))
        };
        self.ownership = self.size.points().filter_map(owner).collect();
    }

    /// Shows a line in place of the other marks, as far as its stones can stand on this one board.
    pub(crate) fn show_line(&mut self, mut color: Color, line: &[Move]) {
        (self.variations, self.labels, self.ownership) = Default::default();
        (self.marks, self.mistake) = Default::default();
        let mut free = self.size.all() - self.occupied();
        for (number, play) in (1..).zip(line) {
            let Some(point) = play.point().filter(|&point| free.contains(point)) else { break };
            free.remove(point);
            self.ghosts[color].insert(point);
            self.labels.push((point, format!("{number}")));
            color = !color;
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
fn blocking_stones(board: &Board, color: Color, at: Point, why: IllegalMove) -> PointSet {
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
