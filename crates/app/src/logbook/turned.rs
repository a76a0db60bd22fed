//! Turns or mirrors a card, and swaps its colours, so that the player must read it again.

use rules::{Color, Move, Point};
use sgf::{ROOT, Tree};

/// Bits 0 and 1 of `way` mirror the rows and the columns, bit 2 swaps those, and bit 3 the colours.
pub fn turned(mut tree: Tree, way: usize) -> Tree {
    let (size, has) = (tree.size(), |bit: usize| way >> bit & 1 == 1);
    let moved = |point: Point| {
        let mirrored = |line: u8, bit| if has(bit) { size.lines() - 1 - line } else { line };
        let (row, column) = (mirrored(point.row(), 0), mirrored(point.column(), 1));
        if has(2) { Point::new(row, column, size) } else { Point::new(column, row, size) }
    };
    let swapped = |color: Color| if has(3) { !color } else { color };
    let stones = |color: Color| format!("A{}", color.letter());
    let mut open = vec![ROOT];
    while let Some(id) = open.pop() {
        open.extend(tree.children(id));
        let old = tree[id].clone();
        let node = &mut tree[id];
        ["B", "W", "AB", "AW", "TR", "SQ"].into_iter().for_each(|name| node.remove(name));
        for (color, play) in old.moves(size) {
            node.add_move(
                swapped(color),
                play.point().and_then(moved).map_or(Move::Pass, Move::Place),
            );
        }
        let setup = Color::BOTH.map(|color| (stones(color), stones(swapped(color))));
        for (from, to) in
            setup.into_iter().chain(["TR", "SQ"].map(|name| (name.into(), name.into())))
        {
            node.add_points(&to, old.points(&from, size).into_iter().filter_map(moved).collect());
        }
        if let Some(color) = old.text("PL").and_then(|name| Color::parse(&name)) {
            node.set("PL", &swapped(color).letter().to_string());
        }
    }
    if let Some(komi) = tree.info("KM").and_then(|text| text.parse::<f32>().ok()).filter(|_| has(3))
    {
        tree[ROOT].set("KM", &(0.0 - komi).to_string());
    }
    tree
}
