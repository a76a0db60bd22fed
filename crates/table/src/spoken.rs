//! The board in words, for a player who does not see it.

use rules::{Board, Color, Point, PointSet, Size};

use crate::{Picture, say, words};

pub(crate) fn names(size: Size, points: PointSet) -> String {
    words::list(points.into_iter().map(|point| point.name(size)))
}

fn marked(picture: &Picture) -> PointSet {
    picture.marks.all() | picture.highlighted
}

/// All that a point's name depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Content {
    stone: Option<Color>,
    is_dead: bool,
    owner: Option<Color>,
}

pub fn content(picture: &Picture, point: Point) -> Content {
    let likely = picture.likely.iter().find(|&&(at, _, hold)| at == point && hold > 0.5);
    let counted = Color::BOTH.into_iter().find(|&color| picture.territory[color].contains(point));
    let owner = counted.or(likely.map(|&(_, color, _)| color));
    Content { stone: picture.color_at(point), is_dead: picture.dead.contains(point), owner }
}

/// A point's accessible name, such as "D4, black stone" or "D5, empty, Black’s area".
pub fn point_name(picture: &Picture, point: Point) -> String {
    let Content { stone, is_dead, owner } = content(picture, point);
    let stone = stone.map_or("none", Color::name);
    let name = say!("point", point = point.name(picture.size), stone = stone);
    match owner {
        _ if is_dead => say!("point-dead", name = name),
        Some(owner) => say!("point-area", name = name, color = owner.name()),
        None => name,
    }
}

/// What is drawn on a point, beyond stones and areas.
pub fn point_mark(picture: &Picture, point: Point) -> Option<String> {
    match picture.labels.iter().find(|label| label.0 == point) {
        Some((_, label)) => Some(say!("point-label", label = label)),
        None if picture.mistake == Some(point) => Some(say!("point-mistake")),
        None => marked(picture).contains(point).then(|| say!("point-marked")),
    }
}

/// The point's name, and the stones and liberties of any group there.
pub fn group(picture: &Picture, point: Point) -> String {
    let name = point_name(picture, point);
    let Some(color) = picture.color_at(point) else { return name };
    let board = Board::with_stones(picture.size, &picture.stones);
    let chain = board.chain(point);
    let group = say!(
        "group",
        color = color.name(),
        stones = chain.stone_count(),
        members = names(picture.size, chain.stones().collect()),
        liberties = chain.liberty_count(),
        points = names(picture.size, chain.liberties())
    );
    say!("announce-prompt", headline = name, advice = group)
}

/// Every stone by its colour, and then the dead and the marked ones.
pub fn whole_board(picture: &Picture) -> String {
    let sides = Color::BOTH.map(|color| {
        let stones = picture.stones[color];
        let members = names(picture.size, stones);
        say!("all-stones", color = color.name(), stones = stones.len(), members = members)
    });
    let dead = (!picture.dead.is_empty())
        .then(|| say!("point-dead", name = names(picture.size, picture.dead)) + ".");
    let marked = Some(marked(picture)).filter(|marked| !marked.is_empty());
    let marked = marked.map(|marked| say!("point-label", label = names(picture.size, marked)));
    sides.into_iter().chain(dead).chain(marked).collect::<Vec<_>>().join(" ")
}
