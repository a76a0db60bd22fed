//! The engine as its hosts see it: ask a question, then let it think in slices until it answers.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use fastrand::Rng;
use net::{Kernel, Network};
use rules::Game;
use web_time::Instant;

use crate::evaluator::{Batch, Evaluation, Evaluator};
use crate::manners::Despair;
use crate::panel::Panel;
use crate::thought::{Memory, Thought};
use crate::{Analysis, Answer, Question, Seat, Status};

pub struct Engine {
    panel: Panel,
    memory: Memory,
    thought: Option<Thought>,
}

impl Engine {
    /// With one thread and a budget of visits, the same seed gives the same answers. It judges by
    /// simulated games until it is given a network.
    pub fn new(threads: usize, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let panel = Panel::new(threads, rng.fork());
        let memory = Memory { rng, despair: Despair::default(), search: None, seat: Seat::Own };
        Self { panel, memory, thought: None }
    }

    /// Takes a network, and drops the question.
    pub fn seat(&mut self, seat: Seat, network: &Arc<Network>, kernel: Kernel) {
        (self.thought, self.memory.search) = (None, None);
        self.panel.seat(seat, network, kernel);
    }

    /// Starts on a question, and drops any other. A time budget runs from now.
    pub fn ask(&mut self, game: &Game, question: Question) {
        self.stop();
        let seat = self.panel.seat_for(&question);
        let tuning = self.panel.evaluators(seat)[0].tuning(game.size());
        self.thought = Some(Thought::new(game, question, (seat, tuning), &mut self.memory));
    }

    /// Drops the question.
    pub fn stop(&mut self) {
        if let Some(thought) = self.thought.take() {
            thought.abandon(&mut self.memory);
        }
    }

    /// Works on the question for about `slice`, and returns the answer if that finished it. It
    /// judges at least one batch, and returns early if it has to wait for one that it has lent.
    pub fn think(&mut self, slice: Duration) -> Option<Answer> {
        let until = Instant::now() + slice;
        let thought = self.thought.as_mut()?;
        loop {
            search_on_all_threads(thought, self.panel.evaluators(thought.seat), until);
            if !thought.is_spent() {
                return None;
            }
            if let Some(answer) = thought.conclude(&mut self.memory) {
                self.stop();
                return Some(answer);
            }
        }
    }

    /// What the search for a move or an analysis has found so far, or had found at its end.
    pub fn progress(&self) -> Option<Analysis> {
        let running = self.thought.as_ref().and_then(Thought::main_search);
        running.or(self.memory.search.as_ref()).filter(|main| main.visits() > 0).map(Analysis::of)
    }

    /// Leaves for another engine, with the same networks, to [`Self::evaluate`].
    pub fn lend(&mut self) -> Option<Batch> {
        self.thought.as_mut()?.gather()
    }

    pub fn evaluate(&mut self, batch: &Batch) -> Vec<Evaluation> {
        self.panel.evaluators(batch.seat)[0].evaluate(&batch.root, &batch.leaves)
    }

    /// Takes the results for the very batch that [`Self::lend`] gave. Late ones are dropped.
    pub fn collect(&mut self, batch: &Batch, evaluations: Vec<Evaluation>) {
        if let Some(thought) = &mut self.thought {
            thought.absorb(batch, evaluations);
        }
    }

    /// Asks, and thinks until the answer is there.
    pub fn answer(&mut self, game: &Game, question: Question) -> Answer {
        self.ask(game, question);
        loop {
            if let Some(answer) = self.think(Duration::from_secs(60)) {
                return answer;
            }
        }
    }

    /// The answer to [`Question::Status`].
    pub fn status(&mut self, game: &Game) -> Status {
        match self.answer(game, Question::Status) {
            Answer::Status(status) => status,
            _ => unreachable!("a status was asked for"),
        }
    }
}

/// Runs the present search until it is spent or the time is up.
fn search_on_all_threads(
    thought: &mut Thought,
    evaluators: &mut [Box<dyn Evaluator>],
    until: Instant,
) {
    let thought = Mutex::new(thought);
    let lock = || thought.lock().expect("no search thread has panicked");
    let is_alone = evaluators.len() == 1;
    let work = |evaluator: &mut Box<dyn Evaluator>| {
        while !lock().is_spent() {
            let batch = lock().gather();
            match batch {
                Some(batch) => {
                    let evaluations = evaluator.evaluate(&batch.root, &batch.leaves);
                    lock().absorb(&batch, evaluations);
                }
                None if is_alone => break,
                None => std::thread::yield_now(),
            }
            if Instant::now() >= until {
                break;
            }
        }
    };
    let (own, others) = evaluators.split_first_mut().expect("there is at least one thread");
    if is_alone {
        // A browser has no threads, not even an empty scope of them.
        return work(own);
    }
    std::thread::scope(|scope| {
        for evaluator in others {
            scope.spawn(|| work(evaluator));
        }
        work(own);
    });
}
