//! How a rank plays on a board of some size. Matches give each rank a strength, which is the rank of the
//! people whose weights it plays by, and may lie beyond any real one.

use rules::{Chain, Color, Game, Size};

use super::Level;
use super::features::Features;
use super::fitted::WEIGHTS;
use super::ladder::STRENGTHS;
use crate::endgame::is_early;

/// The fewest visits with which the engine passes at the right time.
const MIN_VISITS: f32 = 12.0;
/// The rungs of a ladder are this many ranks apart. The last is one above 5 dan.
const RUNG: f32 = 5.0;
/// Greed is at its most up to Easy, and is gone this many ranks above 30 kyu. On 19 x 19 there is
/// none, since some dead stone can nearly always be captured there, and people leave it.
const MOST_GREED: f32 = 0.8;
const EASY_STEPS: f32 = 5.0;
const NO_GREED: f32 = 13.0;
/// From this strength on, a level plays the search's best move more and more often. It always does
/// after `FULL_SEARCH`, and from there its visits double with every `DOUBLING`.
const FIRST_SEARCH: f32 = 25.0;
const FULL_SEARCH: f32 = 45.0;
const DOUBLING: f32 = 4.0;
/// Medium captures even stones that are already dead. On 19 x 19 that wastes so many moves that it
/// needs this much more strength to hold its rank.
const MEDIUM_BONUS: [f32; 2] = [0.0, 6.0];

/// How a level below Hard plays.
pub struct Skill {
    pub weights: Features,
    /// Whether it is weaker than any people that were fitted, so that the policy hardly guides it.
    pub is_beginner: bool,
    /// How often it captures or runs from an atari without a thought, where it can.
    pub greed: f32,
    /// How often it simply plays the search's best move.
    pub search_probability: f32,
    visits: u32,
}

/// From 0 on 9 x 9 and below to 1 on 19 x 19. The sizes between are interpolated.
pub fn share_of_large_board(size: Size) -> f32 {
    ((f32::from(size.lines()) - 9.0) / 10.0).max(0.0)
}

/// A rank's strength on one of the two boards.
fn strength(board: usize, steps: f32) -> f32 {
    let [below, above] = [0, 1].map(|up| STRENGTHS[board][(steps / RUNG) as usize + up]);
    below + (steps / RUNG).fract() * (above - below)
}

impl Skill {
    /// Early on nobody passes, so a level that will not play the search's move needs only the policy.
    pub fn visits_in(&self, game: &Game) -> u32 {
        let is_atari =
            Color::BOTH.into_iter().any(|color| game.board().chains(color).any(Chain::in_atari));
        if self.search_probability <= 0.0 && is_early(game) && !is_atari { 1 } else { self.visits }
    }

    /// Returns `None` for Hard, which uses its whole budget.
    pub fn of(level: Level, size: Size) -> Option<Self> {
        let (steps, share) = (f32::from(level.rank()?.steps()), share_of_large_board(size));
        let bonus = if level == Level::MEDIUM { MEDIUM_BONUS } else { [0.0; 2] };
        let strengths = [0, 1].map(|board| strength(board, steps) + bonus[board]);
        let blend = |[small, large]: [f32; 2]| small + share * (large - small);
        let weight = |at: usize| {
            blend([0, 1].map(|board| {
                let [first, gain] = WEIGHTS[board][at];
                first + strengths[board].min(FULL_SEARCH) * gain
            }))
        };
        let strength = blend(strengths);
        Some(Self {
            weights: std::array::from_fn(weight),
            greed: blend([MOST_GREED, 0.0])
                * ((NO_GREED - steps) / (NO_GREED - EASY_STEPS)).min(1.0),
            is_beginner: strength < 0.0,
            search_probability: (strength - FIRST_SEARCH) / (FULL_SEARCH - FIRST_SEARCH),
            visits: (MIN_VISITS * ((strength - FULL_SEARCH).max(0.0) / DOUBLING).exp2()) as u32,
        })
    }
}
