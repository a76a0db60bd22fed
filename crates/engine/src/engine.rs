//! The engine as its hosts see it: ask a question, then let it think in slices until it answers.

use std::sync::Mutex;
use std::time::Duration;

use fastrand::Rng;
use rules::Game;
use web_time::Instant;

use crate::evaluator::Evaluator;
use crate::manners::Despair;
use crate::playout::Playouts;
use crate::thought::{Memory, Thought};
use crate::{Answer, Question, Status};

pub struct Engine {
    /// One for each thread.
    evaluators: Vec<Box<dyn Evaluator>>,
    memory: Memory,
    thought: Option<Thought>,
}

impl Engine {
    /// With one thread and a budget of visits, the same seed gives the same answers.
    pub fn new(threads: usize, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let evaluator = |_| Box::new(Playouts::new(rng.u64(..))) as Box<dyn Evaluator>;
        let evaluators = (0..threads.max(1)).map(evaluator).collect();
        let memory = Memory { rng, despair: Despair::default(), search: None };
        Self { evaluators, memory, thought: None }
    }

    /// Starts on a question, and drops any other. A time budget runs from now.
    pub fn ask(&mut self, game: &Game, question: Question) {
        let tuning = self.evaluators[0].tuning();
        self.thought = Some(Thought::new(game, question, tuning, &mut self.memory));
    }

    /// Drops the question.
    pub fn stop(&mut self) {
        self.thought = None;
    }

    /// Works on the question for about `slice`, and returns the answer if that finished it.
    pub fn think(&mut self, slice: Duration) -> Option<Answer> {
        let until = Instant::now() + slice;
        let thought = self.thought.as_mut()?;
        while Instant::now() < until {
            search_on_all_threads(thought, &mut self.evaluators, until);
            if thought.is_spent()
                && let Some(answer) = thought.conclude(&mut self.memory)
            {
                self.thought = None;
                return Some(answer);
            }
        }
        None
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
            Answer::Move { .. } => unreachable!("no move was asked for"),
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
    let work = |evaluator: &mut Box<dyn Evaluator>| {
        while Instant::now() < until && !lock().is_spent() {
            let batch = lock().gather();
            match batch {
                Some(batch) => {
                    let evaluations = evaluator.evaluate(&batch.root, &batch.leaves);
                    lock().absorb(&batch, evaluations);
                }
                None => std::thread::yield_now(),
            }
        }
    };
    let (own, others) = evaluators.split_first_mut().expect("there is at least one thread");
    if others.is_empty() {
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
