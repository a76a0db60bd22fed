//! The searches that a mistake's reason rests on. A check asks for one only once it needs it.

use rules::{Game, Move, PointSet};

use crate::solver::{Problem, SolveRequest};
use crate::{AnalysisRequest, Answer, Budget, Question};

/// The nodes in which the solver may prove a group's fate.
const SOLVER_NODES: u32 = 6000;

/// What the mover has done. The opponent is to move in each case, so the results are comparable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum After {
    Better,
    Played,
    /// The mover has lost the turn, as by a pass.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Probe {
    Search(After),
    /// The mover has done nothing, and the opponent must play on one of these points.
    Attack(PointSet),
    Solve(After, Problem),
}

pub(super) type Evidence = Vec<(Probe, Answer)>;

impl Probe {
    /// `visits` are those of a deep analysis.
    pub fn question(self, game: &Game, turn: usize, better: Move, visits: u32) -> (Game, Question) {
        let (mut game, mover) = (game.rewound(turn + 1), game.turns()[turn].color);
        let (after, share, focus) = match self {
            Self::Search(after) | Self::Solve(after, _) => (after, 1, None),
            Self::Attack(points) => (After::Nothing, 4, Some(points)),
        };
        if after != After::Played {
            game.undo();
        }
        if after == After::Better && better != Move::Pass {
            game.play_unchecked(mover, better);
        }
        let color = !mover;
        game.set_to_move(color);
        let question = match self {
            Self::Solve(_, problem) => {
                let budget = Budget::Visits(SOLVER_NODES);
                Question::Solve(SolveRequest { color, budget, problem: Some(problem) })
            }
            _ => {
                let budget = Budget::Visits(visits.div_ceil(share).max(2));
                Question::Analysis(AnalysisRequest { color, budget, focus })
            }
        };
        (game, question)
    }
}
