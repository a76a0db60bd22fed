//! The Settings form. A change takes effect at once.

use leptos::prelude::*;
use table::{Language, SecondTap, Settings, Theme, say};

use super::dialogs::sheet;
use super::fields::{checkbox, file_button, radios};
use crate::app::App;
use crate::feedback;

pub fn form(app: App) -> AnyView {
    let settings = app.settings.get_untracked();
    let theme = radios(
        say!("theme"),
        Theme::ALL,
        move || settings.theme,
        |theme| (say!("theme-name", theme = theme.name()), None),
        move |theme| app.change_settings(|settings| settings.theme = theme),
    );
    let switch = |label, field: fn(&mut Settings) -> &mut bool| {
        let change = move |is_on| app.change_settings(|settings| *field(settings) = is_on);
        checkbox(say!(label), None, *field(&mut settings.clone()), change)
    };
    let switches = [
        Some(switch("sound", |settings| &mut settings.sound)),
        feedback::can_vibrate().then(|| switch("vibration", |settings| &mut settings.vibration)),
        Some(switch("coordinates", |settings| &mut settings.coordinates)),
        Some(switch("move-numbers", |settings| &mut settings.move_numbers)),
    ];
    let second_tap = radios(
        say!("second-tap"),
        SecondTap::ALL,
        move || settings.second_tap,
        |when| (say!("second-tap-name", when = when.name()), None),
        move |when| app.change_settings(|settings| settings.second_tap = when),
    );
    let think_time = radios(
        say!("think-time"),
        Settings::THINK_SECONDS,
        move || settings.think_seconds,
        |seconds| (say!("seconds", seconds = seconds), None),
        move |seconds| app.change_settings(|settings| settings.think_seconds = seconds),
    );
    let body = view! {
        {language(app, settings.language)}
        {theme}
        <div class="switches">{switches.into_iter().flatten().collect_view()}</div>
        {second_tap}
        {think_time}
        <small>{say!("think-time-note")}</small>
        {network(app)}
    };
    sheet(app, say!("settings"), body.into_any(), say!("close"), None)
}

fn language(app: App, chosen: Option<Language>) -> impl IntoView {
    let option = |language: Option<Language>| {
        let name = language.map_or_else(|| say!("language-automatic"), |known| known.name().into());
        let code = language.map_or("", Language::code);
        view! { <option value=code lang=language.map(Language::tag) selected=language == chosen>{name}</option> }
    };
    let choose = move |event| {
        let code = event_target_value(&event);
        app.choose_language(Language::ALL.into_iter().find(|language| language.code() == code));
    };
    view! {
        <label class="select">
            {say!("language")}
            <select on:change=choose>{[None].into_iter().chain(Language::ALL.map(Some)).map(option).collect_view()}</select>
        </label>
    }
}

fn network(app: App) -> impl IntoView {
    let remove = move || {
        let is_loaded =
            app.network.with(|network| network.name.is_some() || network.fault.is_some());
        let label = say!("network-remove");
        is_loaded.then(|| view! { <button on:click=move |_| app.remove_network()>{label}</button> })
    };
    view! {
        <fieldset class="network">
            <legend>{say!("network")}</legend>
            <p aria-live="polite" class:fault=move || app.network.read().fault.is_some()>
                {move || app.network.read().words()}
            </p>
            <div class="buttons">
                {file_button(say!("network-load"), move |file| app.load_network(file.into()))}
                {remove}
            </div>
        </fieldset>
        <small>{say!("network-note")}</small>
    }
}
