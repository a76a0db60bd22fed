//! The field for typed points. It is out of sight until it has the focus.

use leptos::prelude::*;
use table::typed::Typed;
use table::{Pointer, say, spoken};
use web_sys::{HtmlInputElement, KeyboardEvent};

use super::Play;
use crate::app::App;

pub fn field(app: App, play: Play) -> impl IntoView {
    let answer = RwSignal::new(None::<String>);
    let on_key = move |event: KeyboardEvent| {
        // An input method has its own use for Enter.
        if event.key() != "Enter" || event.is_composing() || event.repeat() {
            return;
        }
        // Or it would go on to press a button of any dialog that this opens.
        event.prevent_default();
        let (input, picture) =
            (event_target::<HtmlInputElement>(&event), play.picture.get_untracked());
        let tell = |words: String| {
            app.announce(words.clone());
            answer.set(Some(words));
        };
        answer.set(None);
        match Typed::parse(&input.value(), picture.size) {
            Ok(Typed::Tap(point)) => play.tap.run((point, Pointer::Key)),
            Ok(Typed::Pass) => play.pass.run(()),
            Ok(Typed::AskGroup(point)) => tell(spoken::group(&picture, point)),
            Ok(Typed::AskBoard) => tell(spoken::whole_board(&picture)),
            Err(words) => tell(words),
        }
        input.set_value("");
    };
    view! {
        <div class="typing">
            <label>
                {say!("type-point")}
                <input maxlength="12" autocomplete="off" spellcheck="false" aria-describedby="typing-hint" on:keydown=on_key />
            </label>
            <small id="typing-hint">{move || answer.get().unwrap_or_else(|| say!("type-point-hint"))}</small>
        </div>
    }
}
