//! Buttons, links and the other small parts that the screens share.

use app::widgets::{Button, Choice};
use app::{Input, PickedFile, Route, ToastView, glossary};
use tachys::dom::event_target;
use tachys::html::element::{self as html, a, div, h1, input, label, option, p};
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement, MouseEvent};

use super::icons;
use crate::effects::files;
use crate::events::send;

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    div().class(class).child(children).into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    p().class(class).child(text.to_owned()).into_any()
}

pub fn small(text: Option<&str>) -> AnyView {
    text.map(|text| html::small().child(text.to_owned())).into_any()
}

/// A paragraph whose Go terms can be tapped.
pub fn with_terms(class: &'static str, text: &str) -> AnyView {
    let piece = |Button { label, input, .. }| match input {
        Some(_) => button_with("term".into(), None, input, label.into_any()),
        None => label.into_any(),
    };
    p().class(class)
        .child(glossary::pieces(text).into_iter().map(piece).collect::<Vec<_>>())
        .into_any()
}

pub fn svg_path(class: &'static str, data: String) -> AnyView {
    tachys::svg::path().class(class).attr("d", data).into_any()
}

/// A screen's heading, which takes the focus when the screen opens.
pub fn heading(class: &'static str, text: String) -> AnyView {
    h1().class(class).attr("tabindex", "-1").child(text).into_any()
}

pub fn subheading(text: &str) -> AnyView {
    html::h2().child(text.to_owned()).into_any()
}

/// A button with any content. A disabled one keeps the focus, which the `disabled` attribute would drop.
pub fn button_with(
    class: String,
    name: Option<String>,
    input: Option<Input>,
    content: AnyView,
) -> AnyView {
    html::button()
        .class(class)
        .attr("title", name.clone())
        .attr("aria-label", name)
        .attr("aria-disabled", input.is_none().then_some("true"))
        .on(ev::click, move |_| input.clone().into_iter().for_each(send))
        .child(content)
        .into_any()
}

pub fn button(button: &Button) -> AnyView {
    slot(Some(button))
}

/// A place for a button that stays one element while its use changes, and so keeps the focus.
pub fn slot(button: Option<&Button>) -> AnyView {
    let (class, label, input) = match button {
        Some(button) => {
            (if button.is_main { "main" } else { "" }, button.label.clone(), button.input.clone())
        }
        None => ("absent", String::new(), None),
    };
    button_with(class.into(), None, input, label.into_any())
}

/// A button with an icon in place of its label.
pub fn icon_button(class: &str, icon: &'static str, button: Button) -> AnyView {
    button_with(format!("icon {class}"), Some(button.label), button.input, icons::icon(icon))
}

/// A plain click goes through the app. Any other is the browser's, and may open a new tab.
pub fn link(
    class: &'static str,
    route: Route,
    current: Option<&'static str>,
    content: AnyView,
) -> AnyView {
    let href = route.fragment();
    let on_click = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            event.prevent_default();
            send(Input::Go(route.clone()));
        }
    };
    a().class(class)
        .attr("href", href)
        .attr("aria-current", current)
        .on(ev::click, on_click)
        .child(content)
        .into_any()
}

/// A link if the button leads to another address.
pub fn link_or_button(class: &'static str, action: &Button) -> AnyView {
    match &action.input {
        Some(Input::Go(route)) => link(class, route.clone(), None, action.label.clone().into_any()),
        input => button_with(class.into(), None, input.clone(), action.label.clone().into_any()),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    One,
    Several,
}

/// A button that opens the file picker. It takes any type, since phones hide files that they do not know.
pub fn file_button(text: String, pick: Pick, make: fn(PickedFile) -> Input) -> AnyView {
    let on_change = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        let picked = files::picked(field.files());
        // Otherwise the same file could not be chosen again.
        field.set_value("");
        picked.into_iter().map(make).for_each(send);
    };
    let field = input().attr("type", "file").attr("multiple", pick == Pick::Several);
    label().class("button file").child((text, field.on(ev::change, on_change))).into_any()
}

/// A slider from zero to `last`. `text` is what a screen reader says for its value.
pub fn range(
    name: String,
    text: String,
    (value, last): (usize, usize),
    slide: Box<dyn FnMut(Event)>,
) -> AnyView {
    input()
        .attr("type", "range")
        .attr("aria-label", name)
        .attr("aria-valuetext", text)
        .attr("max", last.to_string())
        .prop("value", value.to_string())
        .on(ev::input, slide)
        .into_any()
}

pub fn select(name: Option<String>, choices: &[Choice]) -> AnyView {
    let inputs: Vec<Input> = choices.iter().map(|choice| choice.input.clone()).collect();
    let on_change = move |event: Event| {
        let chosen = event_target::<HtmlSelectElement>(&event).selected_index();
        inputs.get(chosen as usize).cloned().into_iter().for_each(send);
    };
    let draw = |choice: &Choice| {
        option()
            .attr("value", choice.value.clone())
            .attr("lang", choice.lang)
            .prop("selected", choice.is_chosen)
            .child(choice.label.clone())
    };
    html::select()
        .attr("aria-label", name)
        .on(ev::change, on_change)
        .child(choices.iter().map(draw).collect::<Vec<_>>())
        .into_any()
}

/// Each screen puts this in its own flow, where it covers nothing.
pub fn toast(view: Option<&ToastView>) -> AnyView {
    let draw = |ToastView { text, action }: &ToastView| {
        let dismiss =
            icon_button("quiet", icons::CLOSE, Button::new(say!("dismiss"), Input::DismissToast));
        div().class("toast").attr("role", "alert").child((
            paragraph("", text),
            action.as_ref().map(button),
            dismiss,
        ))
    };
    view.map(draw).into_any()
}
