//! The form field that the dialogs share.

use leptos::prelude::*;

/// One radio button.
struct Choice {
    label: String,
    note: Option<String>,
    is_chosen: bool,
    choose: Box<dyn Fn()>,
}

/// Radio buttons for `values`. `words` gives each its label, and perhaps a line about it.
pub fn radios<T: Copy + PartialEq + 'static>(
    legend: String,
    values: impl IntoIterator<Item = T>,
    chosen: T,
    words: impl Fn(T) -> (String, Option<String>),
    choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let choice = |value| {
        let (label, note) = words(value);
        Choice { label, note, is_chosen: value == chosen, choose: Box::new(move || choose(value)) }
    };
    group(legend, values.into_iter().map(choice).collect())
}

/// Apart from [`radios`], so that the download holds this markup once.
fn group(legend: String, choices: Vec<Choice>) -> AnyView {
    let radio = |Choice { label, note, is_chosen, choose }| {
        view! {
            <label>
                <input type="radio" name=legend.clone() checked=is_chosen on:change=move |_| choose() />
                <span>{label}</span>
                {note.map(|note| view! { <small>{note}</small> })}
            </label>
        }
    };
    let radios = choices.into_iter().map(radio).collect_view();
    view! { <fieldset><legend>{legend}</legend><div class="choices">{radios}</div></fieldset> }
        .into_any()
}
