//! Serves requests in short slices, so that a new one is never kept waiting.

use std::io::{Read, Seek};
use std::sync::Arc;
use std::time::Duration;

use engine::{Batch, Engine, Evaluation, Level, NetworkSlot, Question};
use net::{Kernel, Network};
use web_time::Instant;

use crate::pool::{self, Pool, Post};
use crate::{LARGEST_NETWORK, NetworkFault, Query, Reply, Request};

/// Well under the 100 ms in which a search must stop.
const SLICE: Duration = Duration::from_millis(20);
const HEARTBEAT: Duration = Duration::from_millis(400);
/// A gap this long between slices means that the tab was suspended.
const SUSPENSION: Duration = Duration::from_secs(2);

struct Work {
    id: u32,
    query: Box<Query>,
    /// The levels below Hard have too little to do to share it.
    is_shared: bool,
    reported: Instant,
    /// The end of the last slice.
    worked: Instant,
}

pub struct Service {
    engine: Engine,
    work: Option<Work>,
    pool: Pool,
    /// Helpers that were dropped for their silence.
    lost_helpers: Vec<u32>,
    own: Option<Arc<Network>>,
    guest: Option<Arc<Network>>,
}

impl Service {
    pub fn new(seed: u64) -> Self {
        Self {
            engine: Engine::new(1, seed),
            work: None,
            pool: Pool::default(),
            lost_helpers: Vec::new(),
            own: None,
            guest: None,
        }
    }

    /// Takes a network, and returns its name. If the file is bad, nothing changes.
    pub fn load(
        &mut self,
        slot: NetworkSlot,
        file: impl Read + Seek,
    ) -> Result<String, NetworkFault> {
        let network = Arc::new(Network::read(file, LARGEST_NETWORK)?);
        self.engine.set_network(slot, &network, Kernel::best());
        (self.work, self.pool) = Default::default();
        let held = if slot == NetworkSlot::Own { &mut self.own } else { &mut self.guest };
        Ok(held.insert(network).name().into())
    }

    /// The network that Hard uses.
    pub fn network(&self) -> Option<&Arc<Network>> {
        self.guest.as_ref().or(self.own.as_ref())
    }

    pub fn handle(&mut self, request: Request) {
        self.work = None;
        match request {
            Request::Ask { id, query } => {
                self.engine.ask(&query.game, query.question);
                let is_shared =
                    !matches!(query.question, Question::Move(r) if r.level != Level::HARD);
                let now = Instant::now();
                self.work = Some(Work { id, query, is_shared, reported: now, worked: now });
            }
            Request::Stop => self.engine.stop(),
        }
    }

    /// Whether [`Self::work`] should be called again.
    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Thinks for one slice.
    pub fn work(&mut self) -> Option<Reply> {
        let work = self.work.as_mut()?;
        if work.worked.elapsed() > SUSPENSION {
            // Or the search would take the lost time for thinking time, and move at once.
            self.engine.ask(&work.query.game, work.query.question);
        }
        for helper in self.pool.overdue() {
            self.pool.dismiss(helper, &mut self.engine);
            self.lost_helpers.push(helper);
        }
        let is_shared = work.is_shared && !self.pool.is_empty();
        if is_shared {
            self.pool.distribute(&mut self.engine);
        }
        // Helpers are heard only between slices, so with them a slice is one batch.
        if let Some(answer) = self.engine.think(if is_shared { Duration::ZERO } else { SLICE }) {
            return Some(Reply::Answer { id: self.work.take()?.id, answer });
        }
        work.worked = Instant::now();
        (work.reported.elapsed() >= HEARTBEAT).then(|| {
            work.reported = Instant::now();
            Reply::Thinking
        })
    }

    /// How many helpers the present query could use on a device with `cores`.
    pub fn helpers_wanted(&self, cores: usize) -> usize {
        let network = self.network().filter(|_| self.work.as_ref().is_some_and(|w| w.is_shared));
        network.map_or(0, |network| pool::helpers_for(cores, network.bytes()))
    }

    /// Takes on a helper that has the same networks, until they change.
    pub fn add_helper(&mut self, helper: u32, post: Post) {
        self.pool.join(helper, post);
    }

    pub fn dismiss_helper(&mut self, helper: u32) {
        self.pool.dismiss(helper, &mut self.engine);
    }

