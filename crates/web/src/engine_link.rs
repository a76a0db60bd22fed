//! Keeps a worker alive and working on the latest query, and drops every other answer.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use js_sys::Uint8Array;
use leptos::prelude::{set_interval, set_timeout};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Answer, NetworkFault, Query, Reply, Request, decode, encode};

use crate::browser::now;

/// An answer waits this long, so that the player sees their own move land first.
const SHORTEST_REPLY_MS: f64 = 350.0;
/// A worker that is silent this long in the middle of a query has died.
const LONGEST_SILENCE_MS: f64 = 4_000.0;
/// Loading may be slow.
const LONGEST_START_MS: f64 = 60_000.0;
/// The player is told after this many failures in a row.
const QUIET_FAILURES: u32 = 3;

pub enum Event {
    Answer(Answer),
    /// Workers keep failing.
    Down,
    Up,
    /// The outcome of [`EngineLink::load_network`]: the network's name, or its fault.
    Network(Blob, Result<String, NetworkFault>),
}

#[derive(Default)]
struct State {
    worker: Option<Connection>,
    query: Option<Query>,
    /// The id of the latest query.
    id: u32,
    is_answered: bool,
    asked_at: f64,
    heard_at: f64,
    failures: u32,
    /// The player's network, which each new worker is given.
    network: Option<Blob>,
    /// A file that is to replace it.
    candidate: Option<Blob>,
}

