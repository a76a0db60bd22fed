//! Boards as text: `X` is black, `O` is white and `.` is empty.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Color, Point, PointSet, Size, Stones};

/// A board read from text, one row a line. Spaces are ignored, and a lower-case letter labels an
/// empty point.
/// ```
/// let diagram: rules::Diagram = "X a\n. O".parse()?;
/// assert_eq!(diagram.point('a').name(diagram.board.size()), "B2");
/// # Ok::<(), rules::InvalidDiagram>(())
/// ```
pub struct Diagram {
    pub board: Board,
    labels: Vec<(char, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidDiagram {
    #[error("a diagram is a square of 2 to 19 lines")]
    Shape,
    #[error("{0:?} has no meaning in a diagram")]
    Symbol(char),
}

impl Diagram {
    /// Every point with this label.
    pub fn points(&self, label: char) -> PointSet {
        self.labels.iter().filter(|&&(name, _)| name == label).map(|&(_, point)| point).collect()
    }

    /// The first point with this label.
    ///
    /// # Panics
    /// If there is none.
    pub fn point(&self, label: char) -> Point {
        self.points(label).first().unwrap_or_else(|| panic!("the diagram has no label {label:?}"))
    }
}

impl FromStr for Diagram {
    type Err = InvalidDiagram;

    fn from_str(text: &str) -> Result<Self, InvalidDiagram> {
        let symbols = |line: &str| line.chars().filter(|c| !c.is_whitespace()).collect();
        let rows: Vec<Vec<char>> = text.trim().lines().map(symbols).collect();
        let size = u8::try_from(rows.len()).ok().and_then(|lines| Size::try_from(lines).ok());
        let size = size
            .filter(|_| rows.iter().all(|row| row.len() == rows.len()))
            .ok_or(InvalidDiagram::Shape)?;
        let (mut stones, mut labels) = (Stones::default(), Vec::new());
        for (point, &symbol) in size.points().zip(rows.iter().flatten()) {
            match symbol {
                'X' => _ = stones[Color::Black].insert(point),
                'O' => _ = stones[Color::White].insert(point),
                'a'..='z' => labels.push((symbol, point)),
                '.' => {}
                _ => return Err(InvalidDiagram::Symbol(symbol)),
            }
        }
        Ok(Self { board: Board::with_stones(size, &stones), labels })
    }
}

/// The board with its coordinates.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        write!(f, "  ")?;
        for point in size.points().take(size.lines().into()) {
            write!(f, " {}", point.column_letter())?;
        }
        for point in size.points() {
            if point.column() == 0 {
                write!(f, "\n{:2}", point.row_number(size))?;
            }
            f.write_str(match self.color_at(point) {
                Some(Color::Black) => " X",
                Some(Color::White) => " O",
                None => " .",
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
