//! The events that belong to no one element: presses, arrow keys, history, scrolling, drops and pastes.

use std::cell::Cell;
use std::time::Duration;

use app::{Direction, Event, Input, Press, Target};
use tachys::dom::{document, window};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, KeyboardEvent, MouseEvent, PointerEvent};

use crate::dom::{closest, find, listen, set_timeout};
use crate::effects::{files, history};
use crate::events::{counts, dispatch, send};

thread_local! {
    static IS_CANCELLED: Cell<bool> = const { Cell::new(false) };
    /// Counts the times that the player has typed or moved the focus.
    static CURSOR: Cell<u32> = const { Cell::new(0) };
    /// While Enter or Space takes effect, it is the page that moves the focus.
    static IS_ACTIVATING: Cell<bool> = const { Cell::new(false) };
}

pub fn listen_to_window() {
    let window = window();
    listen_to_pointers(&window);
    listen_to_keys(&window);
    listen(&window, "popstate", |_: web_sys::Event| {
        let fragment = tachys::dom::window().location().hash().unwrap_or_default();
        dispatch(Event::Navigated { fragment, entry: history::entry() });
    });
    listen(&window, "scroll", |event: web_sys::Event| {
        if event.target() == Some(document().into()) {
            dispatch(Event::Scrolled(tachys::dom::window().scroll_y().unwrap_or(0.0)));
        }
    });
    listen(&document(), "visibilitychange", |_: web_sys::Event| {
        dispatch(Event::Hidden(document().hidden()))
    });
    listen(&window, "dragover", |event: DragEvent| event.prevent_default());
    listen(&window, "drop", |event: DragEvent| {
        event.prevent_default();
        open(event.data_transfer());
    });
    listen(&window, "paste", |event: ClipboardEvent| {
        // In a dialog, a paste is text for one of its fields.
        if closest(&event, "dialog :is(input, textarea)").is_none() && open(event.clipboard_data())
        {
            event.prevent_default();
        }
    });
}

fn cancel(event: &web_sys::Event) {
    event.stop_propagation();
    event.prevent_default();
}

fn listen_to_pointers(window: &web_sys::Window) {
    listen(window, "pointerdown", |event: PointerEvent| {
        let (is_finger, is_on_board) =
            (event.pointer_type() == "touch", closest(&event, "[role=grid]").is_some());
        let target = match is_finger && !event.is_primary() {
            true => Target::Pinch,
            false => Target::Pointer {
                x: event.client_x().into(),
                y: event.client_y().into(),
                is_finger,
                is_on_board,
            },
        };
        IS_CANCELLED.set(!counts(Event::Press(Press { time: event.time_stamp(), target })));
    });
    // A list opens, and a field takes the focus, before there is a click.
    listen(window, "mousedown", |event: MouseEvent| {
        if IS_CANCELLED.get() && closest(&event, "select, input, textarea, dialog").is_some() {
            cancel(&event);
        }
    });
    listen(window, "click", |event: MouseEvent| {
        // No press comes before a click from a key or a screen reader.
        if event.detail() > 0 && !counts(Event::Release(event.time_stamp())) {
            cancel(&event);
        }
    });
}

fn listen_to_keys(window: &web_sys::Window) {
    let move_cursor = || CURSOR.set(CURSOR.get().wrapping_add(1));
    let begin_activating = || {
        IS_ACTIVATING.set(true);
        set_timeout(Duration::ZERO, || IS_ACTIVATING.set(false));
    };
    listen(window, "focusin", move |_: web_sys::Event| {
        if !IS_ACTIVATING.get() {
            move_cursor();
        }
    });
    listen(window, "keydown", move |event: KeyboardEvent| {
        if !is_activation(&event) {
            move_cursor();
            return step(&event);
        }
        let target = Target::Key { cursor: CURSOR.get(), is_held: event.repeat() };
        let is_cancelled = !counts(Event::Press(Press { time: event.time_stamp(), target }));
        // The release of a held key still belongs to its first press.
        IS_CANCELLED.set(is_cancelled && !event.repeat());
        if is_cancelled { cancel(&event) } else { begin_activating() }
    });
    // Space presses a button when it is released.
    listen(window, "keyup", move |event: KeyboardEvent| match is_activation(&event) {
        true if IS_CANCELLED.get() => cancel(&event),
        true if event.key() == " " => begin_activating(),
        _ => {}
    });
}

/// Whether the key presses a control, and neither types nor scrolls.
fn is_activation(event: &KeyboardEvent) -> bool {
    let controls = match &event.key()[..] {
        "Enter" => "a, button, input, select, summary, [role=gridcell]",
        " " => "button, input:not([type=text], [type=search]), select, summary, [role=gridcell]",
        _ => return false,
    };
    closest(event, controls).is_some()
}

/// Arrow keys step through the game on the screen, unless the focused control has its own use for them.
fn step(event: &KeyboardEvent) {
    let direction = match &event.key()[..] {
        "ArrowLeft" => Direction::Back,
        "ArrowRight" => Direction::Forward,
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "Home" => Direction::First,
        "End" => Direction::Last,
        _ => return,
    };
    let is_vertical = matches!(direction, Direction::Up | Direction::Down);
    let is_taken = closest(event, "input[type=text], select, [role=grid]").is_some()
        || is_vertical && closest(event, ".messages:focus-visible").is_some();
    let can_step = find(if is_vertical { ".study" } else { ".play, .study" }).is_some()
        && find("dialog[open]").is_none();
    if can_step && !is_taken && !event.alt_key() && !event.meta_key() {
        event.prevent_default();
        send(Input::Step(direction));
    }
}

/// Returns whether there was a file, or text that may be a game.
fn open(transfer: Option<DataTransfer>) -> bool {
    let Some(transfer) = transfer else { return false };
    let mut inputs: Vec<_> =
        files::picked(transfer.files()).into_iter().map(Input::OpenFile).collect();
    // NGF alone has no brackets.
    let may_be_a_game = |text: &String| text.contains(['[', '{']) || text.contains("\nPM");
    if inputs.is_empty() {
        inputs.extend(transfer.get_data("text/plain").ok().filter(may_be_a_game).map(Input::Paste));
    }
    let has_any = !inputs.is_empty();
    inputs.into_iter().for_each(send);
    has_any
}
