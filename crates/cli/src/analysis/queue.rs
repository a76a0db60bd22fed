//! Shares the processor among the searches that wait, a slice of time at once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::{AnalysisRequest, Answer, Budget, Engine, Question};
use net::Network;
use serde_json::Value;

use super::query::Search;
use super::report;
use crate::networks;

const SLICE: Duration = Duration::from_millis(20);
/// A search that has had this long gives every other slice away, so that one without an end, such
/// as KaTrain's pondering, holds up no other.
const LONG: Duration = Duration::from_secs(1);
/// Each search that has begun keeps an engine, with its graph.
const MOST_BEGUN: usize = 4;

struct Task {
    search: Search,
    engine: Option<Engine>,
    spent: Duration,
    reported: Instant,
}

pub struct Queue {
    /// By priority, and then in the order in which they came.
    tasks: Vec<Task>,
    idle: Vec<Engine>,
    threads: usize,
    network: Option<Arc<Network>>,
    is_sharing: bool,
}

impl Queue {
    pub fn new(threads: usize, network: Option<Arc<Network>>) -> Self {
        Self { tasks: Vec::new(), idle: Vec::new(), threads, network, is_sharing: false }
    }

    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    pub fn add(&mut self, searches: Vec<Search>) {
        let task =
            |search| Task { search, engine: None, spent: Duration::ZERO, reported: Instant::now() };
        self.tasks.extend(searches.into_iter().map(task));
        self.tasks.sort_by_key(|task| std::cmp::Reverse(task.search.priority));
    }

    pub fn clear_cache(&mut self) {
        self.idle.clear();
    }

    /// Ends the searches of one query or of all, and returns their last reports.
    pub fn terminate(&mut self, id: Option<&str>, turns: Option<Vec<usize>>) -> Vec<Value> {
        let is_named = |Task { search, .. }: &mut Task| {
            id.is_none_or(|id| id == search.query.id)
                && turns.as_ref().is_none_or(|turns| turns.contains(&search.turn))
        };
        let ended: Vec<Task> = self.tasks.extract_if(.., is_named).collect();
        ended.into_iter().map(|task| self.finish(task)).collect()
    }

    /// Searches for one slice, and returns any report that is then due.
    pub fn work(&mut self) -> Option<Value> {
        let at = self.choose()?;
        let Task { search, engine, spent, reported } = &mut self.tasks[at];
        let engine = engine.get_or_insert_with(|| {
            let new = || networks::engine(self.threads, fastrand::u64(..), self.network.as_ref());
            let (mut engine, game) = (self.idle.pop().unwrap_or_else(new), search.game());
            let (color, budget) = (game.to_move(), Budget::Visits(search.query.visits));
            let request = AnalysisRequest { color, budget, focus: search.focus(color) };
            engine.ask(&game, Question::Analysis(request));
            *reported = Instant::now();
            engine
        });
        let start = Instant::now();
        let answer = engine.think(SLICE);
        *spent += start.elapsed();
        if let Some(Answer::Analysis(analysis)) = answer {
            let task = self.tasks.remove(at);
            self.idle.extend(task.engine);
            return Some(report::of(&task.search, Some(&analysis), false));
        }
        if *spent >= search.query.time {
            let task = self.tasks.remove(at);
            return Some(self.finish(task));
        }
        search.query.report_every.filter(|&interval| reported.elapsed() >= interval)?;
        *reported = Instant::now();
        Some(report::of(search, engine.progress().as_ref(), true))
    }

    fn choose(&mut self) -> Option<usize> {
        self.is_sharing ^= true;
        let has_room = self.tasks.iter().filter(|task| task.engine.is_some()).count() < MOST_BEGUN;
        let mut ready =
            self.tasks.iter().enumerate().filter(|(_, task)| has_room || task.engine.is_some());
        let chosen = match self.is_sharing {
            true => ready.min_by_key(|(_, task)| task.spent.max(LONG)),
            false => ready.next(),
        };
        chosen.map(|(at, _)| at)
    }

    fn finish(&mut self, Task { search, mut engine, .. }: Task) -> Value {
        let analysis = engine.as_ref().and_then(Engine::progress);
        engine.iter_mut().for_each(Engine::stop);
        self.idle.extend(engine);
        report::of(&search, analysis.as_ref(), false)
    }
}
