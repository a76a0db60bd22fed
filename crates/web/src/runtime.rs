//! The loop: an event goes into the app, its view is drawn, and its effects are run.

use std::cell::RefCell;
use std::collections::VecDeque;

use app::{App, Device, Effect, Event, Startup};
use js_sys::{Date, Math};
use tachys::dom::window;

use crate::effects::{Effects, files, history, sound};
use crate::events;
use crate::host::Host;
use crate::view::Page;

/// During a review the page is drawn this many milliseconds apart, which leaves the cores to the engine.
const REVIEW_FRAME: f64 = 250.0;

struct Runtime {
    app: App,
    effects: Effects,
    page: Page,
    /// When the page was last drawn.
    drawn: f64,
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    /// Drawing can make the browser send events at once, as when it removes a field that was edited.
    static QUEUE: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

pub fn start(host: Host) {
    let location = window().location();
    let device = Device {
        languages: window()
            .navigator()
            .languages()
            .iter()
            .filter_map(|tag| tag.as_string())
            .collect(),
        can_vibrate: sound::can_vibrate(),
        address: location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default(),
        iso_date,
        decode: files::decode,
    };
    let (app, first_effects) = App::start(Startup {
        device,
        now: Date::now(),
        seed: Math::random().to_bits(),
        query: location.search().unwrap_or_default(),
        fragment: location.hash().unwrap_or_default(),
        entry: history::entry(),
        tab: history::saved_tab(),
    });
    let mut effects = Effects::new(host);
    events::connect(receive);
    first_effects.into_iter().for_each(|effect| effects.run(effect));
    RUNTIME.set(Some(Runtime { app, effects, page: Page::default(), drawn: 0.0 }));
    // The page may have loaded in a tab that is not shown.
    receive(Event::Hidden(tachys::dom::document().hidden()));
}

fn receive(event: Event) -> bool {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
    RUNTIME.with(|runtime| match runtime.try_borrow_mut().as_deref_mut() {
        Ok(Some(runtime)) => runtime.drain(),
        _ => true,
    })
}

impl Runtime {
    /// Returns false if a press was cancelled.
    fn drain(&mut self) -> bool {
        let mut counts = true;
        while let Some(event) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            let needs_drawing = event.may_change_view();
            let (now, is_reply) =
                (Date::now(), matches!(event, Event::Engine(_) | Event::Storage(_)));
            self.app.update(Event::Tick(now));
            let effects = self.app.update(event);
            counts &= !effects.contains(&Effect::CancelPress);
            // Scrolling needs the new page. Saving goes first, in case drawing panics.
            let (later, first): (Vec<_>, Vec<_>) =
                effects.into_iter().partition(|effect| matches!(effect, Effect::ScrollTo(_)));
            first.into_iter().for_each(|effect| self.effects.run(effect));
            let can_wait = is_reply
                && self.app.is_reviewing()
                && (0.0..REVIEW_FRAME).contains(&(now - self.drawn));
            if needs_drawing
                && !can_wait
                && let Some(view) = self.app.view()
            {
                self.drawn = now;
                self.page.draw(view);
            }
            later.into_iter().for_each(|effect| self.effects.run(effect));
        }
        counts
    }
}

fn iso_date(time: f64) -> String {
    let date = Date::new(&time.into());
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
