//! The work on one question: a few searches in a row, and the decisions between them.
//!
//! A move usually takes one search. If the game may be over, two short ownership searches follow,
//! one with each side moving first, and perhaps a last search of the unfinished points.

use std::sync::Arc;

use fastrand::Rng;
use rules::{ByColor, Color, Game, Move, PointSet, Scoring};

use crate::dead_stones::status;
use crate::deadline::Deadline;
use crate::endgame::{self, Outlook, ResignTracker};
use crate::evaluator::{Batch, Evaluation, Root};
use crate::levels::{Skill, weakened_move};
use crate::opponent::Opponent;
use crate::rule_sets::by_area;
use crate::search::{Candidate, RootMoves, Search, SearchParams};
use crate::solver::{self, Count, Task};
use crate::{Analysis, Answer, Budget, Level, MoveRequest, NetworkSlot, Question, Status};

/// If more than this share of the board is unfinished, the main search's move is always played.
const ENDGAME_SHARE: f32 = 0.15;
/// A finishing move may appear to lose this many points, since short searches are noisy.
const SCORE_TOLERANCE: f32 = 3.0;
/// Hard avoids a pass or a finishing move whose value is this far below its best move's. Values run
/// from -1 to 1, so this is 2% of win rate.
const RISKY_VALUE_DROP: f32 = 0.04;

/// The state that the engine keeps from one question to the next.
pub struct EngineState {
    pub rng: Rng,
    pub resign_tracker: ResignTracker,
    /// The last search for a move, whose tree the next may reuse.
    pub search: Option<Search>,
    /// The network that evaluated the reused tree.
    pub slot: NetworkSlot,
}

impl EngineState {
    /// Drops the tree if another network evaluated it.
    pub fn use_slot(&mut self, slot: NetworkSlot) {
        if std::mem::replace(&mut self.slot, slot) != slot {
            self.search = None;
        }
    }
}

enum Stage {
    /// The only search of an analysis.
    Analysing,
    /// The main search for a move.
    Choosing(MoveRequest),
    /// A short search for ownership, with Black moving first and then with White.
    EstimatingOwnership { black_first: Option<Outlook> },
    /// The solver checks the estimate that the ownership gives, with each side moving first.
    Counting { task: Task<Count>, estimate: Box<Status>, first: ByColor<Outlook> },
    /// A short search among the moves that close a border or capture a dead stone.
    Finishing(MoveRequest),
}

pub struct Job {
    question: Question,
    pub slot: NetworkSlot,
    params: SearchParams,
    stage: Stage,
    search: Search,
    /// The current search ends at `visits` or at `deadline`, whichever comes first.
    visits: u32,
    deadline: Option<Deadline>,
    /// Under a clock, the deadline for all that follows the main search.
    limit: Option<Deadline>,
}

impl Job {
    pub fn new(
        game: &Game,
        question: Question,
        (slot, params): (NetworkSlot, SearchParams),
        state: &mut EngineState,
    ) -> Self {
        let fresh = |to_move| Search::new(Root::new(game, to_move), params);
        state.use_slot(slot);
        let mut reusing = |search: Search| match state.search.take() {
            Some(earlier) => search.reusing(earlier),
            None => search,
        };
        let short = Budget::Visits(params.ownership_visits);
        let (stage, search, budget) = match question {
            Question::Solve(_) | Question::Reply(_) | Question::Ranks => {
                unreachable!("these need no search")
            }
            Question::Status => (
                Stage::EstimatingOwnership { black_first: None },
                ownership_search(game, Color::Black, params),
                short,
            ),
            Question::Move(request) if request.level == Level::HARD => {
                let opponent = Opponent::of(game, request.color);
                let search =
                    Search::new(Root { opponent, ..Root::new(game, request.color) }, params);
                let attack = opponent.forced_attack(game, request.color);
                let moves = attack.map_or(RootMoves::Distinct, RootMoves::On);
                (Stage::Choosing(request), reusing(search).narrowed(moves), request.budget)
            }
            Question::Move(request) => {
                (Stage::Choosing(request), fresh(request.color), request.budget)
            }
            Question::Analysis(request) => {
                let search = match request.focus {
                    Some(points) => fresh(request.color).narrowed(RootMoves::On(points)),
                    None => reusing(fresh(request.color)),
                };
                (Stage::Analysing, search.widened(), request.budget)
            }
        };
        let within = |time| Some(Deadline::new(None, time));
        let (mut visits, deadline, limit) = match budget {
            Budget::Visits(visits) => (visits.max(1), None, None),
            Budget::Time(time) => (u32::MAX, within(time), None),
            Budget::Clock { usual, most, limit } => {
                (u32::MAX, Some(Deadline::new(Some(usual), most)), within(limit))
            }
        };
        if let Question::Move(request) = question
            && let Some(skill) = Skill::of(request.level, game.size())
        {
            visits = visits.min(skill.visits_in(game));
        }
        Self { question, slot, params, stage, search, visits, deadline, limit }
    }

