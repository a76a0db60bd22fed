//! Follows each press from its start, so that its click can be judged.
//!
//! Browsers send no click after a scroll. This also drops the click of a press that was part of a
//! pinch, or that began on an earlier screen.

use std::mem::{Discriminant, discriminant};

use leptos::prelude::*;
use table::{Phase, Pointer};
use wasm_bindgen::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use crate::app::{App, Dialog};
use crate::route::Route;

/// What decides the meaning of a tap anywhere.
#[derive(Clone, PartialEq)]
struct Screen(Route, Option<Dialog>, String, Discriminant<Phase>);

#[derive(Clone)]
struct Press {
    screen: Screen,
    /// The length of the game, which decides the meaning of a tap on the board.
    moves: usize,
    is_finger: bool,
    is_pinch: bool,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    pub app: App,
    press: StoredValue<Option<Press>>,
}

impl Gestures {
    pub fn watch(app: App) -> Self {
        let gestures = Self { app, press: StoredValue::new(None) };
        capture("pointerdown", move |event: PointerEvent| {
            let is_finger = event.pointer_type() == "touch";
            let is_pinch = is_finger && !event.is_primary();
            let (screen, moves) = (gestures.screen(), gestures.moves());
            gestures.press.set_value(Some(Press { screen, moves, is_finger, is_pinch }));
        });
        capture("click", move |event: MouseEvent| {
            let is_stale = |press: &Press| press.is_pinch || press.screen != gestures.screen();
            if is_pressed(&event) && gestures.press.read_value().as_ref().is_some_and(is_stale) {
                gestures.press.set_value(None);
                event.stop_propagation();
                event.prevent_default();
            }
        });
        gestures
    }

    /// Judges a click on the board. It counts for nothing if a move was made during its press.
    pub fn board_click(self, event: &MouseEvent, spacing: f64) -> Option<Pointer> {
        match self.press.write_value().take_if(|_| is_pressed(event)) {
            Some(press) if press.moves != self.moves() => None,
            Some(Press { is_finger: true, .. }) => Some(Pointer::Finger { spacing }),
            Some(_) => Some(Pointer::Mouse),
            None => Some(Pointer::Key),
        }
    }

    fn screen(self) -> Screen {
        let App { route, dialog, table, .. } = self.app;
        let table = table.read_untracked();
        Screen(
            route.get_untracked(),
            dialog.get_untracked(),
            table.id.clone(),
            discriminant(&table.phase()),
        )
    }

    fn moves(self) -> usize {
        self.app.table.read_untracked().game().turns().len()
    }
}

/// No press comes before a click from a key or a screen reader.
fn is_pressed(click: &MouseEvent) -> bool {
    click.detail() > 0
}

/// Hears an event before any element does, for as long as the page lives.
fn capture<E: JsCast>(name: &str, handle: impl Fn(E) + 'static) {
    let handler =
        Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| handle(event.unchecked_into()));
    _ = window().add_event_listener_with_callback_and_bool(
        name,
        handler.into_js_value().unchecked_ref(),
        true,
    );
}
