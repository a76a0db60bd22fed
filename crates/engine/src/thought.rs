//! The work on one question: a few searches in a row, and the decisions between them.
//!
//! A move usually takes one search. Only when the game may be over do two short surveys follow, one
//! with each side moving first, and perhaps a last search of the moves that are left.

use std::sync::Arc;

use fastrand::Rng;
use rules::{ByColor, Color, Game, Move};
use web_time::Instant;

use crate::choice::own_choice;
use crate::dead_stones::status;
use crate::evaluator::{Batch, Evaluation, Root};
use crate::manners::{self, Despair};
use crate::ownership::Ownership;
use crate::search::{Candidate, Search, Tuning};
use crate::{Analysis, Answer, Budget, Level, MoveRequest, Question, Seat};

/// With more than this share of the board unfinished, the search's move stands wherever it is.
const ENDGAME_SHARE: f32 = 0.15;
/// The points that finishing a border may seem to cost, since short searches are noisy.
const TOLERANCE: f32 = 3.0;
/// The drop in a move's value, two chances in a hundred, at which Hard heeds its main search.
const RISK: f32 = 0.04;

/// What lasts from one question to the next.
pub struct Memory {
    pub rng: Rng,
    pub despair: Despair,
    /// The last search for a move, whose tree the next may reuse.
    pub search: Option<Search>,
    /// Whose values that tree holds.
    pub seat: Seat,
}

enum Stage {
    /// A search that is its own answer.
    Analysing,
    /// The main search.
    Choosing(MoveRequest),
    /// Ownership with Black moving first, and then with White.
    Surveying { black_first: Option<Ownership> },
    /// The best of the moves that close a border or take a dead stone.
    Finishing(MoveRequest),
}

pub struct Thought {
    question: Question,
    pub seat: Seat,
    tuning: Tuning,
    stage: Stage,
    search: Search,
    /// The present search ends at whichever comes first.
    visits: u32,
    deadline: Option<Instant>,
}

impl Thought {
    pub fn new(
        game: &Game,
        question: Question,
        (seat, tuning): (Seat, Tuning),
        memory: &mut Memory,
    ) -> Self {
        let fresh = |to_move| Search::new(Root { game: game.clone(), to_move }, tuning);
        if std::mem::replace(&mut memory.seat, seat) != seat {
            memory.search = None;
        }
        let mut reusing = |to_move| match memory.search.take() {
            Some(earlier) => fresh(to_move).reusing(earlier),
            None => fresh(to_move),
        };
        let survey = Budget::Visits(tuning.survey_visits);
        let (stage, search, budget) = match question {
            Question::Status => {
                (Stage::Surveying { black_first: None }, fresh(Color::Black), survey)
            }
            Question::Move(request) if request.level == Level::HARD => {
                (Stage::Choosing(request), reusing(request.color), request.budget)
            }
            Question::Move(request) => {
                (Stage::Choosing(request), fresh(request.color), request.budget)
            }
            Question::Analysis(request) => {
                let search = match request.focus {
                    Some(points) => fresh(request.color).focused_on(points),
                    None => reusing(request.color),
                };
                (Stage::Analysing, search.widened(), request.budget)
            }
        };
        let (mut visits, deadline) = match budget {
            Budget::Visits(visits) => (visits.max(1), None),
            Budget::Time(time) => (u32::MAX, Instant::now().checked_add(time)),
        };
        if let Question::Move(request) = question {
            visits =
                visits.min(request.level.skill(game.size()).map_or(u32::MAX, |skill| skill.visits));
        }
        Self { question, seat, tuning, stage, search, visits, deadline }
    }

    /// The main search, until it moves to [`Memory::search`].
    pub fn main_search(&self) -> Option<&Search> {
        matches!(self.stage, Stage::Analysing | Stage::Choosing(_)).then_some(&self.search)
    }

    /// Ends the work, and keeps the tree of an analysis for the next question.
    pub fn abandon(self, memory: &mut Memory) {
        if matches!(self.question, Question::Analysis(request) if request.focus.is_none()) {
            memory.search = Some(self.search);
        }
    }