    /// Returns the main search, until it moves to [`EngineState::search`].
    pub fn main_search(&self) -> Option<&Search> {
        matches!(self.stage, Stage::Analysing | Stage::Choosing(_)).then_some(&self.search)
    }

    /// Ends the job, and keeps the tree of an analysis for the next question.
    pub fn close(self, state: &mut EngineState) {
        if matches!(self.question, Question::Analysis(request) if request.focus.is_none()) {
            state.search = Some(self.search);
        }
    }

    fn is_out_of_time(&self) -> bool {
        self.search.visits() > 0 && self.deadline.as_ref().is_some_and(Deadline::is_past)
    }

    /// Whether the current search has used its budget.
    pub fn is_finished(&self) -> bool {
        self.search.visits() >= self.visits || self.is_out_of_time()
    }

    /// Selects the next leaves to evaluate. There are none if the search must wait for pending
    /// leaves, or has used its budget.
    pub fn gather(&mut self, most: Option<usize>) -> Option<Batch> {
        let left = self.visits - self.search.visits() - self.search.pending();
        let leaves = self.search.gather(
            if self.is_out_of_time() { 0 } else { left },
            most.unwrap_or(self.params.batch),
        );
        (!leaves.is_empty()).then(|| Batch {
            slot: self.slot,
            root: self.search.root().clone(),
            leaves,
        })
    }

    /// Backs up a batch's results, unless the search that selected it has ended.
    pub fn back_up(&mut self, batch: &Batch, evaluations: Vec<Evaluation>) {
        if Arc::ptr_eq(&batch.root, self.search.root()) {
            for (leaf, evaluation) in batch.leaves.iter().zip(evaluations) {
                self.search.back_up(leaf, evaluation);
            }
            if let Some(deadline) = &mut self.deadline {
                deadline.review(&self.search);
            }
        }
    }

    /// Acts on a finished search: returns the answer, or starts the next search.
    pub fn advance(&mut self, state: &mut EngineState) -> Option<Answer> {
        let is_late = self.limit.is_some_and(|limit| limit.is_past());
        match &mut self.stage {
            Stage::Analysing => Some(Answer::Analysis(Analysis::of(&self.search))),
            &mut Stage::Choosing(request) => {
                let stage = Stage::EstimatingOwnership { black_first: None };
                let main = self.begin(stage, self.fresh_search(Color::Black));
                let may_be_over = may_be_over(&main);
                // With no time for more searches, the main one decides whether to pass.
                let answers_pass =
                    is_late && main.root().game.passes() > 0 && !is_best_neutral(&main);
                state.search = Some(main);
                if answers_pass {
                    return Some(Answer::Move { play: Move::Pass, resign: false });
                }
                (is_late || !may_be_over).then(|| play_on(request, state))
            }
            Stage::EstimatingOwnership { black_first } => {
                let outlook = outlook(&self.search);
                let Some(black_first) = black_first.take() else {
                    let stage = Stage::EstimatingOwnership { black_first: Some(outlook) };
                    self.begin(stage, self.fresh_search(Color::White));
                    return None;
                };
                let mut first = ByColor::from_fn(|_| outlook.clone());
                first[Color::Black] = black_first;
                if let Question::Move(request) = self.question {
                    let main = main_search(state);
                    let is_by_area = main.root().game.rules().scoring == Scoring::Area;
                    if is_by_area && main.visits() > self.params.ownership_visits {
                        first[request.color] = self::outlook(main);
                    }
                }
                let game = &self.search.root().game;
                let estimate = status(game.board(), &ByColor::from_fn(|c| &first[c].ownership));
                let task = Task::new(solver::count(game.clone(), estimate));
                self.stage = Stage::Counting { task, estimate: Box::new(estimate), first };
                None
            }
            Stage::Counting { task, estimate, first } => {
                let count = if is_late { Count::of_estimate(**estimate) } else { task.step()? };
                let first = first.clone();
                match self.question {
                    Question::Move(request) => {
                        self.pass_or_continue(request, &first, &count, state)
                    }
                    _ if self.search.root().game.rules().removes_dead_stones => {
                        Some(Answer::Status(count.status))
                    }
                    _ => {
                        let (dead, unsettled) = (PointSet::EMPTY, PointSet::EMPTY);
                        Some(Answer::Status(Status { dead, unsettled, ..count.status }))
                    }
                }
            }
            &mut Stage::Finishing(request) => {
                let main = main_search(state);
                let best = best_move(main);
                let passes_early = best.play == Move::Pass && endgame::is_early(&main.root().game);
                // Cleanup must capture the dead stones, and an early game must go on, unless the
                // move loses the game.
                let is_safe = |finish: &&Candidate| match request.cleanup || passes_early {
                    true => finish.win > best.win - 1.0,
                    false => {
                        finish.lead > best.lead - SCORE_TOLERANCE
                            && !is_risky(finish.play, request, main)
                    }
                };
                let finish = self.search.candidates().first().filter(is_safe).copied();
                Some(Answer::Move { play: finish.unwrap_or(best).play, resign: false })
            }
        }
    }

