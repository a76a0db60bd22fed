//! Finds the moves of a game that cost the most, and why. It asks for analyses one at a time, and
//! does no searching itself, so a page can run it while a worker searches.
//!
//! Each position first gets a quick analysis. The positions around the costliest moves then get a
//! deep one, until every reported mistake has had one.

mod motive;
mod reason;
mod zone;

use std::ops::Range;

pub use motive::{Hint, Motive, hints};
pub use reason::Reason;
use rules::{ByColor, Color, Game, Move};
pub use zone::Zone;

use crate::{Analysis, AnalysisRequest, Budget, Question};

/// The most mistakes that a review reports.
pub const MOST_MISTAKES: usize = 5;
/// This many of the costliest moves get a deep analysis. Others replace those that turn out to be
/// fine, up to twice as many in all.
const DEEP_MOVES: usize = 9;
/// A quick analysis has the visits of a deep one, divided by this.
const QUICK_DIVISOR: u32 = 8;
/// The moves of a continuation that are shown.
const CONTINUATION: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// How many moves came before it.
    pub turn: usize,
    pub color: Color,
    pub played: Move,
    /// The points that the move lost.
    pub loss: f32,
    /// The better move, and what would follow it.
    pub better: Vec<Move>,
    /// The opponent's best answer to the mistake.
    pub punishment: Move,
    pub reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq)]
struct AnalysedPosition {
    analysis: Analysis,
    is_deep: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    turns: Range<usize>,
    /// Whose mistakes are wanted.
    sides: ByColor<bool>,
    /// The visits of a deep analysis.
    visits: u32,
    /// One result for the position before each of `turns`, and one for the position after the last.
    positions: Vec<Option<AnalysedPosition>>,
    /// The points that each of `turns` loses, as far as is known.
    losses: Vec<f32>,
    deep_analyses: usize,
}

impl Review {
    /// The visits of a deep analysis with which a browser reviews a game in seconds.
    pub fn usual_visits(game: &Game) -> u32 {
        if game.size().lines() <= 13 { 256 } else { 128 }
    }

    /// The smallest loss, in points, that counts as a mistake. Smaller ones are within the noise.
    pub fn least_loss(game: &Game) -> f32 {
        2.0 + f32::from(game.size().lines()) / 9.0
    }

    pub fn of_game(game: Game, sides: ByColor<bool>, visits: u32) -> Self {
        let turns = 0..game.turns().len();
        let (positions, losses) = (vec![None; turns.len() + 1], vec![0.0; turns.len()]);
        Self { game, turns, sides, visits, positions, losses, deep_analyses: 0 }
    }

