//! The positions and the searches around one mistake, which every check starts from.

use std::cell::Cell;

use rules::{Board, Color, Move, Point, PointSet};

use super::stakes::Stakes;
use crate::review::evidence::{After, Evidence, Probe};
use crate::solver::Solution;
use crate::{Analysis, Answer};

pub struct MoveContext<'a> {
    pub color: Color,
    pub played: Point,
    pub better: Option<Point>,
    pub punishment: Option<Point>,
    /// The opponent's move before the mistake.
    pub previous: Option<Point>,
    /// The better move, and what would follow it.
    pub better_line: &'a [Move],
    pub before: &'a Board,
    pub after: Board,
    pub stakes: Stakes<'a>,
    /// The mover's stones after the game's next move.
    pub survivors: PointSet,
    pub probes: &'a Probes<'a>,
}

impl MoveContext<'_> {
    /// The chain of a stone, after the mistake.
    pub fn chain(&self, stone: Point) -> PointSet {
        self.after.chain(stone).stones().collect()
    }

    /// The better move, if it is at least this many steps from the played one.
    pub fn better_beyond(&self, steps: u8) -> Option<Point> {
        self.better.filter(|better| better.distance(self.played) >= steps)
    }
}

/// Hands out the evidence, and notes the first piece that is asked for and missing.
pub struct Probes<'a> {
    evidence: &'a Evidence,
    pub missing: Cell<Option<Probe>>,
}

impl<'a> Probes<'a> {
    pub fn new(evidence: &'a Evidence) -> Self {
        Self { evidence, missing: Cell::new(None) }
    }

    fn answer(&self, probe: Probe) -> Option<&'a Answer> {
        let found = self.evidence.iter().find(|known| known.0 == probe).map(|known| &known.1);
        self.missing.set(self.missing.get().or(found.is_none().then_some(probe)));
        found
    }

    pub fn analysis(&self, probe: Probe) -> Option<&'a Analysis> {
        if let Answer::Analysis(analysis) = self.answer(probe)? { Some(analysis) } else { None }
    }

    pub fn proof(&self, probe: Probe) -> Option<&'a Solution> {
        let Answer::Solution(solution) = self.answer(probe)? else { return None };
        solution.as_deref().filter(|solution| solution.proved)
    }

    /// The solver's line after the mistake, where it has proved one.
    pub fn proved_punishment(&self) -> Option<Vec<Move>> {
        let mut probes = self.evidence.iter().map(|known| known.0);
        let solution =
            self.proof(probes.rfind(|probe| matches!(probe, Probe::Solve(After::Played, _)))?)?;
        Some(solution.main_line.clone()).filter(|line| !line.is_empty())
    }
}