    /// Chooses between a pass, the main search's move and a finishing move. `first` holds the
    /// outlook with each side moving first.
    fn pass_or_continue(
        &mut self,
        request: MoveRequest,
        first: &ByColor<Outlook>,
        count: &Count,
        state: &mut EngineState,
    ) -> Option<Answer> {
        let main = main_search(state);
        let (game, color) = (&main.root().game, request.color);
        let mut unfinished = endgame::unfinished(game, color, first, count, request.cleanup);
        if game.rules().scoring == Scoring::Territory {
            let (best, candidates) = (best_move(main), main.candidates());
            let is_pass_as_good = candidates
                .iter()
                .any(|pass| pass.play == Move::Pass && pass.visits > 1 && pass.lead >= best.lead);
            unfinished -= endgame::needless(game, color, first, count, is_pass_as_good);
        }
        if endgame::is_early(game) && unfinished.is_empty() {
            unfinished = endgame::playable(game, color);
        }
        let is_wide_open = unfinished.len() as f32 > ENDGAME_SHARE * game.size().area() as f32;
        let stands = best_move(main).play.point().is_some_and(|point| {
            unfinished.contains(point) || is_wide_open || endgame::is_fighting_ko(game, color)
        });
        if stands {
            return Some(play_on(request, state));
        }
        if unfinished.is_empty() {
            // The first pass gives the opponent a free move.
            return Some(match game.passes() == 0 && is_risky(Move::Pass, request, main) {
                true => play_on(request, state),
                false => Answer::Move { play: Move::Pass, resign: false },
            });
        }
        let search = self.fresh_search(color).narrowed(RootMoves::On(unfinished));
        self.begin(Stage::Finishing(request), search);
        None
    }

    fn fresh_search(&self, to_move: Color) -> Search {
        ownership_search(&self.search.root().game, to_move, self.params)
    }

    /// Starts a short search, and returns the one that it replaces.
    fn begin(&mut self, stage: Stage, search: Search) -> Search {
        (self.stage, self.visits, self.deadline) =
            (stage, self.params.ownership_visits, self.limit);
        std::mem::replace(&mut self.search, search)
    }
}

fn ownership_search(game: &Game, to_move: Color, params: SearchParams) -> Search {
    Search::new(Root::new(&by_area(game), to_move), params)
}

fn main_search(state: &EngineState) -> &Search {
    state.search.as_ref().expect("the main search comes before the ownership searches")
}

fn outlook(search: &Search) -> Outlook {
    Outlook { ownership: search.ownership().clone(), best: best_move(search) }
}

fn best_move(search: &Search) -> Candidate {
    *search.candidates().first().expect("a pass is always possible")
}

/// Whether Hard's main search rates `play` clearly below its best move. The main search can read a
/// cut inside a territory that the short ownership searches miss.
fn is_risky(play: Move, request: MoveRequest, main: &Search) -> bool {
    let best = best_move(main);
    let is_worse = |other: &Candidate| other.visits > 0 && other.win < best.win - RISKY_VALUE_DROP;
    request.level == Level::HARD
        && best.play != Move::Pass
        && main.candidates().iter().any(|other| other.play == play && is_worse(other))
}

/// Whether the opponent has passed, or the best move is a pass or lies in somebody's territory.
fn may_be_over(search: &Search) -> bool {
    let game = &search.root().game;
    game.passes() > 0
        || best_move(search).play == Move::Pass
        || !endgame::is_early(game) && !is_best_neutral(search)
}

/// Whether the best move is on a point that is nobody's territory.
fn is_best_neutral(search: &Search) -> bool {
    let neutral = endgame::neutral_points(&search.root().game, search.ownership());
    best_move(search).play.point().is_some_and(|point| neutral.contains(point))
}

/// Returns the level's move in a game that continues.
fn play_on(request: MoveRequest, state: &mut EngineState) -> Answer {
    let EngineState { rng, resign_tracker, search, .. } = state;
    let search = search.as_ref().expect("the main search is done");
    let best = best_move(search);
    let play = weakened_move(request.level, search, rng).map_or(best.play, Move::Place);
    // Only Hard resigns. The lower levels play beginners, who learn more from counting.
    let resign = request.level == Level::HARD
        && resign_tracker.should_resign(&search.root().game, request.color, &best)
        && !request.cleanup;
    Answer::Move { play, resign }
}
