//! The bar: the same four places on every screen, and then the screen's own actions.

use app::dialog::{Dialog, DialogInput};
use app::screens::study::StudyInput;
use app::widgets::Button;
use app::{Input, Route, Section};
use tachys::html::element::{self as html, header, nav, span};
use tachys::html::event as ev;
use tachys::prelude::*;
use tachys::view::any_view::AnyView;
use text::say;

use super::icons;
use super::widgets::{button_with, group, link, paragraph};
use crate::events::send;

fn labelled(icon: &'static str, label: String) -> AnyView {
    (icons::icon(icon), span().child(label)).into_any()
}

fn open(dialog: Dialog) -> Option<Input> {
    Some(Input::Dialog(DialogInput::Open(dialog)))
}

pub fn bar(current: Section, actions: Vec<AnyView>) -> AnyView {
    let place = |route: Route, icon, label| {
        let is_current = route.section() == current;
        link("tab", route, is_current.then_some("page"), labelled(icon, say!(label)))
    };
    let places = vec![
        place(Route::Play, icons::BOARD, "nav-play"),
        place(Route::Learn, icons::BOOK, "nav-learn"),
        place(Route::Library, icons::FOLDER, "nav-games"),
        button_with(
            "tab".into(),
            None,
            open(Dialog::Settings),
            labelled(icons::SLIDERS, say!("settings")),
        ),
    ];
    let navigation = nav().attr("aria-label", say!("navigation")).child(places);
    header()
        .class("bar")
        .child((paragraph("brand", &say!("app-name")), navigation, group("actions", actions)))
        .into_any()
}

pub fn new_game(button: &Button) -> AnyView {
    button_with(
        "tab".into(),
        None,
        button.input.clone(),
        labelled(icons::PLUS, button.label.clone()),
    )
}

pub fn share() -> AnyView {
    button_with(
        "tab".into(),
        Some(say!("save-and-share")),
        open(Dialog::Share),
        labelled(icons::SHARE, say!("share")),
    )
}

/// Switches the analysis on and off. It pulses while the engine deepens.
pub fn analysis(is_on: bool, is_deepening: bool) -> AnyView {
    html::button()
        .class(if is_deepening { "tab deepening" } else { "tab" })
        .attr("aria-pressed", if is_on { "true" } else { "false" })
        .on(ev::click, |_| send(Input::Study(StudyInput::ToggleAnalysis)))
        .child(labelled(icons::LENS, say!("analyse")))
        .into_any()
}
