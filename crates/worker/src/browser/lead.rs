//! The worker that the page talks to. It holds the search, and starts helpers when they are wanted.

use std::cell::RefCell;
use std::time::Duration;

use engine::NetworkSlot;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageChannel, Worker, WorkerOptions, WorkerType};
use web_time::Instant;
use worker::{Reply, Report, Service};

use super::blob;
use super::port::{HELPER, listener, pack, scope, send, unpack};

struct Lead {
    service: Service,
    script_url: String,
    guest: Option<Blob>,
    /// Each with its number.
    helpers: Vec<(u32, Worker)>,
    helpers_ever: u32,
    /// After a helper fails, the next waits for a time that doubles with each failure.
    helper_failures: u32,
    next_helper_at: Instant,
    /// A message to oneself lets waiting requests in between slices. Unlike a timer, it is not
    /// slowed down in a hidden tab.
    wake: MessageChannel,
    is_waking: bool,
}

thread_local! {
    static LEAD: RefCell<Option<Lead>> = RefCell::default();
}

/// A listener that acts on the lead, and then lets it work.
fn acting(act: impl Fn(&mut Lead, JsValue) + 'static) -> js_sys::Function {
    listener(move |data| with_lead(|lead| act(lead, data)))
}

fn with_lead(act: impl FnOnce(&mut Lead)) {
    LEAD.with_borrow_mut(|lead| {
        let lead = lead.as_mut().expect_throw("listeners come after the start");
        act(lead);
        lead.go_on();
    });
}

pub fn with_service<T>(read: impl FnOnce(&Service) -> T) -> Option<T> {
    LEAD.with_borrow(|lead| lead.as_ref().map(|lead| read(&lead.service)))
}

pub fn start(service: Service, has_network: bool, script_url: String) {
    let wake = MessageChannel::new().unwrap_throw();
    wake.port1().set_onmessage(Some(&acting(|lead, _| lead.work())));
    scope().set_onmessage(Some(&acting(Lead::hear_page)));
    let (guest, helpers) = (None, Vec::new());
    LEAD.set(Some(Lead {
        service,
        script_url,
        guest,
        helpers,
        helpers_ever: 0,
        helper_failures: 0,
        next_helper_at: Instant::now(),
        wake,
        is_waking: false,
    }));
    send(&Reply::Ready { has_network });
}

impl Lead {
    fn hear_page(&mut self, data: JsValue) {
        if let Some(request) = unpack(&data) {
            return self.service.handle(request);
        }
        let file: Blob = data.unchecked_into();
        let outcome = self.service.load(NetworkSlot::Guest, blob::Reader::new(file.clone()));
        if outcome.is_ok() {
            self.guest = Some(file);
            self.helpers.drain(..).for_each(|(_, helper)| helper.terminate());
        }
        send(&Reply::Network(outcome));
    }

    fn hear_helper(&mut self, id: u32, data: &JsValue) {
        let Some((_, helper)) = self.helpers.iter().find(|helper| helper.0 == id) else {
            return;
        };
        match (unpack(data), &self.guest) {
            (Some(Report::Evaluated(evaluations)), _) => self.service.collect(id, evaluations),
            (Some(Report::Loaded), Some(guest)) => _ = helper.post_message(guest),
            (Some(Report::Loaded | Report::Network(true)), _) => {
                let helper = helper.clone();
                self.service
                    .add_helper(id, Box::new(move |batch| _ = helper.post_message(&pack(batch))));
            }
            _ => self.drop_helper(id),
        }
    }

    /// The search goes on without it.
    fn drop_helper(&mut self, id: u32) {
        self.helpers
            .extract_if(.., |helper| helper.0 == id)
            .for_each(|(_, helper)| helper.terminate());
        self.service.dismiss_helper(id);
        self.next_helper_at =
            Instant::now() + Duration::from_secs(1 << self.helper_failures.min(8));
        self.helper_failures += 1;
    }

    fn work(&mut self) {
        self.is_waking = false;
        if let Some(reply) = self.service.work() {
            send(&reply);
        }
        self.service.take_lost_helpers().into_iter().for_each(|id| self.drop_helper(id));
    }

    fn go_on(&mut self) {
        if self.service.is_busy() && !std::mem::replace(&mut self.is_waking, true) {
            self.wake.port2().post_message(&JsValue::NULL).unwrap_throw();
            let cores = scope().navigator().hardware_concurrency() as usize;
            while self.helpers.len() < self.service.helpers_wanted(cores)
                && Instant::now() >= self.next_helper_at
            {
                self.helpers_ever += 1;
                match self.start_helper(self.helpers_ever) {
                    Some(helper) => self.helpers.push((self.helpers_ever, helper)),
                    None => self.drop_helper(self.helpers_ever),
                }
            }
        }
    }

    fn start_helper(&self, id: u32) -> Option<Worker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(HELPER);
        let helper = Worker::new_with_options(&self.script_url, &options).ok()?;
        helper.set_onmessage(Some(&acting(move |lead, data| lead.hear_helper(id, &data))));
        let on_error = Closure::<dyn Fn(Event)>::new(move |error: Event| {
            // Or the error would rise to the page, which would take this worker for dead.
            error.prevent_default();
            with_lead(|lead| lead.drop_helper(id));
        });
        helper.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        Some(helper)
    }
}
