//! What is known of each position of a game, and the choice of the mistakes that follows from it.

use std::ops::Range;

use rules::{ByColor, Color, Game, Move, Point};

use super::grade::{Grade, Loss, least_loss};
use super::mistake::Explanation;
use super::reason::Theme;
use crate::Analysis;

/// The most mistakes that a review reports.
pub const MOST_MISTAKES: usize = 5;
/// Moves this close to each other concern the same place.
const SAME_PLACE: u8 = 2;
/// After this many turns, a place has become another matter.
const SAME_EPISODE: usize = 8;

/// A position's value with the best move, from Black's view. It is rounded as it is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Score {
    pub lead: f32,
    pub chance: f32,
    pub best: Move,
    /// How hard the best move is to find and to do without: its margin over the next, in points,
    /// times the policy's doubt of it.
    pub merit: f32,
    pub is_deep: bool,
}

impl Score {
    pub fn of(analysis: &Analysis, is_deep: bool) -> Self {
        let mut moves = analysis.lines.iter().map(|line| line.candidate);
        let (best, next) = (moves.next(), moves.next().filter(|next| next.visits > 0));
        let merit = best.zip(next).map_or(0.0, |(a, b)| (a.lead - b.lead) * (1.0 - a.prior));
        let win = analysis.to_move.sign() * best.map_or(analysis.win, |best| best.win);
        Self {
            lead: (10.0 * analysis.black_lead()).round() / 10.0,
            chance: (500.0 * (1.0 + win)).round() / 1000.0,
            best: analysis.best().unwrap_or(Move::Pass),
            merit: (10.0 * merit.max(0.0)).round() / 10.0,
            is_deep,
        }
    }
}

/// Moves are counted by their turn in the game. A position has the number of the move that follows it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scores {
    pub game: Game,
    /// The moves that are reviewed.
    pub turns: Range<usize>,
    /// Whose mistakes are wanted, and from which turn on.
    pub sides: ByColor<bool>,
    pub first_judged: usize,
    /// For each position so far, from the one before the first of `turns`.
    pub known: Vec<Score>,
    pub explanations: Vec<(usize, Explanation)>,
    /// For each of `turns`, whether the next position is its result. After a move out of turn or
    /// setup stones, it is not.
    is_plain: Vec<bool>,
}

impl Scores {
    pub fn new(game: Game, turns: Range<usize>, sides: ByColor<bool>) -> Self {
        let is_plain = |number: usize| {
            let turn = game.turns()[number];
            let next = game.turns().get(number + 1).map_or(game.to_move(), |next| next.color);
            let count = |moves, color| game.stones_after(moves)[color].len();
            next != turn.color
                && count(number + 1, turn.color)
                    == count(number, turn.color) + usize::from(turn.play != Move::Pass)
                && count(number + 1, !turn.color) + usize::from(turn.captured)
                    == count(number, !turn.color)
        };
        let (is_plain, known, explanations) =
            (turns.clone().map(is_plain).collect(), Vec::new(), Vec::new());
        Self { game, turns, sides, first_judged: 0, known, explanations, is_plain }
    }

    pub fn at(&self, turn: usize) -> Option<&Score> {
        self.known.get(turn.checked_sub(self.turns.start)?)
    }

    /// Positions get their first score in the order of the game.
    pub fn set(&mut self, turn: usize, score: Score) {
        match self.known.get_mut(turn - self.turns.start) {
            Some(known) => *known = score,
            None => self.known.push(score),
        }
    }

    pub fn is_deep(&self, turn: usize) -> bool {
        self.at(turn).is_some_and(|score| score.is_deep)
    }

    pub fn color(&self, turn: usize) -> Color {
        self.game.turns()[turn].color
    }

    pub fn is_judged(&self, turn: usize) -> bool {
        turn >= self.first_judged && self.sides[self.color(turn)]
    }

    pub fn explanation(&self, turn: usize) -> Option<&Explanation> {
        self.explanations.iter().find(|known| known.0 == turn).map(|known| &known.1)
    }

