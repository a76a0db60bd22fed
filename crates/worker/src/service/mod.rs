//! Serves requests in short slices, so that a new one is never kept waiting.

use std::io::{Read, Seek};
use std::sync::Arc;
use std::time::Duration;

use engine::neural::speed;
use engine::{Batch, Engine, Evaluation, Level, NetworkSlot, Question};
use net::{Kernel, Network};
use web_time::Instant;

use crate::gpu::{Gpu, Run};
use crate::pool::{self, Pool, Post};
use crate::{LARGEST_NETWORK, NetworkFault, Query, Reply, Request, Setup};

/// Well under the 100 ms in which a search must stop.
const SLICE: Duration = Duration::from_millis(20);
const HEARTBEAT: Duration = Duration::from_millis(400);
/// A gap this long between slices means that the tab was suspended.
const SUSPENSION: Duration = Duration::from_secs(2);

/// A network of more bytes than this has no memory to spare for a copy in integers.
const MOST_BYTES_FOR_INTEGERS: usize = 100 << 20;

/// The player's network, for Hard and analysis.
struct Guest {
    network: Arc<Network>,
    /// Positions of 19 x 19 a second, on all the workers.
    cpu_speed: f32,
}

struct Work {
    id: u32,
    query: Box<Query>,
    /// The levels below Hard have too little to do to share it, and the solver cannot.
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
    guest: Option<Guest>,
    gpu: Option<Gpu>,
    cores: usize,
}

impl Service {
    pub fn new(seed: u64, cores: usize) -> Self {
        Self {
            engine: Engine::new(1, seed),
            work: None,
            pool: Pool::default(),
            lost_helpers: Vec::new(),
            own: None,
            guest: None,
            gpu: None,
            cores,
        }
    }

    /// Takes a network, and returns its name. It drops the helpers and the GPU, and begins the query
    /// again. If the file is bad, nothing changes.
    pub fn load(
        &mut self,
        slot: NetworkSlot,
        file: impl Read + Seek,
    ) -> Result<String, NetworkFault> {
        let network = Arc::new(Network::read(file, LARGEST_NETWORK)?);
        let (name, kernel) = (network.name().into(), kernel_for(&network));
        self.engine.set_network(slot, &network, kernel);
        (self.pool, self.gpu) = Default::default();
        if slot == NetworkSlot::Own {
            self.own = Some(network);
        } else {
            self.guest = Some(Guest { network, cpu_speed: 0.0 });
        }
        self.ask_again();
        Ok(name)
    }

    /// Times the network that was just loaded, which a helper need not do.
    pub fn time_cpu(&mut self) {
        if let Some(Guest { network, cpu_speed, .. }) = &mut self.guest {
            let workers = 1 + pool::helpers_for(self.cores, bytes_of(network));
            *cpu_speed = speed(network, kernel_for(network)) * workers as f32;
            self.ask_again();
        }
    }

    /// Puts a GPU on trial that holds [`Self::network`]. With `insist`, it need not be the faster.
    pub fn try_gpu(&mut self, run: Run, insist: bool) {
        self.dismiss_gpu();
        self.gpu = self.guest.as_ref().map(|Guest { network, cpu_speed }| {
            Gpu::new(run, network.clone(), if insist { 0.0 } else { *cpu_speed })
        });
    }

    /// Takes the outputs of the GPU's oldest batch, or `None` if that failed.
    pub fn hear_gpu(&mut self, side: usize, floats: Option<&[f32]>) {
        let Some(gpu) = &mut self.gpu else { return };
        let was_on_trial = gpu.is_on_trial();
        if floats.is_none_or(|floats| gpu.hear(side, floats, &mut self.engine).is_err()) {
            self.dismiss_gpu();
        }
        if was_on_trial && !self.gpu.as_ref().is_some_and(Gpu::is_on_trial) {
            // The trial took its time from the search.
            self.ask_again();
        }
    }

    /// The search goes on with the CPU.
    fn dismiss_gpu(&mut self) {
        if let Some(gpu) = self.gpu.take() {
            gpu.dismiss(&mut self.engine);
        }
    }

