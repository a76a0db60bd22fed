//! What a search has found so far.

use rules::{Color, Move};
use serde::{Deserialize, Serialize};

use crate::ownership::Ownership;
use crate::search::{Candidate, Search};

/// Its values are from the view of `to_move`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub to_move: Color,
    pub visits: u32,
    pub simulated_games: u32,
    /// From -1 to 1.
    pub win: f32,
    pub lead: f32,
    /// Best first.
    pub lines: Vec<Line>,
    pub ownership: Ownership,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub candidate: Candidate,
    /// The move, and the best play after it as far as it was searched.
    pub moves: Vec<Move>,
}

impl Analysis {
    pub fn best(&self) -> Option<Move> {
        self.lines.first().map(|line| line.candidate.play)
    }

    /// With the best move. The root's own mean also counts the worse ones that were tried.
    pub fn black_lead(&self) -> f32 {
        self.to_move.sign() * self.lines.first().map_or(self.lead, |line| line.candidate.lead)
    }

    pub(crate) fn of(search: &Search) -> Self {
        let line = |candidate: Candidate| Line { candidate, moves: search.line(candidate.play) };
        let (visits, win, lead) = search.summary();
        Self {
            to_move: search.root().to_move,
            visits,
            simulated_games: search.simulated_games,
            win,
            lead,
            lines: search.candidates().into_iter().map(line).collect(),
            ownership: search.ownership().clone(),
        }
    }
}