    pub fn take_lost_helpers(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.lost_helpers)
    }

    pub fn collect(&mut self, helper: u32, evaluations: Vec<Evaluation>) {
        self.pool.collect(helper, evaluations, &mut self.engine);
    }

    /// A helper's whole job.
    pub fn evaluate(&mut self, batch: &Batch) -> Vec<Evaluation> {
        self.engine.evaluate(batch)
    }

    /// The visits of the present or last search.
    pub fn visits(&self) -> u32 {
        self.engine.progress().map_or(0, |analysis| analysis.visits)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::sync::mpsc::channel;

    use engine::{Budget, MoveRequest};
    use net::sample::{self, Encoding};
    use rules::{Color, Game, Size};

    use super::*;
    use crate::{decode, encode};

    fn ask(id: u32, visits: u32) -> Request {
        let request = MoveRequest::new(Color::Black, Level::HARD, Budget::Visits(visits));
        let query = Query { game: Game::new(Size::NINE), question: Question::Move(request) };
        decode(&encode(&Request::Ask { id, query: Box::new(query) })).unwrap()
    }

    #[test]
    fn a_new_query_replaces_one_that_would_never_end() {
        let mut service = Service::new(1);
        service.handle(ask(1, u32::MAX));
        assert!(!matches!(service.work(), Some(Reply::Answer { .. })));
        service.handle(ask(2, 10));
        let reply =
            std::iter::repeat_with(|| service.work()).flatten().find(|r| *r != Reply::Thinking);
        assert!(matches!(reply, Some(Reply::Answer { id: 2, .. })));
        assert!(!service.is_busy());
    }

    fn with_network() -> Service {
        let mut service = Service::new(1);
        let name =
            service.load(NetworkSlot::Guest, Cursor::new(sample::network(8, Encoding::Binary)));
        assert_eq!(name.as_deref(), Ok("sample-8"));
        service
    }

    #[test]
    fn a_bad_network_leaves_the_one_that_was_there() {
        let mut service = with_network();
        assert_eq!(
            service.load(NetworkSlot::Guest, Cursor::new("(;)")),
            Err(NetworkFault::NotANetwork)
        );
        assert_eq!(service.network().unwrap().name(), "sample-8");
    }

    #[test]
    fn a_search_makes_all_its_visits_with_a_live_helper_and_a_dead_one() {
        let (mut lead, mut helper) = (with_network(), with_network());
        let (sender, batches) = channel();
        lead.add_helper(1, Box::new(move |batch| sender.send(encode(batch)).unwrap()));
        lead.add_helper(2, Box::new(|_| {}));
        lead.handle(ask(1, 300));
        let mut helped = 0;
        while !matches!(lead.work(), Some(Reply::Answer { .. })) {
            for batch in batches.try_iter() {
                let evaluations = helper.evaluate(&decode(&batch).unwrap());
                helped += evaluations.len();
                lead.collect(1, evaluations);
            }
        }
        assert!(lead.visits() == 300 && helped > 100, "{} and {helped}", lead.visits());
        assert_eq!(lead.take_lost_helpers(), [2]);
    }

    #[test]
    fn a_search_that_was_suspended_gets_its_time_again() {
        let request = MoveRequest::new(Color::Black, Level::HARD, Budget::Time(SUSPENSION));
        let query =
            Box::new(Query { game: Game::new(Size::NINE), question: Question::Move(request) });
        let mut service = Service::new(1);
        service.handle(Request::Ask { id: 1, query });
        service.work();
        std::thread::sleep(SUSPENSION + SLICE);
        assert!(!matches!(service.work(), Some(Reply::Answer { .. })));
    }

    #[test]
    fn the_pool_fits_the_cores_and_shrinks_for_a_large_network() {
        let small = [1, 2, 4, 32].map(|cores| pool::helpers_for(cores, 10 << 20));
        assert_eq!(small, [0, 1, 2, 4]);
        assert_eq!([120, 300].map(|megabytes| pool::helpers_for(32, megabytes << 20)), [2, 0]);
    }

    #[test]
    fn a_stopped_service_does_no_more_work() {
        let mut service = Service::new(1);
        service.handle(ask(1, u32::MAX));
        service.handle(Request::Stop);
        assert!(!service.is_busy());
        assert_eq!(service.work(), None);
    }
}
