//! The screen of the player's games.

use app::screens::library::{Failures, LibraryView, Row, Summary};
use app::widgets::Button;
use app::{Input, Route};
use tachys::dom::{event_target, window};
use tachys::html::element::{bdi, div, li, main, p, progress, textarea, ul};
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::{Language, say};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement, InputEvent};

use super::fields::field;
use super::icons;
use super::widgets::{
    Pick, button, file_button, group, heading, icon_button, link_or_button, paragraph, small,
    subheading,
};
use crate::board;
use crate::events::send;

pub fn library(view: &LibraryView, language: Language, toast: AnyView) -> AnyView {
    // What is pasted opens at once, and what is typed after Enter.
    let on_input = |event: Event| {
        let (change, field): (&InputEvent, HtmlTextAreaElement) =
            (event.unchecked_ref(), event_target(&event));
        let is_one_key = change.data().is_some_and(|data| data.chars().count() == 1);
        let is_typing =
            is_one_key || change.is_composing() || change.input_type().starts_with("delete");
        let text = field.value();
        if !is_typing && !text.trim().is_empty() {
            field.set_value("");
            send(Input::Paste(text));
        }
    };
    let paste = textarea()
        .attr("rows", "1")
        .attr("aria-label", say!("paste-here"))
        .attr("placeholder", say!("paste-here"));
    let tools = vec![
        file_button(say!("open-file"), Pick::Several, Input::OpenFile),
        button(&Button::new(say!("export-all"), Input::Export)),
        link_or_button(
            "button",
            &Button::new(say!("editor"), Input::Go(Route::Editor(String::new()))),
        ),
        paste.on(ev::input, on_input).into_any(),
    ];
    let content = (
        toast,
        heading("", say!("library")),
        group("buttons", tools),
        view.warning.as_deref().map(|warning| paragraph("warning", warning)),
        view.progress.clone().map(|(text, done)| {
            let bar = progress().attr("aria-label", text.clone()).attr("value", done);
            group("opening", vec![small(Some(&text)), bar.into_any()])
        }),
        view.failures.as_ref().map(failures),
        group("filter", view.filter.iter().map(field).collect()),
        p().attr("aria-live", "polite").child(view.status.clone()),
        group(
            "games",
            view.rows
                .split_inclusive(|row| matches!(row, Row::Deleted { .. }))
                .map(|rows| run(rows, language))
                .collect(),
        ),
        view.more.as_ref().map(button),
    );
    main().class("article").child(content).into_any()
}

fn failures(Failures { title, files, dismiss }: &Failures) -> AnyView {
    let line =
        |(name, why): &(String, String)| p().child((bdi().child(name.clone()), " ", why.clone()));
    let list = div().attr("tabindex", "0").attr("role", "group").attr("aria-label", title.clone());
    let list = list.child(files.iter().map(line).collect::<Vec<_>>()).into_any();
    group(
        "failures",
        vec![subheading(title), icon_button("quiet", icons::CLOSE, dismiss.clone()), list],
    )
}

/// Some games, and perhaps the place of a deleted one after them, which is no item of the list.
fn run(rows: &[Row], language: Language) -> AnyView {
    let (mut items, mut deleted) = (Vec::new(), None);
    let mut item = |body: AnyView, delete: &Button| {
        items.push(li().child((body, icon_button("quiet", icons::BIN, delete.clone()))))
    };
    for row in rows {
        match row {
            Row::Game { summary, buttons, delete } => {
                item(game(summary, buttons, language), delete)
            }
            Row::Unreadable { delete } => {
                item(paragraph("unreadable", &say!("library-unreadable")), delete)
            }
            Row::Deleted { undo } => {
                deleted = Some(
                    div()
                        .class("deleted")
                        .attr("role", "alert")
                        .child((paragraph("", &say!("deleted")), button(undo))),
                );
            }
        }
    }
    ((!items.is_empty()).then(|| ul().child(items)), deleted).into_any()
}

fn game(summary: &Summary, buttons: &[Button], language: Language) -> AnyView {
    let details = format!("{} · {}", summary.details.join(" · "), local_date(summary, language));
    let buttons =
        group("buttons", buttons.iter().map(|action| link_or_button("button", action)).collect());
    (
        board::thumbnail(&summary.board),
        group("", vec![subheading(&summary.title), small(Some(&details)), buttons]),
    )
        .into_any()
}

fn local_date(summary: &Summary, language: Language) -> String {
    // With a time of day and no zone, a date is a local one.
    let own_time =
        summary.played_on.as_ref().map(|day| js_sys::Date::parse(&format!("{day}T12:00")));
    let time = own_time.filter(|time| !time.is_nan()).unwrap_or(summary.date);
    let options = js_sys::Object::new();
    _ = js_sys::Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    // The browser's own tag also knows the region.
    let own = window()
        .navigator()
        .language()
        .filter(|tag| tag.split('-').next() == Some(language.code()));
    js_sys::Date::new(&time.into())
        .to_locale_date_string(own.as_deref().unwrap_or(language.tag()), &options)
        .into()
}
