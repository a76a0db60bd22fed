//! The engine's interface. A host asks a question, then calls `think` in time slices until it
//! answers.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use fastrand::Rng;
use net::{Kernel, Network, Output};
use rules::Game;
use web_time::Instant;

use crate::endgame::ResignTracker;
use crate::evaluator::{Batch, Evaluation, Evaluator};
use crate::evaluators::Evaluators;
use crate::job::{EngineState, Job};
use crate::levels::estimate_ranks;
use crate::neural::Encoded;
use crate::solver::{self, Task};
use crate::{Analysis, Answer, NetworkSlot, Question, Status, rule_sets};

pub struct Engine {
    evaluators: Evaluators,
    state: EngineState,
    job: Option<Job>,
    /// The work on a question that needs no search.
    solving: Option<Task<Answer>>,
}

impl Engine {
    /// Creates an engine that evaluates by playouts alone until it is given a network. With one
    /// thread and a budget of visits, the same seed gives the same answers.
    pub fn new(threads: usize, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let evaluators = Evaluators::new(threads, rng.fork());
        let state = EngineState {
            rng,
            resign_tracker: ResignTracker::default(),
            search: None,
            slot: NetworkSlot::Own,
        };
        Self { evaluators, state, job: None, solving: None }
    }

    /// Puts a network in `slot`. This cancels the current question and drops the search tree.
    pub fn set_network(&mut self, slot: NetworkSlot, network: &Arc<Network>, kernel: Kernel) {
        (self.job, self.solving, self.state.search) = (None, None, None);
        self.evaluators.set_network(slot, network, kernel);
    }

    /// The network of the current or last question.
    pub fn slot(&self) -> NetworkSlot {
        self.state.slot
    }

    /// Starts on a question, and cancels any other. A time budget runs from now.
    pub fn ask(&mut self, game: &Game, question: Question) {
        self.stop();
        let (game, question) = &rule_sets::adapt(game, question);
        let (question, slot) = (*question, self.evaluators.slot_for(question));
        let net = self.evaluators.own.clone();
        self.solving = match question {
            Question::Ranks => {
                let ranks = estimate_ranks(game.clone(), net);
                Some(Task::new(async { Answer::Ranks(ranks.await) }))
            }
            _ => solver::task(game, question, net),
        };
        if self.solving.is_some() {
            return self.state.use_slot(slot);
        }
        let params = self.evaluators.in_slot(slot)[0].params(game.size());
        self.job = Some(Job::new(game, question, (slot, params), &mut self.state));
    }

    /// Cancels the current question.
    pub fn stop(&mut self) {
        self.solving = None;
        if let Some(job) = self.job.take() {
            job.close(&mut self.state);
        }
    }

    /// Searches for about `slice`, and returns the answer if that finished the question. It
    /// evaluates at least one batch, and returns early if it must wait for a batch from
    /// [`Self::take_batch`].
    pub fn think(&mut self, slice: Duration) -> Option<Answer> {
        let until = Instant::now() + slice;
        loop {
            if let Some(job) = &mut self.job {
                search_on_all_threads(job, self.evaluators.in_slot(job.slot), until);
            }
            if self.solving.is_none() && !self.job.as_ref()?.is_finished() {
                return None;
            }
            let answer = self.poll();
            if answer.is_some() || Instant::now() >= until {
                return answer;
            }
        }
    }

    /// Like [`Self::think`], but it evaluates no leaves itself.
    pub fn poll(&mut self) -> Option<Answer> {
        let answer = match &mut self.solving {
            Some(task) => task.step()?,
            None => self.job.as_mut().filter(|job| job.is_finished())?.advance(&mut self.state)?,
        };
        self.stop();
        Some(answer)
    }

    /// Returns a snapshot of the running search for a move or an analysis, or else of the last one.
    pub fn progress(&self) -> Option<Analysis> {
        let running = self.job.as_ref().and_then(Job::main_search);
        running.or(self.state.search.as_ref()).filter(|main| main.visits() > 0).map(Analysis::of)
    }

    /// Selects leaves for another engine, with the same networks, to [`Self::evaluate`].
    pub fn take_batch(&mut self) -> Option<Batch> {
        self.job.as_mut()?.gather(None)
    }

    /// Selects up to `most` leaves for a host that runs the network in `slot` on another device.
    /// There are none if the question uses another network.
    pub fn take_encoded(&mut self, slot: NetworkSlot, most: usize) -> Option<(Batch, Encoded)> {
        let job = self.job.as_mut().filter(|job| job.slot == slot)?;
        let neural = self.evaluators.neural(slot)?;
        let batch = job.gather(Some(most))?;
        let encoded = neural.encode(&batch.root, &batch.leaves);
        Some((batch, encoded))
    }

    /// Backs up a batch from [`Self::take_encoded`].
    ///
    /// # Panics
    /// If there are fewer `outputs` than inputs.
    pub fn submit_outputs(&mut self, (batch, encoded): (Batch, Encoded), outputs: &[Output]) {
        if let Some(neural) = self.evaluators.neural(batch.slot) {
            let evaluations = neural.decode(encoded, outputs);
            self.submit_batch(&batch, evaluations);
        }
    }

    /// Evaluates the leaves of another engine's batch, in order.
    pub fn evaluate(&mut self, batch: &Batch) -> Vec<Evaluation> {
        self.evaluators.in_slot(batch.slot)[0].evaluate(&batch.root, &batch.leaves)
    }

    /// Backs up the evaluations of a batch. `batch` must be the value that [`Self::take_batch`]
    /// returned, not a deserialised copy. Results for a search that has ended are dropped.
    pub fn submit_batch(&mut self, batch: &Batch, evaluations: Vec<Evaluation>) {
        if let Some(job) = &mut self.job {
            job.back_up(batch, evaluations);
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

/// Runs the current search until it has used its budget or `until` has passed.
fn search_on_all_threads(job: &mut Job, mut evaluators: Vec<&mut dyn Evaluator>, until: Instant) {
    let job = Mutex::new(job);
    let lock = || job.lock().expect("no search thread has panicked");
    let is_alone = evaluators.len() == 1;
    let work = |evaluator: &mut &mut dyn Evaluator| {
        while !lock().is_finished() {
            let batch = lock().gather(None);
            match batch {
                Some(batch) => {
                    let evaluations = evaluator.evaluate(&batch.root, &batch.leaves);
                    lock().back_up(&batch, evaluations);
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
