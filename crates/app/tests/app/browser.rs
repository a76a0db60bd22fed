//! A browser in memory: tabs that run the app's effects, by a clock that the test moves.

use std::collections::BTreeMap;

use app::storage::database::{Handle, Request, StorageEvent};
use app::{App, Asset, Device, Effect, Event, Startup, UnpackedFile, View};
use fastrand::Rng;
use sgf::encoding::Encoding;
use text::Language;
use worker::Reply;

use crate::fake_engine::FakeEngine;
use crate::indexed_db::IndexedDb;

/// In milliseconds.
pub const DAY: u64 = 86_400_000;
const START: u64 = 1_800_000_000_000;
const WORKER_START: u64 = 100;
const THINKING: u64 = 50;
const LONGEST_WAIT: u64 = 600_000;

/// What a tab's page has under way. A reload ends all of it.
enum Task {
    Event(Event),
    Storage(u32, Request),
    /// With the number of the worker that sends it.
    Worker(u32, Reply),
}

#[derive(Default)]
pub struct Tab {
    app: Option<App>,
    pub session_storage: Option<String>,
    /// Each history entry's number and fragment.
    entries: Vec<(Option<u32>, String)>,
    at: usize,
    pub is_database_open: bool,
    /// Changes when a worker starts or ends.
    worker: u32,
    is_worker_alive: bool,
    /// Every effect since the page loaded.
    pub effects: Vec<Effect>,
}

pub struct Browser {
    /// In milliseconds since 1970.
    pub now: u64,
    pub rng: Rng,
    pub database: IndexedDb,
    pub engine: FakeEngine,
    pub is_online: bool,
    pub grants_persistence: bool,
    pub tabs: Vec<Tab>,
    /// The tab that the player is using.
    pub front: usize,
    /// How many events the apps have had, not counting the clock's.
    pub events: usize,
    /// Every game as it stood after each change, as SGF.
    pub held_games: Vec<String>,
    /// For each handle, the files that it unpacks to.
    pub disk: Vec<Vec<Vec<u8>>>,
    /// By time, and then in the order in which they began.
    tasks: BTreeMap<(u64, usize), (usize, Task)>,
    tasks_begun: usize,
}

impl Browser {
    pub fn new(seed: u64) -> Self {
        Self {
            now: START,
            rng: Rng::with_seed(seed),
            database: IndexedDb::default(),
            engine: FakeEngine::default(),
            is_online: true,
            grants_persistence: true,
            tabs: Vec::new(),
            front: 0,
            events: 0,
            held_games: Vec::new(),
            disk: Vec::new(),
            tasks: BTreeMap::new(),
            tasks_begun: 0,
        }
    }

    pub fn tab(&self) -> &Tab {
        &self.tabs[self.front]
    }

    pub fn fragment(&self) -> &str {
        &self.tab().entries[self.tab().at].1
    }

    /// `None` while the page is blank.
    pub fn view_of(&self, tab: usize) -> Option<View> {
        self.tabs[tab].app.as_ref()?.view()
    }

    /// Opens an address, such as `?size=13#/games`, in a new tab that comes to the front.
    pub fn open_tab(&mut self, address: &str) {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        self.tabs.push(Tab { entries: vec![(None, fragment.into())], ..Tab::default() });
        self.front = self.tabs.len() - 1;
        self.load(query);
    }

    /// A transaction that had begun may or may not still land.
    pub fn reload(&mut self) {
        for (at, (tab, task)) in std::mem::take(&mut self.tasks) {
            match task {
                _ if tab != self.front => _ = self.tasks.insert(at, (tab, task)),
                Task::Storage(_, request) if self.rng.bool() => {
                    _ = self.database.run(request, &mut self.tabs[tab].is_database_open)
                }
                _ => {}
            }
        }
        self.load("");
    }

    fn load(&mut self, query: &str) {
        let device = Device {
            languages: vec!["en-GB".into()],
            can_vibrate: true,
            address: "https://example.org/".into(),
            iso_date: |time| format!("2027-01-{}", 15 + (time as u64).saturating_sub(START) / DAY),
            decode: |bytes, name| {
                Encoding::for_label(name.as_bytes()).unwrap().decode(bytes).0.into_owned()
            },
        };
        let tab = &mut self.tabs[self.front];
        let (entry, fragment) = tab.entries[tab.at].clone();
        let (now, seed, query) = (self.now as f64, self.rng.u64(..), query.into());
        let (app, effects) = App::start(Startup {
            device,
            now,
            seed,
            query,
            fragment,
            entry,
            tab: tab.session_storage.clone(),
        });
        (tab.app, tab.is_database_open, tab.effects) = (Some(app), false, Vec::new());
        effects.into_iter().for_each(|effect| self.run(self.front, effect));
    }

    /// Back with -1, and Forward with 1.
    pub fn go(&mut self, by: isize) {
        let tab = &mut self.tabs[self.front];
        if let Some(at) = tab.at.checked_add_signed(by).filter(|&at| at < tab.entries.len()) {
            tab.at = at;
            let (entry, fragment) = tab.entries[at].clone();
            self.send(Event::Navigated { fragment, entry });
        }
    }

    /// With `is_heard`, the page gets an error event.
    pub fn kill_worker(&mut self, is_heard: bool) {
        if std::mem::take(&mut self.tabs[self.front].is_worker_alive) && is_heard {
            self.send(Event::WorkerFailed);
        }
    }