    /// Whether it holds a GPU, on trial or in use.
    pub fn has_gpu(&self) -> bool {
        self.gpu.is_some()
    }

    fn is_on_gpu(&self) -> bool {
        self.gpu.is_some() && self.engine.slot() != NetworkSlot::Own
    }

    pub fn setup(&self) -> Setup {
        Setup { uses_gpu: self.gpu.as_ref().is_some_and(|gpu| !gpu.is_on_trial()) }
    }

    fn ask_again(&mut self) {
        if let Some(work) = &mut self.work {
            self.engine.ask(&work.query.game, work.query.question);
            work.worked = Instant::now();
        }
    }

    /// The network that Hard uses.
    pub fn network(&self) -> Option<&Arc<Network>> {
        self.guest.as_ref().map(|guest| &guest.network).or(self.own.as_ref())
    }

    pub fn handle(&mut self, request: Request) {
        self.work = None;
        match request {
            Request::Ask { id, query } => {
                let is_shared = match query.question {
                    Question::Move(request) => request.level == Level::HARD,
                    Question::Solve(_) | Question::Reply(_) | Question::Ranks => false,
                    _ => true,
                };
                let now = Instant::now();
                self.work = Some(Work { id, query, is_shared, reported: now, worked: now });
                self.ask_again();
            }
            Request::Stop => self.engine.stop(),
        }
    }

    /// Whether [`Self::work`] should be called again.
    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Whether there is nothing to do until the GPU is heard, but to keep the heartbeat going.
    pub fn is_waiting(&self) -> bool {
        self.gpu.as_ref().is_some_and(|gpu| gpu.is_on_trial() || gpu.is_busy() && self.is_on_gpu())
    }

    /// Thinks for one slice.
    pub fn work(&mut self) -> Option<Reply> {
        let work = self.work.as_ref()?;
        let (is_shared, size) = (work.is_shared, work.query.game.size());
        if work.worked.elapsed() > SUSPENSION {
            // Or the search would take the lost time for thinking time, and move at once.
            self.ask_again();
        }
        for helper in self.pool.overdue() {
            self.pool.dismiss(helper, &mut self.engine);
            self.lost_helpers.push(helper);
        }
        if self.gpu.as_ref().is_some_and(Gpu::has_hung) {
            self.hear_gpu(0, None);
        }
        let is_on_gpu = self.is_on_gpu();
        let answer = match &mut self.gpu {
            // A search would spoil the timing.
            Some(gpu) if gpu.is_on_trial() => None,
            Some(gpu) if is_on_gpu => self.engine.poll().or_else(|| {
                gpu.feed(&mut self.engine, size);
                None
            }),
            // Helpers are heard only between slices, so with them a slice is one batch.
            _ if is_shared && !self.pool.is_empty() => {
                self.pool.distribute(&mut self.engine);
                self.engine.think(Duration::ZERO)
            }
            _ => self.engine.think(SLICE),
        };
        if let Some(answer) = answer {
            return Some(Reply::Answer { id: self.work.take()?.id, answer });
        }
        let work = self.work.as_mut()?;
        work.worked = Instant::now();
        (work.reported.elapsed() >= HEARTBEAT).then(|| {
            work.reported = Instant::now();
            Reply::Thinking
        })
    }

    /// How many helpers the present query could use.
    pub fn helpers_wanted(&self) -> usize {
        let is_shared = self.work.as_ref().is_some_and(|work| work.is_shared);
        let network =
            self.network().filter(|_| is_shared && !self.is_on_gpu() && !self.is_waiting());
        network.map_or(0, |network| pool::helpers_for(self.cores, bytes_of(network)))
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

pub fn kernel_for(network: &Network) -> Kernel {
    if network.bytes() <= MOST_BYTES_FOR_INTEGERS { Kernel::fastest() } else { Kernel::best() }
}

/// With its copy in integers.
fn bytes_of(network: &Network) -> usize {
    network.bytes()
        + if network.bytes() <= MOST_BYTES_FOR_INTEGERS { network.bytes() / 2 } else { 0 }
}

#[cfg(test)]
mod tests;
