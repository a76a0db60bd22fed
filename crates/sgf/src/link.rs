//! A game's main line in a few hundred characters that need no escaping in a URL.
//!
//! A link is `1~SIZE~KOMI~HANDICAP~RESULT~STEPS`, where `1` is the format and the result has `_` for
//! `+`. A step is a move as two SGF letters, with `tt` for a pass. The colours alternate from Black,
//! unless `B` or `W` comes first. `X`, `O` or `E` before two letters sets up a black stone, a white
//! one or an empty point. A final `Z` shows that the link was not cut short.
//!
//! Format 2 is `2~SIZE~KOMI~HANDICAP~RESULT~RULES~TO_MOVE~STEPS`, with the rules as in `RU`, and `B` or `W`
//! for the side to move at the end. It is written only where format 1 would lose one of those.

use rules::{Color, Move, PointSet, Rules, Size};

use crate::points::{letters, point};
use crate::{ROOT, Tree};

/// Some thousands of moves.
pub const LONGEST_LINK: usize = 16_000;
const SETUP: [(char, &str); 3] = [('E', "AE"), ('X', "AB"), ('O', "AW")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the link is damaged or cut short")]
pub struct BadLink;

fn is_plain_result(text: &str) -> bool {
    text.len() <= 12 && text.chars().all(|c| c.is_ascii_alphanumeric() || "+.".contains(c))
}

/// The line through `node`. Returns `None` if it is too long for a link.
pub fn encode(tree: &Tree, node: crate::NodeId) -> Option<String> {
    let (size, line) = (tree.size(), tree.line(node));
    let result = tree.info("RE").filter(|text| is_plain_result(text) && line == tree.line(ROOT));
    let result = result.unwrap_or_default().replace('+', "_");
    let end = tree.replay(*line.last()?).game;
    let (mut link, mut next) = (String::new(), Color::Black);
    for stone in tree.handicap().1 {
        link += &format!("X{}", letters(stone));
    }
    for node in line.into_iter().map(|id| &tree[id]) {
        for (mark, name) in SETUP {
            link.extend(
                node.points(name, size).into_iter().map(|at| format!("{mark}{}", letters(at))),
            );
        }
        for (color, play) in node.moves(size) {
            link.extend((color != next).then(|| color.letter()));
            link += &play.point().map_or("tt".into(), letters);
            next = !color;
        }
        if link.len() >= LONGEST_LINK {
            return None;
        }
    }
    let terms = format!("{size}~{}~{}~{result}", end.komi(), end.handicap());
    let is_in_turn = if end.turns().is_empty() && end.handicap() > 0 { Color::White } else { next }
        == end.to_move();
    let link = match end.rules() == Rules::default() && is_in_turn {
        true => format!("1~{terms}~{link}Z"),
        false => format!("2~{terms}~{}~{}~{link}Z", end.rules(), end.to_move().letter()),
    };
    Some(link).filter(|link| link.len() <= LONGEST_LINK)
}

pub fn decode(link: &str) -> Result<Tree, BadLink> {
    // Chat programs escape the tilde, and sentences put their full stop after a link.
    let link = link.replace("%7E", "~").replace("%7e", "~");
    let link = link.trim_end_matches(|c: char| c.is_ascii_punctuation());
    Some(link).filter(|link| link.len() <= LONGEST_LINK).and_then(read).ok_or(BadLink)
}

fn read(link: &str) -> Option<Tree> {
    let parts: Vec<_> = link.split('~').collect();
    let (size, komi, handicap, result, extras, steps) = match parts[..] {
        ["1", size, komi, handicap, result, steps] => (size, komi, handicap, result, None, steps),
        ["2", size, komi, handicap, result, rules, to_move, steps] => {
            let extras = (rules.parse::<Rules>().ok()?, Color::parse(to_move)?);
            (size, komi, handicap, result, Some(extras), steps)
        }
        _ => return None,
    };
    let (size, result): (Size, _) = (size.parse().ok()?, result.replace('_', "+"));
    let mut tree = Tree::blank(size);
    tree[ROOT].add("SZ", &size.to_string());
    let komi = komi.parse::<f32>().ok().filter(|komi| komi.is_finite())?;
    tree[ROOT].add("KM", &komi.to_string());
    let handicap: u16 = handicap.parse().ok()?;
    if handicap > 0 {
        tree[ROOT].add("HA", &handicap.to_string());
    }
    if !result.is_empty() && is_plain_result(&result) {
        tree[ROOT].add("RE", &result);
    }

    let (mut rest, mut last, mut color) = (steps.strip_suffix('Z')?, ROOT, Color::Black);
    // What the last node has set up, or `None` if it is a move.
    let mut set_up = Some(PointSet::EMPTY);
    while let Some(first) = rest.chars().next() {
        let (at, later) = rest[usize::from(first.is_ascii_uppercase())..].split_at_checked(2)?;
        rest = later;
        if let Some((_, name)) = SETUP.into_iter().find(|&(mark, _)| mark == first) {
            let at = point(at, size)?;
            if set_up.as_mut().is_none_or(|points| !points.insert(at)) {
                (last, set_up) = (tree.add_child(last), Some(at.into()));
            }
            tree[last].add_points(name, at.into());
            continue;
        }
        if first.is_ascii_uppercase() {
            color = Color::parse(&first.to_string())?;
        }
        let play = if at == "tt" { Move::Pass } else { Move::Place(point(at, size)?) };
        (last, color, set_up) = (tree.play(last, color, play), !color, None);
    }
    tree.sign_if_misread(komi, handicap);
    if let Some((rules, to_move)) = extras {
        tree[ROOT].add("RU", &rules.to_string());
        if tree.replay(last).game.to_move() != to_move {
            last = if set_up.is_some() { last } else { tree.add_child(last) };
            tree[last].add("PL", &to_move.letter().to_string());
        }
    }
    Some(tree)
}
