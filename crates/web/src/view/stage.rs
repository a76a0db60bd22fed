//! What every screen with a board has: the board, the field for typed points, and the messages.

use app::widgets::{Prompt, Stage, Tone};
use app::{Direction, Input};
use tachys::dom::event_target;
use tachys::html::element::{div, h2, input, label, small};
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;
use web_sys::{HtmlInputElement, KeyboardEvent};

use super::icons;
use super::widgets::{icon_button, paragraph, with_terms};
use crate::board::{self, Handlers};
use crate::events::send;

pub fn board(stage: &Stage, focuses_on_click: bool) -> AnyView {
    let handlers = Handlers {
        tap: |point, pointer| send(Input::Tap(point, pointer)),
        describe: |point| send(Input::Describe(point)),
        preview: |point| send(Input::Preview(point)),
        focuses_on_click,
    };
    (div().class("stage").child(board::playable(&stage.board, handlers)), typing(stage)).into_any()
}

/// It is out of sight until it has the focus.
fn typing(stage: &Stage) -> AnyView {
    let on_key = |event: KeyboardEvent| {
        // An input method has its own use for Enter.
        if event.key() == "Enter" && !event.is_composing() {
            // Or it would go on to press a button of any dialog that this opens.
            event.prevent_default();
            let field: HtmlInputElement = event_target(&event);
            let line = field.value();
            field.set_value("");
            send(Input::Type(line));
        }
    };
    let field = input()
        .attr("type", "text")
        .attr("maxlength", "12")
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .attr("aria-describedby", "typing-hint")
        .on(ev::keydown, on_key);
    let hint = stage.typed_answer.clone().unwrap_or_else(|| say!("type-point-hint"));
    div()
        .class("typing")
        .child((
            label().child((say!("type-point"), field)),
            small().attr("id", "typing-hint").child(hint),
        ))
        .into_any()
}

/// The toast and the prompt, with `extras` under the headline and `footer` at the end. It scrolls if it must.
pub fn messages(
    toast: AnyView,
    prompt: &Prompt,
    extras: Vec<AnyView>,
    footer: Option<AnyView>,
) -> AnyView {
    let class = match prompt.tone {
        Tone::Plain => "prompt",
        Tone::Good => "prompt good",
        Tone::Bad => "prompt bad",
    };
    let headline = h2().attr("id", "headline").child(prompt.headline.clone());
    let text = if prompt.has_terms { with_terms } else { paragraph }("comment", &prompt.text);
    let prompt = div().class(class).child((headline, extras, text, footer));
    div()
        .class("messages")
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-labelledby", "headline")
        .child((toast, prompt))
        .into_any()
}

pub fn step_button(direction: Direction, is_enabled: bool) -> AnyView {
    let (icon, label) = match direction {
        Direction::First => (icons::FIRST, "step-first"),
        Direction::Back | Direction::Up => (icons::BACK, "step-back"),
        Direction::Forward | Direction::Down => (icons::FORWARD, "step-forward"),
        Direction::Last => (icons::LAST, "step-last"),
    };
    icon_button(
        "",
        icon,
        app::widgets::Button::new(say!(label), Input::Step(direction)).enabled_if(is_enabled),
    )
}
