//! What a search has found so far.

use rules::{Color, Move};
use serde::{Deserialize, Serialize};

use crate::ownership::Ownership;
use crate::search::{Candidate, Search};

/// A snapshot of a search. All values are from the view of `to_move`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub to_move: Color,
    pub visits: u32,
    /// The playouts that this search has run.
    pub simulated_games: u32,
    /// The win rate, scaled to run from -1 (a sure loss) to 1 (a sure win).
    pub win: f32,
    /// The expected score lead, in points.
    pub lead: f32,
    /// The root's moves, best first.
    pub lines: Vec<Line>,
    pub ownership: Ownership,
}

/// A candidate move with its principal variation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub candidate: Candidate,
    /// The principal variation, which starts with the candidate's move.
    pub moves: Vec<Move>,
}

impl Analysis {
    pub fn best(&self) -> Option<Move> {
        self.lines.first().map(|line| line.candidate.play)
    }

    /// Black's score lead after the best move. The root's mean would also count the worse moves.
    pub fn black_lead(&self) -> f32 {
        self.to_move.sign() * self.lines.first().map_or(self.lead, |line| line.candidate.lead)
    }

    /// An estimate of the final score's standard deviation, as if each point's owner were independent.
    pub fn score_stdev(&self) -> f32 {
        let variance = |point| 1.0 - self.ownership.of(Color::Black, point).powi(2).min(1.0);
        self.ownership.size().points().map(variance).sum::<f32>().sqrt()
    }

    pub(crate) fn of(search: &Search) -> Self {
        let line = |candidate: Candidate| Line {
            candidate,
            moves: search.principal_variation(candidate.play),
        };
        let (visits, win, lead) = search.summary();
        Self {
            to_move: search.root().to_move,
            visits,
            simulated_games: search.playouts,
            win,
            lead,
            lines: search.candidates().into_iter().map(line).collect(),
            ownership: search.ownership().clone(),
        }
    }
}