    /// With `is_heard`, the pages get a close event.
    pub fn close_database(&mut self, is_heard: bool) {
        for tab in 0..self.tabs.len() {
            if std::mem::take(&mut self.tabs[tab].is_database_open) && is_heard {
                self.send_to(tab, Event::Storage(StorageEvent::Closed));
            }
        }
    }

    /// Returns false if the app cancels the press that the event reports.
    pub fn send(&mut self, event: Event) -> bool {
        self.send_to(self.front, event)
    }

    fn send_to(&mut self, tab: usize, event: Event) -> bool {
        let app = self.tabs[tab].app.as_mut().unwrap();
        app.update(Event::Tick(self.now as f64));
        let effects = app.update(event);
        self.events += 1;
        let counts = !effects.contains(&Effect::CancelPress);
        effects.into_iter().for_each(|effect| self.run(tab, effect));
        counts
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while let Some(next) = self.tasks.first_entry().filter(|next| next.key().0 <= end) {
            let ((time, _), (tab, task)) = next.remove_entry();
            self.now = time;
            self.finish(tab, task);
        }
        self.now = end;
    }

    /// Waits until no tab has anything under way.
    pub fn wait_for_rest(&mut self) {
        let deadline = self.now + LONGEST_WAIT;
        while let Some(&(time, _)) = self.tasks.keys().next() {
            assert!(
                time < deadline,
                "the page never comes to rest: {:?}",
                self.tab().effects.last()
            );
            self.wait(time - self.now);
        }
    }

    fn finish(&mut self, tab: usize, task: Task) {
        let state = &mut self.tabs[tab];
        let event = match task {
            Task::Event(event) => event,
            Task::Storage(number, request) => Event::Storage(StorageEvent::Reply(
                number,
                self.database.run(request, &mut state.is_database_open),
            )),
            Task::Worker(worker, reply) if worker == state.worker && state.is_worker_alive => {
                Event::Engine(reply)
            }
            Task::Worker(..) => return,
        };
        self.send_to(tab, event);
    }

    fn later(&mut self, delay: u64, tab: usize, task: Task) {
        self.tasks_begun += 1;
        self.tasks.insert((self.now + delay, self.tasks_begun), (tab, task));
    }

    fn run(&mut self, tab: usize, effect: Effect) {
        let state = &mut self.tabs[tab];
        state.effects.push(effect.clone());
        let worker = state.worker;
        match effect {
            Effect::StartTimer(timer, wait) => {
                self.later(wait.as_millis() as u64, tab, Task::Event(Event::Timer(timer)))
            }
            Effect::Storage(number, request) => {
                let delay = self.database.schedule(self.now) - self.now;
                self.later(delay, tab, Task::Storage(number, request));
            }
            Effect::TellOtherTabs => {
                for other in (0..self.tabs.len()).filter(|&other| other != tab) {
                    self.later(
                        10,
                        other,
                        Task::Event(Event::Storage(StorageEvent::ChangedElsewhere)),
                    );
                }
            }
            Effect::HoldGame(sgf) => self.held_games.push(sgf),
            Effect::SaveTab(text) => state.session_storage = Some(text),
            Effect::RequestPersistence => {
                self.later(1, tab, Task::Event(Event::Persistence(self.grants_persistence)))
            }
            Effect::StartWorker => {
                (state.worker, state.is_worker_alive) = (worker + 1, true);
                self.later(
                    WORKER_START,
                    tab,
                    Task::Worker(worker + 1, Reply::Ready { has_network: self.is_online }),
                );
            }
            Effect::StopWorker => state.is_worker_alive = false,
            Effect::AskEngine(worker::Request::Ask { id, query }) => {
                let answer = self.engine.answer(&query, &mut self.rng);
                self.later(THINKING, tab, Task::Worker(worker, Reply::Answer { id, answer }));
            }
            Effect::LoadNetwork(_) => self.later(
                WORKER_START,
                tab,
                Task::Worker(worker, Reply::Network(Ok("guest".into()))),
            ),
            Effect::Fetch(asset) => {
                let body = match asset {
                    Asset::Catalogue(Language::Japanese) => {
                        include_str!("../../../text/locales/ja.ftl")
                    }
                    Asset::Problems => include_str!("../fixtures/problems.sgf"),
                    _ => "",
                };
                self.later(
                    20,
                    tab,
                    Task::Event(Event::Fetched(asset, self.is_online.then(|| body.into()))),
                );
            }
            Effect::PushEntry(number, fragment) => {
                state.at += 1;
                state.entries.truncate(state.at);
                state.entries.push((Some(number), fragment));
            }
            Effect::ReplaceEntry(number, fragment) => {
                let entry = &mut state.entries[state.at];
                *entry = (Some(number), fragment.unwrap_or(entry.1.clone()));
            }
            Effect::ReadFile(Handle(at)) => {
                let files = self.disk[at].clone();
                for (number, part) in (1..).zip(files.chunks(100)) {
                    let unpack = |bytes: &Vec<u8>| UnpackedFile {
                        text: sgf::encoding::decode(bytes),
                        bytes: Some(bytes.clone()),
                        ..UnpackedFile::default()
                    };
                    let left = files.len().saturating_sub(100 * number);
                    let event = Event::FilesRead(part.iter().map(unpack).collect(), left);
                    self.later(10 * number as u64, tab, Task::Event(event));
                }
            }
            Effect::CopyLink(link) => {
                self.later(1, tab, Task::Event(Event::LinkCopied(link, true)))
            }
            _ => {}
        }
    }
}
