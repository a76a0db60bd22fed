//! What the engine is asked, and what it answers.

use rules::{ByColor, Color, Move, PointSet};
use serde::{Deserialize, Serialize};

use crate::solver::{Reply, ReplyRequest, Solution, SolveRequest};
use crate::{Analysis, Budget, Level, RankEstimate};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Move(MoveRequest),
    /// Which stones are dead, if the game were to end now.
    Status,
    /// The best moves and what they lead to, at full strength.
    Analysis(AnalysisRequest),
    /// The fate of a group, and the moves that decide it.
    Solve(SolveRequest),
    /// The answer to a player's move in a problem.
    Reply(ReplyRequest),
    /// The players' ranks, as their moves suggest them.
    Ranks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnalysisRequest {
    pub color: Color,
    pub budget: Budget,
    /// If set, the first move is one of these points. Where none is legal, it is a pass.
    pub focus: Option<PointSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveRequest {
    pub color: Color,
    pub level: Level,
    /// Hard's search budget. The other levels have budgets of their own, which this can only lower.
    pub budget: Budget,
    /// Capture the opponent's dead stones before passing.
    pub cleanup: bool,
}

impl MoveRequest {
    pub fn new(color: Color, level: Level, budget: Budget) -> Self {
        Self { color, level, budget, cleanup: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// With `resign`, the engine would rather give up, and `play` is its move if it may not.
    Move {
        play: Move,
        resign: bool,
    },
    Status(Status),
    Analysis(Analysis),
    /// There is none if no stones are at stake.
    Solution(Option<Box<Solution>>),
    Reply(Option<Reply>),
    /// A side has none after only a few moves, or on a board below 9 x 9.
    Ranks(ByColor<Option<RankEstimate>>),
}

/// The stones that are not simply alive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub dead: PointSet,
    /// Alive, but only because neither side can approach the other.
    pub seki: PointSet,
    /// Their fate hangs on the next move or on a ko, so the game is not over. They may also be in `dead`.
    #[serde(default)]
    pub unsettled: PointSet,
}
