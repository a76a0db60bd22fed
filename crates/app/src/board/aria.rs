//! The board in words, for a player who does not see it.

use rules::{Board, Color, Point, PointSet, Size};
use text::{catalogue, commentary, say};

use super::{BoardView, Candidate};

pub(crate) fn names(size: Size, points: PointSet) -> String {
    catalogue::list(points.into_iter().map(|point| point.name(size)))
}

fn marked(view: &BoardView) -> PointSet {
    view.marks.all() | view.highlighted
}

/// A point's accessible name, such as "D4, black stone" or "D5, empty, Black’s area".
pub fn point_name(view: &BoardView, point: Point) -> String {
    let estimated = view.ownership.iter().find(|&&(at, _, share)| at == point && share > 0.5);
    let counted = Color::BOTH.into_iter().find(|&color| view.territory[color].contains(point));
    let stone = view.color_at(point).map_or("none", Color::name);
    let name = say!("point", point = point.name(view.size), stone = stone);
    match counted.or(estimated.map(|&(_, color, _)| color)) {
        _ if view.dead.contains(point) => say!("point-dead", name = name),
        Some(owner) => say!("point-area", name = name, color = owner.name()),
        None => name,
    }
}

/// What is drawn on a point, beyond stones and areas.
pub fn point_mark(view: &BoardView, point: Point) -> Option<String> {
    let candidate = view.candidates.iter().position(|own| own.point == point).map(|at| {
        let Candidate { figures, line, .. } = &view.candidates[at];
        let name = say!("point-candidate", best = if at == 0 { "yes" } else { "no" });
        let line = line.iter().skip(1).map(|&play| commentary::move_name(play, view.size));
        catalogue::list([name].into_iter().chain(figures.iter().flatten().cloned()).chain(line))
    });
    let letter = view.variations.iter().find(|variation| variation.0 == point);
    let letter = letter.map(|(_, letter)| say!("point-variation", letter = letter.to_string()));
    let own = match view.labels.iter().find(|label| label.0 == point) {
        Some((_, label)) => Some(say!("point-label", label = label)),
        None if view.mistake == Some(point) => Some(say!("point-mistake")),
        None => marked(view).contains(point).then(|| say!("point-marked")),
    };
    let marks = [own, letter, candidate];
    marks.iter().any(Option::is_some).then(|| catalogue::list(marks.into_iter().flatten()))
}

/// The point's name, and the stones and liberties of any group there.
pub fn group(view: &BoardView, point: Point) -> String {
    let name = point_name(view, point);
    let Some(color) = view.color_at(point) else { return name };
    let board = Board::with_stones(view.size, &view.stones);
    let chain = board.chain(point);
    let group = say!(
        "group",
        color = color.name(),
        stones = chain.stone_count(),
        members = names(view.size, chain.stones().collect()),
        liberties = chain.liberty_count(),
        points = names(view.size, chain.liberties())
    );
    say!("announce-prompt", headline = name, advice = group)
}

/// Every stone by its colour, and then the dead and the marked ones.
pub fn whole_board(view: &BoardView) -> String {
    let sides = Color::BOTH.map(|color| {
        let stones = view.stones[color];
        let members = names(view.size, stones);
        say!("all-stones", color = color.name(), stones = stones.len(), members = members)
    });
    let dead = (!view.dead.is_empty())
        .then(|| say!("point-dead", name = names(view.size, view.dead)) + ".");
    let marked = Some(marked(view)).filter(|marked| !marked.is_empty());
    let marked = marked.map(|marked| say!("point-label", label = names(view.size, marked)));
    sides.into_iter().chain(dead).chain(marked).collect::<Vec<_>>().join(" ")
}
