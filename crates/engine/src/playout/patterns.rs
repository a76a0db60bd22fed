//! The 3 x 3 shapes of MoGo (Gelly, Wang, Munos and Teytaud, 2006): hane, cuts and edge blocks.

use std::sync::LazyLock;

use rules::{Board, Cell, Point};

/// Three rows around the move `*`, which is urgent for either side, in any rotation and with the
/// colours swapped. `x` is anything but `X`, `o` anything but `O`, `?` anything, and `#` the edge.
const SHAPES: [&str; 12] = [
    "XOX .*. ???", // enclosing hane
    "XO. .*. ?.?", // hane that cannot be cut
    "XO? X*. x.?", // turn
    "XO? O*o ?o?", // unprotected cut
    "XO? O*X ???", // peeped cut
    "?X? O*O ooo", // pushing between
    "OX? o*O ???", // cutting a knight's move
    "X.? O*? ###", // chasing along the edge
    "OX? X*O ###", // blocking a cut on the edge
    "?X? x*O ###", // blocking a connection on the edge
    "?XO x*x ###", // descent
    "?OX X*O ###", // cutting on the edge
];

/// One bit for each 3 x 3 neighbourhood, indexed by two bits for each of its eight points in row
/// order.
static URGENT: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut table = vec![0; (1 << 16) / 64];
    for (shape, symmetry) in SHAPES.iter().flat_map(|shape| (0..16).map(move |s| (shape, s))) {
        let mut codes = vec![0usize];
        for at in (0..9).filter(|&at| at != 4) {
            let flip = |line: usize, bit: u8| if symmetry & bit != 0 { 2 - line } else { line };
            let (row, column) = (flip(at / 3, 1), flip(at % 3, 2));
            let (row, column) = if symmetry & 4 != 0 { (column, row) } else { (row, column) };
            let cells = cells_for(shape.as_bytes()[row * 4 + column], symmetry & 8 != 0);
            let extend =
                |code: &usize| cells.iter().map(|&cell| code << 2 | cell as usize).collect();
            codes = codes.iter().flat_map::<Vec<_>, _>(extend).collect();
        }
        codes.into_iter().for_each(|code| table[code / 64] |= 1 << (code % 64));
    }
    table
});

fn cells_for(symbol: u8, swap: bool) -> Vec<Cell> {
    let (x, o) = if swap { (Cell::White, Cell::Black) } else { (Cell::Black, Cell::White) };
    match symbol {
        b'X' => vec![x],
        b'O' => vec![o],
        b'.' => vec![Cell::Empty],
        b'#' => vec![Cell::Edge],
        b'x' => vec![o, Cell::Empty, Cell::Edge],
        b'o' => vec![x, Cell::Empty, Cell::Edge],
        _ => vec![x, o, Cell::Empty, Cell::Edge],
    }
}

/// The eight points around `point`, in row order.
#[inline]
pub fn around(point: Point) -> [Point; 8] {
    let ([up, left, right, down], [nw, ne, sw, se]) = (point.neighbors(), point.diagonals());
    [nw, up, ne, left, right, sw, down, se]
}

/// Whether this empty point is the centre of an urgent shape.
#[inline]
pub fn is_urgent(board: &Board, point: Point) -> bool {
    let code = around(point).into_iter().fold(0, |code, at| code << 2 | board.cell(at) as usize);
    URGENT[code / 64] >> (code % 64) & 1 != 0
}

#[cfg(test)]
mod tests {
    use rules::Diagram;

    use super::*;

    #[test]
    fn a_hane_is_urgent_in_any_rotation_and_an_open_point_is_not() {
        let diagram: Diagram = "
            . . . . . . .
            X O X . O . .
            . a . . X a .
            . . . . O . .
            . . . . . . .
            . b . . . . .
            . . . . . . ."
            .parse()
            .unwrap();
        assert!(diagram.points('a').into_iter().all(|point| is_urgent(&diagram.board, point)));
        assert!(!is_urgent(&diagram.board, diagram.point('b')));
    }
}
