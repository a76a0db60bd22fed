//! The summary of a review.

use std::ops::Range;

use rules::{ByColor, Color};

use super::scores::Scores;
use super::{Grade, Mistake, Theme};

/// The opening and the middle game end after this many moves for each point of the board.
const PHASE_ENDS: [f32; 2] = [0.14, 0.45];

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// The turn at which the side that ends behind lost the most of its chance.
    pub turning_point: Option<usize>,
    pub phases: Vec<Phase>,
    /// The turn of the best move that a judged side found.
    pub best_found: Option<usize>,
    /// How many judged moves were good or the best, and how many there were.
    pub good_moves: (usize, usize),
    /// What the most important mistakes were about.
    pub theme: Option<Theme>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    /// `opening`, `middle` or `endgame`.
    pub name: &'static str,
    pub turns: Range<usize>,
    /// The points that Black gained on White.
    pub black_gain: f32,
    /// Each side's moves that were mistakes or blunders.
    pub mistakes: ByColor<usize>,
}

impl Story {
    pub(super) fn of(scores: &Scores, mistakes: &[Mistake]) -> Self {
        let (size, all) =
            (scores.game.size(), scores.first_judged.max(scores.turns.start)..scores.turns.end);
        let grade = |turn| scores.loss(turn).map(|loss| loss.grade(size));
        let [opening, middle] = PHASE_ENDS.map(|share| (share * size.area() as f32) as usize);
        let phase = |(name, turns): (_, Range<usize>)| {
            let turns = turns.start.max(all.start)..turns.end.min(all.end);
            let black_gain = scores.at(turns.end)?.lead - scores.at(turns.start)?.lead;
            let count = |color: Color| {
                let own = turns.clone().filter(|&turn| scores.color(turn) == color);
                own.filter(|&turn| grade(turn) >= Some(Grade::Mistake)).count()
            };
            let mistakes = ByColor::from_fn(count);
            (!turns.is_empty()).then_some(Phase { name, turns, black_gain, mistakes })
        };
        let phases =
            [("opening", 0..opening), ("middle", opening..middle), ("endgame", middle..all.end)];

        let grades = || all.clone().filter(|&turn| scores.is_judged(turn)).filter_map(grade);
        let theme = |mistake: &Mistake| mistake.reason.map(|reason| reason.theme());
        let weight = |wanted: &Theme| -> f32 {
            let alike = mistakes.iter().filter(|mistake| theme(mistake) == Some(*wanted));
            alike
                .filter_map(|mistake| scores.loss(mistake.turn))
                .map(|loss| loss.importance(size))
                .sum()
        };
        Self {
            turning_point: scores.turning_point(),
            phases: phases.into_iter().filter_map(phase).collect(),
            best_found: scores.best_found(),
            good_moves: (grades().filter(|&grade| grade <= Grade::Good).count(), grades().count()),
            theme: mistakes.iter().filter_map(theme).max_by(|a, b| weight(a).total_cmp(&weight(b))),
        }
    }
}