    pub fn loss(&self, turn: usize) -> Option<Loss> {
        let (before, after) = (self.at(turn)?, self.at(turn.checked_add(1)?)?);
        let played = self.game.turns()[turn];
        let sign = if before.best == played.play { 0.0 } else { played.color.sign() };
        let (points, chance) = (before.lead - after.lead, before.chance - after.chance);
        let loss = Loss { points: sign * points, chance: sign * chance };
        self.is_plain[turn - self.turns.start].then_some(loss)
    }

    /// The judged moves that are mistakes if their losses are `magnified`, the most important first.
    /// Each comes with the others that missed the same point, which need no deep analysis.
    pub fn mistakes(&self, magnified: f32, must_be_deep: bool) -> Vec<(usize, Vec<usize>)> {
        let size = self.game.size();
        let importance = |turn: usize| {
            let loss = self.loss(turn).filter(|_| self.is_judged(turn))?;
            let seen = Loss { points: magnified * loss.points, chance: magnified * loss.chance };
            (seen.grade(size) >= Grade::Mistake).then(|| (turn, loss.importance(size)))
        };
        let mut left: Vec<_> = self.turns.clone().rev().filter_map(importance).collect();
        let mut chosen = Vec::new();
        let is_sure =
            |one: &&(usize, f32)| !must_be_deep || self.is_deep(one.0) && self.is_deep(one.0 + 1);
        // Only a few are wanted, and a sort would add kilobytes to the page.
        while chosen.len() < 2 * MOST_MISTAKES
            && let Some(&(turn, _)) = left.iter().filter(is_sure).max_by(|a, b| a.1.total_cmp(&b.1))
        {
            let same = left.extract_if(.., |other| self.miss_the_same(turn, other.0));
            let mut repeats: Vec<_> = same.map(|other| other.0).filter(|&at| at != turn).collect();
            repeats.reverse();
            chosen.push((turn, repeats));
        }
        chosen
    }

    /// Whether two moves have the same better move, left the same place alone, or decided the
    /// same group's fate.
    fn miss_the_same(&self, a: usize, b: usize) -> bool {
        let best = |turn| self.at(turn).map(|score| score.best);
        let left_alone = |turn: usize| -> Option<Point> {
            let (best, played) = (best(turn)?.point()?, self.game.turns()[turn].play.point());
            played.is_none_or(|played| played.distance(best) > SAME_PLACE).then_some(best)
        };
        let group = |turn| {
            let reason = self.explanation(turn)?.reason?;
            (reason.theme() == Theme::LifeAndDeath).then(|| reason.stones())
        };
        best(a) == best(b)
            || a.abs_diff(b) <= SAME_EPISODE
                && left_alone(a)
                    .zip(left_alone(b))
                    .is_some_and(|(a, b)| a.distance(b) <= SAME_PLACE)
            || group(a).zip(group(b)).is_some_and(|(a, b)| a.intersects(b))
    }

    /// The move that cost the side that ends behind the most of its chance, if that was much.
    pub fn turning_point(&self) -> Option<usize> {
        let loser = if self.known.last()?.lead > 0.0 { Color::White } else { Color::Black };
        let drop = |turn| {
            let loss =
                self.loss(turn).filter(|loss| loss.grade(self.game.size()) >= Grade::Mistake);
            Some((turn, loss?.chance))
        };
        let own = self
            .turns
            .clone()
            .filter(|&turn| turn >= self.first_judged && self.color(turn) == loser);
        let (turn, drop) = own.filter_map(drop).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (drop >= 0.1).then_some(turn)
    }

    /// The judged move that was the engine's own choice, and had the most merit. Without one, it
    /// is the move that lost the least.
    pub fn best_found(&self) -> Option<usize> {
        let merit = |turn: usize| {
            let (loss, score) = (self.loss(turn)?.points, self.at(turn)?);
            let played = self.game.turns()[turn].play;
            let merit = if score.best == played { score.merit } else { -loss.abs() };
            let is_good = played != Move::Pass && loss < least_loss(self.game.size()) / 2.0;
            // Anyone finds the first moves of a game.
            (is_good && self.is_judged(turn))
                .then_some((turn, if turn < 4 { merit - 10.0 } else { merit }))
        };
        self.turns.clone().filter_map(merit).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }
}
