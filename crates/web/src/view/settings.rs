//! The Settings form. A change takes effect at once.

use leptos::prelude::*;
use table::{Settings, say};

use super::dialogs::sheet;
use super::fields::{file_button, radios};
use crate::app::App;

pub fn form(app: App) -> AnyView {
    let think_time = radios(
        say!("think-time"),
        Settings::THINK_SECONDS,
        move || app.settings.read().think_seconds,
        |seconds| (say!("seconds", seconds = seconds), None),
        move |seconds| app.change_settings(|settings| settings.think_seconds = seconds),
    );
    let body = view! {
        {think_time}
        <small>{say!("think-time-note")}</small>
        {network(app)}
    };
    sheet(app, say!("settings"), body.into_any(), say!("close"), None)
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