/// A worker, which is ended when this is dropped.
struct Connection {
    worker: Worker,
    is_ready: bool,
    /// The file that it is loading, during which it says nothing.
    loading: Option<Blob>,
    _handlers: [Closure<dyn Fn(MessageEvent)>; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

pub struct EngineLink {
    url: String,
    state: RefCell<State>,
    listener: OnceCell<Box<dyn Fn(Event)>>,
}

impl EngineLink {
    pub fn start(url: String) -> Rc<Self> {
        let link = Rc::new(Self { url, state: RefCell::default(), listener: OnceCell::new() });
        link.connect();
        let watched = link.clone();
        set_interval(move || watched.watch(), Duration::from_millis(500));
        link
    }

    pub fn listen(&self, listener: impl Fn(Event) + 'static) {
        _ = self.listener.set(Box::new(listener));
    }

    /// Makes `query` the one being worked on. With `None`, the worker rests.
    pub fn want(&self, query: Option<Query>) {
        let state = &mut *self.state.borrow_mut();
        if state.query != query {
            (state.query, state.id, state.is_answered) = (query, state.id + 1, false);
            state.asked_at = now();
            state.send_query();
        }
    }

    /// If the file turns out to be bad, the engine goes on with what it had.
    pub fn load_network(&self, file: Blob) {
        let state = &mut *self.state.borrow_mut();
        state.candidate = Some(file);
        state.send_network(state.candidate.clone());
    }

    /// Only a new worker gives the network's memory back.
    pub fn remove_network(self: &Rc<Self>) {
        {
            let state = &mut *self.state.borrow_mut();
            (state.network, state.candidate) = (None, None);
            // Without a worker, one is on its way already.
            if state.worker.take().is_none() {
                return;
            }
        }
        self.connect();
    }

    fn network_loaded(&self, file: Blob, outcome: Result<String, NetworkFault>) {
        let mut state = self.state.borrow_mut();
        let is_news = state.candidate.take_if(|candidate| *candidate == file).is_some();
        match outcome {
            Ok(_) => state.network = Some(file.clone()),
            Err(_) => _ = state.network.take_if(|network| *network == file),
        }
        let next = state.candidate.clone();
        state.send_network(next);
        state.send_query();
        drop(state);
        if is_news || outcome.is_err() {
            self.tell(Event::Network(file, outcome));
        }
    }

    fn tell(&self, event: Event) {
        if let Some(listener) = self.listener.get() {
            listener(event);
        }
    }

    fn connect(self: &Rc<Self>) {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = Worker::new_with_options(&self.url, &options) else { return self.fail() };
        let handler = |handle: fn(&Rc<Self>, MessageEvent)| {
            let link = self.clone();
            Closure::new(move |event| handle(&link, event))
        };
        let handlers = [handler(Self::receive), handler(|link, _| link.fail())];
        worker.set_onmessage(Some(handlers[0].as_ref().unchecked_ref()));
        worker.set_onerror(Some(handlers[1].as_ref().unchecked_ref()));
        let state = &mut *self.state.borrow_mut();
        state.worker =
            Some(Connection { worker, is_ready: false, loading: None, _handlers: handlers });
        state.heard_at = now();
    }

    fn receive(self: &Rc<Self>, event: MessageEvent) {
        let mut state = self.state.borrow_mut();
        state.heard_at = now();
        match decode(&Uint8Array::new(&event.data()).to_vec()) {
            Some(Reply::Ready) => {
                state.worker.iter_mut().for_each(|connection| connection.is_ready = true);
                let network = state.network.clone().or(state.candidate.clone());
                state.send_network(network);
                state.send_query();
            }
            Some(Reply::Network(outcome)) => {
                let file = state.worker.as_mut().and_then(|connection| connection.loading.take());
                drop(state);
                if let Some(file) = file {
                    self.network_loaded(file, outcome);
                }
            }
            Some(Reply::Answer { id, answer }) if id == state.id => {
                (state.is_answered, state.failures) = (true, 0);
                let wait =
                    (state.asked_at + SHORTEST_REPLY_MS - now()).clamp(0.0, SHORTEST_REPLY_MS);
                drop(state);
                let link = self.clone();
                match answer {
                    // Not by a timer, which a hidden tab would slow to one a second.
                    Answer::Analysis(_) => link.deliver(id, answer),
                    _ => set_timeout(
                        move || link.deliver(id, answer),
                        Duration::from_millis(wait as u64),
                    ),
                }
            }
            _ => {}
        }
    }

    fn deliver(&self, id: u32, answer: Answer) {
        if self.state.borrow().id == id {
            // The same question may be asked again.
            self.state.borrow_mut().query = None;
            self.tell(Event::Up);
            self.tell(Event::Answer(answer));
        }
    }

    /// Drops the worker, and starts another after a wait that grows with each failure.
    fn fail(self: &Rc<Self>) {
        let (failures, loading) = {
            let state = &mut *self.state.borrow_mut();
            state.failures += 1;
            (state.failures, state.worker.take().and_then(|mut dead| dead.loading.take()))
        };
        if let Some(file) = loading {
            self.network_loaded(file, Err(NetworkFault::OutOfMemory));
        }
        if failures == QUIET_FAILURES {
            self.tell(Event::Down);
        }
        let link = self.clone();
        set_timeout(move || link.connect(), Duration::from_millis(50 << failures.min(7)));
    }

    /// A worker that the browser kills sends no event, so its silence has to be noticed.
    fn watch(self: &Rc<Self>) {
        let state = self.state.borrow();
        let patience = match &state.worker {
            Some(connection) if !connection.is_ready || connection.loading.is_some() => {
                LONGEST_START_MS
            }
            Some(_) if state.query.is_some() && !state.is_answered => LONGEST_SILENCE_MS,
            _ => return,
        };
        // Each failure buys the next worker more time, in case the device is merely slow.
        let is_dead = now() - state.heard_at > patience * f64::from(state.failures + 1);
        drop(state);
        if is_dead {
            self.fail();
        }
    }
}

impl State {
    /// Does nothing while the worker starts or loads: this is called again after either.
    fn send_network(&mut self, file: Option<Blob>) {
        if let Some(Connection { worker, is_ready: true, loading: loading @ None, .. }) =
            &mut self.worker
            && let Some(file) = file
        {
            _ = worker.post_message(&file);
            (*loading, self.heard_at) = (Some(file), now());
        }
    }

    fn send_query(&mut self) {
        let Some(Connection { worker, is_ready: true, loading: None, .. }) = &self.worker else {
            return;
        };
        let request = match self.query.clone().filter(|_| !self.is_answered) {
            Some(query) => Request::Ask { id: self.id, query: Box::new(query) },
            None => Request::Stop,
        };
        // A failure here shows as silence.
        _ = worker.post_message(&Uint8Array::from(&encode(&request)[..]));
        self.heard_at = now();
    }
}