    fn is_out_of_time(&self) -> bool {
        self.search.visits() > 0 && self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Whether the present search has used its budget.
    pub fn is_spent(&self) -> bool {
        self.search.visits() >= self.visits || self.is_out_of_time()
    }

    /// The next leaves to judge. There are none while the search waits for others, or is spent.
    pub fn gather(&mut self) -> Option<Batch> {
        let left = self.visits - self.search.visits() - self.search.pending();
        let leaves = self.search.gather(if self.is_out_of_time() { 0 } else { left as usize });
        (!leaves.is_empty()).then(|| Batch {
            seat: self.seat,
            root: self.search.root().clone(),
            leaves,
        })
    }

    /// Takes a batch's results, unless the search that asked for them is over.
    pub fn absorb(&mut self, batch: &Batch, evaluations: Vec<Evaluation>) {
        if Arc::ptr_eq(&batch.root, self.search.root()) {
            for (leaf, evaluation) in batch.leaves.iter().zip(evaluations) {
                self.search.absorb(leaf, evaluation);
            }
        }
    }

    /// Acts on a spent search: gives the answer, or starts the next search.
    pub fn conclude(&mut self, memory: &mut Memory) -> Option<Answer> {
        match &mut self.stage {
            Stage::Analysing => Some(Answer::Analysis(Analysis::of(&self.search))),
            &mut Stage::Choosing(request) => {
                let survey = Stage::Surveying { black_first: None };
                let main = self.begin(survey, self.fresh_search(Color::Black));
                let may_be_over = may_be_over(&main);
                memory.search = Some(main);
                (!may_be_over).then(|| play_on(request, memory))
            }
            Stage::Surveying { black_first } => {
                let ownership = self.search.ownership().clone();
                let Some(black_first) = black_first.take() else {
                    let stage = Stage::Surveying { black_first: Some(ownership) };
                    self.begin(stage, self.fresh_search(Color::White));
                    return None;
                };
                let mut first = ByColor::from_fn(|_| ownership.clone());
                first[Color::Black] = black_first;
                match self.question {
                    Question::Move(request) => self.end_or_go_on(request, first, memory),
                    _ => Some(Answer::Status(status(self.search.root().game.board(), &first))),
                }
            }
            &mut Stage::Finishing(request) => {
                let main = main_search(memory);
                let best = best_move(main);
                // Dead stones were promised, so the only excuse is a move that loses the game.
                let is_safe = |finish: &&Candidate| match request.cleanup {
                    true => finish.win > best.win - 1.0,
                    false => {
                        finish.lead > best.lead - TOLERANCE && !is_risky(finish.play, request, main)
                    }
                };
                let finish = self.search.candidates().first().filter(is_safe).copied();
                Some(Answer::Move { play: finish.unwrap_or(best).play, resign: false })
            }
        }
    }

    /// Decides, from the surveys, between a pass, the main search's move and a finishing move.
    fn end_or_go_on(
        &mut self,
        request: MoveRequest,
        mut first: ByColor<Ownership>,
        memory: &mut Memory,
    ) -> Option<Answer> {
        let main = main_search(memory);
        let (game, color) = (&main.root().game, request.color);
        if main.visits() > self.tuning.survey_visits {
            first[color] = main.ownership().clone();
        }
        let mut unfinished = manners::unfinished(game, color, &first, request.cleanup);
        if manners::is_early(game) && unfinished.is_empty() {
            unfinished = manners::playable(game, color);
        }
        let is_wide_open = unfinished.len() as f32 > ENDGAME_SHARE * game.size().area() as f32;
        let stands = best_move(main).play.point().is_some_and(|point| {
            unfinished.contains(point) || is_wide_open || manners::is_fighting_ko(game, color)
        });
        if stands {
            return Some(play_on(request, memory));
        }
        if unfinished.is_empty() {
            // The first pass gives the opponent a free move.
            return Some(match game.passes() == 0 && is_risky(Move::Pass, request, main) {
                true => play_on(request, memory),
                false => Answer::Move { play: Move::Pass, resign: false },
            });
        }
        self.begin(Stage::Finishing(request), self.fresh_search(color).focused_on(unfinished));
        None
    }

    fn fresh_search(&self, to_move: Color) -> Search {
        Search::new(Root { game: self.search.root().game.clone(), to_move }, self.tuning)
    }

    /// Starts a short search, and returns the one that it replaces.
    fn begin(&mut self, stage: Stage, search: Search) -> Search {
        (self.stage, self.visits, self.deadline) = (stage, self.tuning.survey_visits, None);
        std::mem::replace(&mut self.search, search)
    }
}

fn main_search(memory: &Memory) -> &Search {
    memory.search.as_ref().expect("the main search comes before the surveys")
}

fn best_move(search: &Search) -> Candidate {
    *search.candidates().first().expect("a pass is always possible")
}

/// Whether Hard's main search has found `play` worse than its own stone. It reads a cut inside a
/// territory that the surveys are too short to see.
fn is_risky(play: Move, request: MoveRequest, main: &Search) -> bool {
    let best = best_move(main);
    let is_worse = |other: &Candidate| other.visits > 0 && other.win < best.win - RISK;
    request.level == Level::HARD
        && best.play != Move::Pass
        && main.candidates().iter().any(|other| other.play == play && is_worse(other))
}

/// Whether the opponent has passed, or the best move is a pass or lies in somebody's territory.
fn may_be_over(search: &Search) -> bool {
    let game = &search.root().game;
    let Move::Place(point) = best_move(search).play else { return true };
    game.passes() > 0
        || !manners::is_early(game)
            && !manners::neutral_points(game, search.ownership()).contains(point)
}

/// The level's move in a game that goes on.
fn play_on(request: MoveRequest, memory: &mut Memory) -> Answer {
    let Memory { rng, despair, search, .. } = memory;
    let search = search.as_ref().expect("the main search is done");
    let best = best_move(search);
    let play = own_choice(request.level, search, rng).map_or(best.play, Move::Place);
    // The lower levels' opponents are beginners, who learn more from counting.
    let resign = request.level == Level::HARD
        && despair.resigns(&search.root().game, request.color, &best)
        && !request.cleanup;
    Answer::Move { play, resign }
}
