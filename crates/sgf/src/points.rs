//! Points, moves and marks in a node.

use rules::{Color, Move, Point, PointSet, Size};

use crate::Node;
use crate::node::unescape;

/// The properties that change the board.
const ON_THE_BOARD: [&str; 5] = ["B", "W", "AB", "AW", "AE"];

pub(crate) fn letters(point: Point) -> String {
    [point.column(), point.row()].iter().map(|&line| char::from(b'a' + line)).collect()
}

/// Parses SGF coordinates. Capitals mean lines beyond 26, so on our boards they are read as lower
/// case.
pub(crate) fn point(text: &str, size: Size) -> Option<Point> {
    let &[column, row] = text.trim().as_bytes() else { return None };
    let line = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a');
    Point::new(line(column)?, line(row)?, size)
}

fn play(text: &str, size: Size) -> Option<Move> {
    let is_pass = || ["", "tt", "pass"].iter().any(|pass| pass.eq_ignore_ascii_case(text.trim()));
    point(text, size).map(Move::Place).or_else(|| is_pass().then_some(Move::Pass))
}

/// One point, or the rectangle between two.
fn corners(text: &str, size: Size) -> Option<(Point, Point)> {
    let (first, second) = text.split_once(':').unwrap_or((text, text));
    Some((point(first, size)?, point(second, size)?))
}

fn rectangle((a, b): (Point, Point), size: Size) -> impl Iterator<Item = Point> {
    let between = |a: u8, b: u8| a.min(b)..=a.max(b);
    between(a.row(), b.row()).flat_map(move |row| {
        between(a.column(), b.column()).filter_map(move |column| Point::new(column, row, size))
    })
}

impl Node {
    /// A node should have one move at most, but some writers leave out semicolons. A move that is not
    /// on the board counts as a pass.
    pub fn moves(&self, size: Size) -> impl Iterator<Item = (Color, Move)> {
        self.entries().filter_map(move |(name, value)| {
            let color = Color::BOTH.into_iter().find(|color| name.chars().eq([color.letter()]))?;
            Some((color, play(value, size).unwrap_or(Move::Pass)))
        })
    }

    pub fn add_move(&mut self, color: Color, play: Move) {
        self.add(&color.letter().to_string(), &play.point().map(letters).unwrap_or_default());
    }

    pub fn points(&self, name: &str, size: Size) -> PointSet {
        let rectangles = self.values(name).filter_map(|value| corners(value, size));
        rectangles.flat_map(|corners| rectangle(corners, size)).collect()
    }

    pub fn add_points(&mut self, name: &str, points: PointSet) {
        points.into_iter().for_each(|point| self.add(name, &letters(point)));
    }

    /// Texts on points. FF[3] has a list of points instead, which are lettered in order.
    pub fn labels(&self, size: Size) -> Vec<(Point, String)> {
        let label = |value: &str| {
            let (at, text) = value.split_once(':')?;
            Some((point(at, size)?, unescape(text)))
        };
        let lettered = self.values("L").filter_map(|value| point(value, size)).zip('a'..='z');
        let lettered = lettered.map(|(point, letter)| (point, letter.to_string()));
        self.values("LB").filter_map(label).chain(lettered).take(size.area()).collect()
    }

    /// The first move or setup stone that is not on the board.
    pub(crate) fn bad_point(&self, size: Size) -> Option<String> {
        let is_bad = |&(name, value): &(&str, &str)| {
            ON_THE_BOARD.contains(&name)
                && play(value, size).is_none()
                && (name.len() == 1 || corners(value, size).is_none())
        };
        let (name, value) = self.entries().find(is_bad)?;
        Some(format!("{name}[{}]", crate::fault::excerpt(value)))
    }
}
