//! The New game form.

use leptos::prelude::*;
use rules::{Color, Size};
use table::{Choices, say};
use worker::Level;

use super::dialogs::sheet;
use super::fields::radios;
use crate::app::App;
use crate::browser::toss_coin;

pub fn form(app: App) -> AnyView {
    let first = app.settings.read_untracked().new_game;
    let choices = RwSignal::new(first);

    let size_words = |size: Size| {
        (say!("size-name", size = size.lines()), Some(say!("size-note", size = size.lines())))
    };
    let sizes = radios(
        say!("board-size"),
        Size::USUAL,
        move || first.size,
        size_words,
        move |size| choices.write().size = size,
    );

    let color_words = |color: Option<Color>| {
        (say!("color-name", color = color.map_or("random", Color::name)), None)
    };
    let colors = [Some(Color::Black), Some(Color::White), None];
    let colors = radios(
        say!("your-color"),
        colors,
        move || first.color,
        color_words,
        move |color| choices.write().color = color,
    );

    let handicap = |stones: u8| {
        view! { <option value=stones selected=stones == first.handicap>{say!("handicap-stones", stones = stones)}</option> }
    };
    let warning = app.table.read_untracked().is_in_progress();
    let body = view! {
        {warning.then(|| view! { <p class="warning">{say!("ask-replace-detail")}</p> })}
        {sizes}
        {levels(choices)}
        <div inert=move || choices.read().level.is_none()>{colors}</div>
        <label class="select">
            <span>{say!("handicap")}<small>{say!("handicap-note")}</small></span>
            <select on:change=move |event| choices.write().handicap = event_target_value(&event).parse().unwrap_or(0)>
                {[0].into_iter().chain(2..=9).map(handicap).collect_view()}
            </select>
        </label>
    };
    let start = move || {
        let choices = choices.get_untracked();
        app.change_settings(|settings| settings.new_game = choices);
        app.start_game(choices.setup(toss_coin()));
    };
    sheet(
        app,
        say!("new-game"),
        body.into_any(),
        say!("cancel"),
        Some((say!("start-game"), Box::new(start))),
    )
}

/// The three plain choices, and behind them the whole ladder.
fn levels(choices: RwSignal<Choices>) -> impl IntoView {
    let chosen = move || choices.read().level;
    let choose = move |level| choices.write().level = level;
    let words = |level: Option<Level>| {
        let level = level.and_then(Level::name).unwrap_or("none");
        (say!("level", level = level), Some(say!("level-note", level = level)))
    };
    let plain = Level::NAMED.map(Some).into_iter().chain([None]);
    let rung_words = |level: Option<Level>| {
        (
            level.map_or(0, Level::rung).to_string(),
            level.and_then(Level::name).map(|name| say!("level", level = name)),
        )
    };
    let is_unnamed = untrack(chosen).is_some_and(|level| level.name().is_none());
    view! {
        <div class="in-rows">{radios(say!("opponent"), plain, chosen, words, choose)}</div>
        <details class="rungs" open=is_unnamed>
            <summary>{say!("more-levels")}</summary>
            {radios(say!("rung-note"), Level::all().map(Some), chosen, rung_words, choose)}
        </details>
    }
}
