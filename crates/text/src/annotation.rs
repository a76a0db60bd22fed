//! Writes a review into a game tree, for people and for other programs.

use engine::review::{Grade, Review};
use engine::{Rank, RankEstimate};
use rules::{ByColor, Color, Move};
use sgf::{Node, NodeId, ROOT, Tree};

use crate::review as words;

/// On the last node of a reviewed line, this holds [`Review::save`].
pub const REVIEW_PROPERTY: &str = "HSR";

/// Adds a paragraph to the comment, unless an earlier export has.
pub fn add_comment(node: &mut Node, text: &str) {
    if !node.text("C").is_some_and(|old| old.contains(text)) {
        node.append("C", text);
    }
}

/// Gives each move of a reviewed line its score and its grade, and each mistake a comment and the
/// better moves as a variation. The summary goes to the root.
pub fn annotate(tree: &mut Tree, line: &[NodeId], review: &Review) {
    let size = tree.size();
    let nodes: Vec<NodeId> =
        line.iter().flat_map(|&id| tree[id].moves(size).map(move |_| id)).collect();
    let values = review.leads().into_iter().zip(review.chances()).skip(1);
    for (turn, (&node, (lead, chance))) in nodes.iter().zip(values).enumerate() {
        write_score(&mut tree[node], lead, chance);
        let mark = match review.grade(turn) {
            _ if !review.is_judged(turn) => continue,
            Some((Grade::Inaccuracy, _)) => ("DO", ""),
            Some((Grade::Mistake, _)) => ("BM", "1"),
            Some((Grade::Blunder, _)) => ("BM", "2"),
            _ => continue,
        };
        // A node may have only one of these, and the file's own stands.
        if ["BM", "DO", "IT", "TE"].iter().all(|name| tree[node].texts(name).is_empty()) {
            tree[node].add(mark.0, mark.1);
        }
    }
    for mistake in review.mistakes() {
        let node = nodes[mistake.turn];
        let text = [words::mistake_headline(&mistake, size), words::explanation(&mistake, size)];
        add_comment(
            &mut tree[node],
            &text.into_iter().chain(words::repeats(&mistake)).collect::<Vec<_>>().join("\n"),
        );
        let Some(parent) = tree.parent(node) else { continue };
        let colors = std::iter::successors(Some(mistake.color), |&color| Some(!color));
        let better = mistake.better.iter().zip(colors);
        better.fold(parent, |node, (&play, color): (&Move, Color)| tree.play(node, color, play));
    }
    let sentences: Vec<_> = words::story(review).into_iter().map(|(text, _)| text).collect();
    if !sentences.is_empty() {
        add_comment(&mut tree[ROOT], &sentences.join("\n"));
    }
    line.last().inspect(|&&end| tree[end].set(REVIEW_PROPERTY, &review.save()));
}

/// Black's lead as SGF's own `V`, and Black's chance in percent as Sabaki's `SBKV`.
pub fn write_score(node: &mut Node, lead: f32, chance: f32) {
    // Adding zero turns a negative zero into a plain one.
    node.set("V", &(lead + 0.0).to_string());
    node.set("SBKV", &((1000.0 * chance).round() / 10.0).to_string());
}

/// Holds each side's likely ranks, such as `14k-6k,12k-4k`, at the end of a reviewed line.
pub const RANKS_PROPERTY: &str = "HSK";

pub fn write_ranks(ranks: ByColor<Option<RankEstimate>>) -> String {
    let range = |[low, high]: [Rank; 2]| format!("{low}-{high}");
    Color::BOTH
        .map(|color| ranks[color].map(RankEstimate::range).map(range).unwrap_or_default())
        .join(",")
}

pub fn read_ranks(node: &sgf::Node) -> ByColor<Option<[Rank; 2]>> {
    let text = node.text(RANKS_PROPERTY).unwrap_or_default();
    ByColor::from_fn(|color| {
        let (low, high) = text.split(',').nth(color as usize)?.split_once('-')?;
        Some([Rank::parse(low)?, Rank::parse(high)?])
    })
}
