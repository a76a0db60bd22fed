//! The form fields that the dialogs share.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

/// One radio button.
struct Choice {
    label: String,
    note: Option<String>,
    is_chosen: Signal<bool>,
    choose: Box<dyn Fn()>,
}

/// Radio buttons for `values`. `words` gives each its label, and perhaps a line about it.
pub fn radios<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: String,
    values: impl IntoIterator<Item = T>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    words: impl Fn(T) -> (String, Option<String>),
    choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let choice = |value| {
        let (label, note) = words(value);
        Choice {
            label,
            note,
            is_chosen: Signal::derive(move || value == chosen()),
            choose: Box::new(move || choose(value)),
        }
    };
    radio_group(legend, values.into_iter().map(choice).collect())
}

/// Apart from [`radios`], so that the download holds this markup once.
fn radio_group(legend: String, choices: Vec<Choice>) -> AnyView {
    let radio = |Choice { label, note, is_chosen, choose }| {
        view! {
            <label>
                <input type="radio" name=legend.clone() prop:checked=is_chosen on:change=move |_| choose() />
                <span>{label}</span>
                {note.map(|note| view! { <small>{note}</small> })}
            </label>
        }
    };
    let radios = choices.into_iter().map(radio).collect_view();
    view! { <fieldset><legend>{legend}</legend><div class="choices">{radios}</div></fieldset> }
        .into_any()
}

/// A button that opens the file picker. It takes any type, since phones hide files that they do not know.
pub fn file_button(label: String, chosen: impl Fn(File) + 'static) -> AnyView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen(file);
        }
        // Otherwise the same file could not be chosen again.
        input.set_value("");
    };
    view! { <label class="button file">{label}<input type="file" on:change=on_change /></label> }
        .into_any()
}

pub fn button(class: &'static str, label: String, press: impl Fn() + 'static) -> AnyView {
    fn build(class: &'static str, label: String, press: Box<dyn Fn()>) -> AnyView {
        view! { <button class=class on:click=move |_| press()>{label}</button> }.into_any()
    }
    build(class, label, Box::new(press))
}

/// A row of buttons under a heading.
pub fn group(legend: String, buttons: Vec<AnyView>, note: Option<String>) -> AnyView {
    view! { <fieldset><legend>{legend}<small>{note}</small></legend><div class="buttons wide">{buttons}</div></fieldset> }.into_any()
}

pub fn checkbox(
    label: String,
    note: Option<String>,
    is_on: bool,
    change: impl Fn(bool) + 'static,
) -> AnyView {
    view! {
        <label class="select">
            <span>{label}<small>{note}</small></span>
            <input type="checkbox" checked=is_on on:change=move |event| change(event_target_checked(&event)) />
        </label>
    }
    .into_any()
}
