//! The worker that the page talks to. It holds the search, and starts helpers when they are wanted.

use std::cell::RefCell;

use engine::Seat;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageChannel, Worker, WorkerOptions, WorkerType};
use worker::{Reply, Report, Service};

use super::{HELPER, blob, listener, pack, scope, send, unpack};

struct Lead {
    service: Service,
    script_url: String,
    guest: Option<Blob>,
    /// Each one that was tried for the present networks, and its number.
    helpers: Vec<(u32, Option<Worker>)>,
    helpers_ever: u32,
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
    listener(move |data| {
        LEAD.with_borrow_mut(|lead| {
            let lead = lead.as_mut().expect_throw("listeners come after the start");
            act(lead, data);
            lead.go_on();
        });
    })
}

pub fn with_service<T>(read: impl FnOnce(&Service) -> T) -> Option<T> {
    LEAD.with_borrow(|lead| lead.as_ref().map(|lead| read(&lead.service)))
}

pub fn start(service: Service, script_url: String) {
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
        wake,
        is_waking: false,
    }));
    send(&Reply::Ready);
}

impl Lead {
    fn hear_page(&mut self, data: JsValue) {
        if let Some(request) = unpack(&data) {
            return self.service.handle(request);
        }
        let file: Blob = data.unchecked_into();
        let outcome = self.service.load(Seat::Guest, blob::Reader::new(file.clone()));
        if outcome.is_ok() {
            self.guest = Some(file);
            self.helpers.drain(..).filter_map(|(_, worker)| worker).for_each(|w| w.terminate());
        }
        send(&Reply::Network(outcome));
    }

    fn hear_helper(&mut self, id: u32, data: &JsValue) {
        let Some((_, Some(helper))) = self.helpers.iter().find(|helper| helper.0 == id) else {
            return;
        };
        match (unpack(data), &self.guest) {
            (Some(Report::Evaluated(evaluations)), _) => self.service.collect(id, evaluations),
            (Some(Report::Loaded), Some(guest)) => _ = helper.post_message(guest),
            (Some(Report::Loaded | Report::Network(true)), _) => {
                let helper = helper.clone();
                self.service.hire(id, Box::new(move |batch| _ = helper.post_message(&pack(batch))));
            }
            _ => helper.terminate(),
        }
    }

    fn work(&mut self) {
        self.is_waking = false;
        if let Some(reply) = self.service.work() {
            send(&reply);
        }
    }

    fn go_on(&mut self) {
        if self.service.is_busy() && !std::mem::replace(&mut self.is_waking, true) {
            self.wake.port2().post_message(&JsValue::NULL).unwrap_throw();
            let cores = scope().navigator().hardware_concurrency() as usize;
            while self.helpers.len() < self.service.helpers_wanted(cores) {
                self.helpers_ever += 1;
                self.helpers.push((self.helpers_ever, self.start_helper(self.helpers_ever)));
            }
        }
    }

    /// A browser that cannot start one does without.
    fn start_helper(&self, id: u32) -> Option<Worker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(HELPER);
        let helper = Worker::new_with_options(&self.script_url, &options).ok()?;
        helper.set_onmessage(Some(&acting(move |lead, data| lead.hear_helper(id, &data))));
        Some(helper)
    }
}
