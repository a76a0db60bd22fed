//! The fields of a form.

use app::Input;
use app::dialog::{DialogInput, EntryKind, Field, Layout};
use app::widgets::Choice;
use tachys::dom::{event_target, event_target_value};
use tachys::html::element::{details, fieldset, input, label, legend, p, span, summary, textarea};
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;
use web_sys::{Event, HtmlInputElement};

use super::widgets::{Pick, button, file_button, group, paragraph, range, select, small};
use crate::board;
use crate::events::send;

pub fn field(field: &Field) -> AnyView {
    match field {
        Field::Text(text) => paragraph("", text),
        Field::Note(text) => small(Some(text)),
        Field::Warning(text) => paragraph("warning", text),
        Field::Alert(text) => text
            .clone()
            .map(|text| p().class("warning").attr("role", "alert").child(text))
            .into_any(),
        Field::Link(link) => paragraph("link", link),
        Field::Radios { legend, layout, is_enabled, choices } => {
            let class = match layout {
                Layout::Row => "choices",
                Layout::Column => "choices in-column",
            };
            let radios =
                choices.iter().map(|choice| tick_box("radio", Some(legend), choice)).collect();
            set(legend, *is_enabled, vec![group(class, radios)])
        }
        Field::Select { label: text, note, choices } => {
            let words = span().child((text.clone(), small(note.as_deref())));
            label().class("select").child((words, select(None, choices))).into_any()
        }
        Field::Slider { label, note, choices } => slider(label, note, choices),
        Field::Diagram(view) => group("diagram", vec![board::diagram(view)]),
        Field::Entry { label: text, kind: EntryKind::Paragraphs, value, input } => {
            let typed = input.clone();
            let report =
                move |event: Event| send(typed.clone().with_text(event_target_value(&event)));
            let area = textarea().attr("rows", "6").on(ev::input, report).child(value.clone());
            label().class("paragraphs").child(vec![small(Some(text)), area.into_any()]).into_any()
        }
        Field::Entry { label: text, kind, value, input } => label()
            .class("select")
            .child((span().child(text.clone()), entry(*kind, value, input.clone())))
            .into_any(),
        Field::Checkboxes(choices) => group(
            "switches",
            choices.iter().map(|choice| tick_box("checkbox", None, choice)).collect(),
        ),
        Field::Buttons(buttons) => group("buttons wide", buttons.iter().map(button).collect()),
        Field::More { summary: text, starts_open, fields } => {
            let fields: Vec<_> = fields.iter().map(self::field).collect();
            details()
                .attr("open", *starts_open)
                .child((summary().child(text.clone()), fields))
                .into_any()
        }
        Field::Network { status, is_fault, remove } => {
            let class = if *is_fault { "network fault" } else { "network" };
            let status =
                p().class(class).attr("aria-live", "polite").child(status.clone()).into_any();
            let load = file_button(say!("network-load"), Pick::One, |file| {
                Input::Dialog(DialogInput::LoadNetwork(file))
            });
            set(
                &say!("network"),
                true,
                vec![status, group("buttons", vec![load, remove.as_ref().map(button).into_any()])],
            )
        }
    }
}

/// The value is an attribute, so drawing leaves alone what is being typed. `Page` shows it in the
/// fields that do not have the focus.
fn entry(kind: EntryKind, value: &str, typed: Input) -> AnyView {
    let (name, range) = match kind {
        EntryKind::Number(range) => ("number", range.map(Some)),
        EntryKind::Date => ("date", [None; 3]),
        EntryKind::Search => ("search", [None; 3]),
        EntryKind::Line | EntryKind::Paragraphs => ("text", [None; 3]),
    };
    let [least, most, step] = range.map(|number| number.map(|number| number.to_string()));
    let report = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        let is_final = event.type_() == "change";
        if is_final || matches!(kind, EntryKind::Search | EntryKind::Line) {
            send(typed.clone().with_text(field.value()));
        }
        // The app may have rounded it.
        if is_final && matches!(kind, EntryKind::Number(_)) {
            field.set_value(&field.default_value());
        }
    };
    input()
        .class("entry")
        .attr("type", name)
        .attr("value", value.to_owned())
        .attr("min", least)
        .attr("max", most)
        .attr("step", step)
        .on(ev::input, report.clone())
        .on(ev::change, report)
        .into_any()
}

fn slider(name: &str, note: &str, choices: &[Choice]) -> AnyView {
    let chosen = choices.iter().position(|choice| choice.is_chosen);
    let text = chosen.map(|at| choices[at].label.clone()).unwrap_or_default();
    let inputs: Vec<Input> = choices.iter().map(|choice| choice.input.clone()).collect();
    let slide = move |event: Event| {
        let at = event_target_value(&event).parse().unwrap_or(0);
        inputs.get(at).cloned().into_iter().for_each(send)
    };
    let control =
        range(name.into(), text.clone(), (chosen.unwrap_or(0), choices.len() - 1), Box::new(slide));
    group(
        "slider",
        vec![paragraph("", name), paragraph("value", &text), control, small(Some(note))],
    )
}

fn set(title: &str, is_enabled: bool, content: Vec<AnyView>) -> AnyView {
    fieldset()
        .attr("inert", !is_enabled)
        .child((legend().child(title.to_owned()), content))
        .into_any()
}

/// A radio button or a checkbox. The radio buttons of one `group` exclude each other.
fn tick_box(kind: &'static str, group: Option<&String>, choice: &Choice) -> AnyView {
    let change = choice.input.clone();
    let control = input()
        .attr("type", kind)
        .attr("name", group.cloned())
        .prop("checked", choice.is_chosen)
        .on(ev::change, move |_| send(change.clone()));
    label()
        .child((control, span().child((choice.label.clone(), small(choice.note.as_deref())))))
        .into_any()
}