    pub fn of_last_move(game: Game, visits: u32) -> Self {
        let turns = game.turns().len().saturating_sub(1)..game.turns().len();
        let (positions, losses) = (vec![None; turns.len() + 1], vec![0.0; turns.len()]);
        Self {
            game,
            turns,
            sides: ByColor::from_fn(|_| true),
            visits,
            positions,
            losses,
            deep_analyses: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the next position to analyse, and whether the analysis is deep.
    fn next(&self) -> Option<(usize, bool)> {
        if let Some(at) = self.positions.iter().position(Option::is_none) {
            return Some((at, self.turns.len() == 1));
        }
        let costliest = self.costliest(Self::least_loss(&self.game) * 0.7).take(DEEP_MOVES);
        let next = costliest.flat_map(|at| [at, at + 1]).find(|&at| !self.is_deep(at));
        next.filter(|_| self.deep_analyses < 4 * DEEP_MOVES).map(|at| (at, true))
    }

    fn is_deep(&self, at: usize) -> bool {
        self.positions[at].as_ref().is_some_and(|position| position.is_deep)
    }

    /// What to ask the engine next. `None` means that the review is complete.
    pub fn question(&self) -> Option<(Game, Question)> {
        let (at, is_deep) = self.next()?;
        let game = self.game.rewound(self.turns.start + at);
        let budget = Budget::Visits(if is_deep {
            self.visits
        } else {
            self.visits.div_ceil(QUICK_DIVISOR).max(2)
        });
        let request = AnalysisRequest { color: game.to_move(), budget, focus: None };
        Some((game, Question::Analysis(request)))
    }

    pub fn is_complete(&self) -> bool {
        self.next().is_none()
    }

    /// Takes the answer to [`Self::question`].
    pub fn take(&mut self, mut analysis: Analysis) {
        let Some((at, is_deep)) = self.next() else { return };
        analysis.lines.truncate(1);
        self.positions[at] = Some(AnalysedPosition { analysis, is_deep });
        self.deep_analyses += usize::from(is_deep);
        for at in at.saturating_sub(1)..self.losses.len().min(at + 1) {
            self.losses[at] = self.loss(at).unwrap_or(0.0);
        }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let analysed = self.positions.iter().flatten().count();
        let done = analysed + self.deep_analyses * QUICK_DIVISOR as usize;
        let expected = self.positions.len()
            + (2 * DEEP_MOVES).max(self.deep_analyses + 1) * QUICK_DIVISOR as usize;
        if self.is_complete() { 1.0 } else { done as f32 / expected as f32 }
    }

    /// Black's lead in each position, as far as the analysis has come.
    pub fn leads(&self) -> Vec<f32> {
        let lead =
            |position: &Option<AnalysedPosition>| Some(position.as_ref()?.analysis.black_lead());
        self.positions.iter().map_while(lead).collect()
    }

    /// The points that the last move loses, once that is known.
    pub fn last_loss(&self) -> Option<f32> {
        self.losses.last().copied().filter(|_| self.is_complete())
    }

    fn around(&self, at: usize) -> Option<(&Analysis, &Analysis)> {
        Some((&self.positions[at].as_ref()?.analysis, &self.positions[at + 1].as_ref()?.analysis))
    }

    fn loss(&self, at: usize) -> Option<f32> {
        let (number, (before, after)) = (self.turns.start + at, self.around(at)?);
        let turn = self.game.turns()[number];
        // After a move out of turn or setup stones, the next position is not this move's result.
        let count = |moves, color| self.game.stones_after(moves)[color].len();
        let is_plain = after.to_move != turn.color
            && count(number + 1, turn.color)
                == count(number, turn.color) + usize::from(turn.play != Move::Pass)
            && count(number + 1, !turn.color) + usize::from(turn.captured)
                == count(number, !turn.color);
        let counts = is_plain && self.sides[turn.color] && before.best()? != turn.play;
        counts.then(|| turn.color.sign() * (before.black_lead() - after.black_lead()))
    }

    /// Yields the moves that lose at least `least`, the costliest first. Callers take only a few,
    /// and a sort would add kilobytes to the page.
    fn costliest(&self, least: f32) -> impl Iterator<Item = usize> {
        let mut left: Vec<usize> =
            (0..self.losses.len()).rev().filter(|&at| self.losses[at] >= least).collect();
        std::iter::from_fn(move || {
            let loss = |&place: &usize| self.losses[left[place]];
            let worst = (0..left.len()).max_by(|a, b| loss(a).total_cmp(&loss(b)))?;
            Some(left.remove(worst))
        })
    }

    /// The costliest mistakes so far, in the order of the game. In a complete review, a deep
    /// analysis has confirmed each.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let is_complete = self.is_complete();
        let is_sure = |&at: &usize| !is_complete || self.is_deep(at) && self.is_deep(at + 1);
        let sure = self.costliest(Self::least_loss(&self.game)).filter(is_sure);
        let turns: Vec<usize> = sure.take(MOST_MISTAKES).collect();
        let in_order = (0..self.losses.len()).filter(|at| turns.contains(at));
        in_order.filter_map(|at| self.mistake(at)).collect()
    }

    fn mistake(&self, at: usize) -> Option<Mistake> {
        let (number, (before, after)) = (self.turns.start + at, self.around(at)?);
        let (turn, loss) = (self.game.turns()[number], self.losses[at]);
        Some(Mistake {
            turn: number,
            color: turn.color,
            played: turn.play,
            loss,
            better: before.lines.first()?.moves.iter().copied().take(CONTINUATION).collect(),
            punishment: after.best()?,
            reason: reason::find(&self.game, number, (before, after), loss),
        })
    }
}

/// Whether a second try, which loses `loss`, mends a mistake that lost `first_loss`.
pub fn is_good_enough(loss: f32, first_loss: f32) -> bool {
    loss <= (first_loss / 4.0).max(1.5)
}
