//! Answers the engine's questions at once: with scripted moves, and else at random. Problems go to
//! the real solver.

use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::Arc;

use engine::solver::{ReplyRequest, SolveRequest};
use engine::{Budget, Candidate, Engine, Line, NetworkSlot};
use fastrand::Rng;
use net::{Kernel, Network};
use rules::{ByColor, Game, Move, Point, PointSet};
use worker::{Analysis, Answer, Ownership, Query, Question, RankEstimate, Status};

const NODES: Budget = Budget::Visits(20_000);

#[derive(Default)]
pub struct FakeEngine {
    pub script: VecDeque<Answer>,
    /// If it is set, this answers the analyses.
    pub analyst: Option<Engine>,
    pub dead: PointSet,
    pub unsettled: PointSet,
}

fn any_move(game: &Game, rng: &mut Rng) -> Move {
    let points: Vec<_> = game.legal_points(game.to_move()).into_iter().collect();
    rng.choice(points).filter(|_| game.passes() == 0).map_or(Move::Pass, Move::Place)
}

/// In an analysis, a stone in every other column loses eight points.
fn is_bad(point: Point) -> bool {
    point.column().is_multiple_of(2)
}

fn solve(game: &Game, question: Question) -> Answer {
    Engine::new(1, 1).answer(game, question)
}

impl FakeEngine {
    pub fn answer(&mut self, Query { game, question }: &Query, rng: &mut Rng) -> Answer {
        match question {
            Question::Move(_) => self
                .script
                .pop_front()
                .unwrap_or_else(|| Answer::Move { play: any_move(game, rng), resign: false }),
            Question::Analysis(_) if let Some(engine) = &mut self.analyst => {
                engine.answer(game, *question)
            }
            Question::Analysis(request) => {
                let good: Vec<_> = game
                    .legal_points(request.color)
                    .into_iter()
                    .filter(|&at| !is_bad(at))
                    .collect();
                let play = rng.choice(good).map_or(Move::Pass, Move::Place);
                let bad = game.turns().iter().filter(|turn| turn.play.point().is_some_and(is_bad));
                let lead =
                    request.color.sign() * bad.map(|turn| -8.0 * turn.color.sign()).sum::<f32>();
                let candidate =
                    Candidate { play, visits: 100, prior: 0.5, win: (lead / 40.0).tanh(), lead };
                Answer::Analysis(Analysis {
                    to_move: request.color,
                    visits: 100,
                    simulated_games: 0,
                    win: candidate.win,
                    lead,
                    lines: vec![Line { candidate, moves: vec![play] }],
                    ownership: Ownership::counted(game.board(), PointSet::EMPTY),
                })
            }
            Question::Solve(request) => {
                solve(game, Question::Solve(SolveRequest { budget: NODES, ..*request }))
            }
            Question::Reply(request) => {
                solve(game, Question::Reply(ReplyRequest { budget: NODES, ..*request }))
            }
            Question::Ranks => {
                Answer::Ranks(ByColor::from_fn(|_| Some(RankEstimate { steps: 18.0, error: 4.0 })))
            }
            Question::Status => Answer::Status(Status {
                dead: self.dead,
                seki: PointSet::EMPTY,
                unsettled: self.unsettled,
            }),
        }
    }
}

pub fn real_engine() -> Engine {
    let file = Cursor::new(include_bytes!("../../../../network/hoshi.bin.gz"));
    let mut engine = Engine::new(1, 1);
    engine.set_network(
        NetworkSlot::Own,
        &Arc::new(Network::read(file, u64::MAX / 4).unwrap()),
        Kernel::best(),
    );
    engine
}
