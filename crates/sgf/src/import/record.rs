//! What the readers of the servers' formats share: a game without variations, built line by line.

use rules::{Color, Move, Point, PointSet, Size, handicap_points};

use crate::fault::excerpt;
use crate::{Cause, Fault, MOST_NODES, Opened, ROOT, Tree};

pub struct Record {
    tree: Tree,
    pub moves: Vec<(Color, Move)>,
    pub handicap: PointSet,
    fault: Option<Fault>,
}

/// The trimmed lines of a text, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }).map(str::trim))
}

/// The runs of digits in a text.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

impl Record {
    pub fn new(size: &str) -> Result<Self, Fault> {
        let unsupported = |_| Cause::UnsupportedBoard(format!("{0} x {0}", excerpt(size)));
        let size: Size = size.trim().parse().map_err(unsupported)?;
        let mut tree = Tree::blank(size);
        tree[ROOT].add("SZ", &size.to_string());
        Ok(Self { tree, moves: Vec::new(), handicap: PointSet::EMPTY, fault: None })
    }

    pub fn size(&self) -> Size {
        self.tree.size()
    }

    /// Adds a property of the game, unless it is blank.
    pub fn info(&mut self, name: &str, text: &str) {
        if !text.trim().is_empty() {
            self.tree[ROOT].add(name, text.trim());
        }
    }

    pub fn player(&mut self, color: Color, name: &str, rank: &str) {
        self.info(&format!("P{}", color.letter()), name);
        self.info(&format!("{}R", color.letter()), rank);
    }

    /// Takes the year, the month and the day from the start of a text, with or without gaps.
    pub fn date(&mut self, text: &str) {
        let digits: String = numbers(text).take(3).map(|number| format!("{number:0>2}")).collect();
        if digits.len() >= 8 {
            self.info("DT", &format!("{}-{}-{}", &digits[..4], &digits[4..6], &digits[6..8]));
        }
    }

    /// The Korean servers do not name their rules, so this sets those too.
    pub fn korean_komi(&mut self, komi: f32) {
        self.info("KM", &komi.to_string());
        self.info("RU", "Korean");
    }

    /// Places the stones that a handicap implies.
    pub fn fixed_handicap(&mut self, stones: u8) {
        self.handicap = handicap_points(self.size(), stones).unwrap_or_default();
    }

    pub fn to_move(&self) -> Color {
        let first = if self.handicap.is_empty() { Color::Black } else { Color::White };
        self.moves.last().map_or(first, |&(color, _)| !color)
    }

    /// A point that is off the board is a fault, and counts as a pass.
    pub fn place(&mut self, color: Color, [column, row]: [u8; 2], (number, line): (u32, &str)) {
        let point = Point::new(column, row, self.size());
        if point.is_none() {
            self.fail(number, Cause::BadPoint(excerpt(line)));
        }
        self.moves.push((color, point.map_or(Move::Pass, Move::Place)));
    }

    /// Notes a line of the moves that cannot be read. If it is the last, the file was cut.
    pub fn bad_line(&mut self, (number, line): (u32, &str), text: &str) {
        let is_last = self.fault.is_none() && lines(text).count() == number as usize;
        self.fail(
            number,
            if is_last { Cause::EndsEarly } else { Cause::Unexpected(excerpt(line)) },
        );
    }

    pub fn ends_early(&mut self, text: &str) {
        self.fail(lines(text.trim_end()).count() as u32, Cause::EndsEarly);
    }

    fn fail(&mut self, line: u32, cause: Cause) {
        self.fault.get_or_insert(Fault { line: Some(line), cause });
    }

    pub fn finish(mut self) -> Result<Opened, Fault> {
        if self.moves.len() >= MOST_NODES {
            return Err(Cause::TooManyNodes.into());
        }
        if self.handicap.len() >= 2 {
            self.info("HA", &self.handicap.len().to_string());
        }
        self.tree[ROOT].add_points("AB", self.handicap);
        self.moves.into_iter().fold(ROOT, |last, (color, play)| self.tree.play(last, color, play));
        Ok(Opened { fault: self.fault, ..self.tree.into() })
    }
}
