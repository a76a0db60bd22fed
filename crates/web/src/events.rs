//! The one way from the browser to the app. Handlers and effects send their events here.

use std::cell::Cell;

use app::{Event, Input};

/// Returns false if the app has cancelled the press that the event reports.
type Receiver = fn(Event) -> bool;

thread_local! {
    static RECEIVER: Cell<Receiver> = const { Cell::new(|_| true) };
}

pub fn connect(receiver: Receiver) {
    RECEIVER.set(receiver);
}

/// Reports a press or a release, and returns whether it counts.
pub fn counts(event: Event) -> bool {
    RECEIVER.get()(event)
}

pub fn dispatch(event: Event) {
    counts(event);
}

pub fn send(input: Input) {
    dispatch(Event::Input(input));
}
