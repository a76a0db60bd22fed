//! Nakade: big eyes that one stone on the vital point keeps from becoming two.

use rules::{Board, Cell, Point};

/// The largest such eye, the rabbity six.
const LARGEST: usize = 6;

/// A few connected points.
#[derive(Clone, Copy)]
pub struct Shape {
    points: [Point; LARGEST],
    len: usize,
}

impl Shape {
    pub fn new(first: Point) -> Self {
        Self { points: [first; LARGEST], len: 1 }
    }

    /// Returns `None` once it is too large to be nakade.
    pub fn add(&mut self, point: Point) -> Option<()> {
        if !self.points().contains(&point) {
            *self.points.get_mut(self.len)? = point;
            self.len += 1;
        }
        Some(())
    }

    /// The empty region around `start`, if it is small and one colour surrounds it.
    pub fn of_eye(board: &Board, start: Point) -> Option<Self> {
        let (mut eye, mut wall) = (Self::new(start), None);
        let mut done = 0;
        while let Some(&point) = eye.points().get(done) {
            for neighbor in point.neighbors() {
                match board.cell(neighbor) {
                    Cell::Empty => eye.add(neighbor)?,
                    Cell::Edge => {}
                    stone if *wall.get_or_insert(stone) != stone => return None,
                    _ => {}
                }
            }
            done += 1;
        }
        Some(eye)
    }

    fn points(&self) -> &[Point] {
        &self.points[..self.len]
    }

    /// How many of its other points touch each point.
    fn links(&self) -> impl Iterator<Item = (Point, usize)> {
        let touching = |point: Point| point.neighbors().map(|n| self.points().contains(&n));
        self.points().iter().map(move |&p| (p, touching(p).into_iter().filter(|&t| t).count()))
    }

    /// The point that decides between one eye and two, whoever takes it.
    pub fn vital_point(&self) -> Option<Point> {
        let (center, most) = self.links().max_by_key(|&(_, links)| links)?;
        let has_square = self.links().map(|(_, links)| links).sum::<usize>() == 2 * self.len;
        match (self.len, most, has_square) {
            // Any three, the pyramid four, the crossed and bulky fives, and the rabbity six.
            (3, 2, _) | (4, 3, _) | (5, 4, _) | (5, 3, true) | (6, 4, true) => Some(center),
            _ => None,
        }
    }

    /// Whether capturing stones of this shape leaves only one eye.
    pub fn kills(&self) -> bool {
        let square = self.len == 4 && self.links().all(|(_, links)| links == 2);
        self.len <= 2 || square || self.vital_point().is_some()
    }
}
