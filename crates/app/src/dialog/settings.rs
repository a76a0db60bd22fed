//! The Settings form. A change takes effect at once.

use text::{Language, say};

use super::{DialogInput, Field, Layout};
use crate::board::SecondTap;
use crate::context::Context;
use crate::input::Input;
use crate::settings::{Setting, Settings, Theme};
use crate::widgets::{Button, Choice};

fn choice(label: String, is_chosen: bool, change: Setting) -> Choice {
    Choice::new(label, is_chosen, Input::Dialog(DialogInput::Set(change)))
}

pub fn fields(cx: &Context) -> Vec<Field> {
    let settings = &cx.settings;
    let language = |language: Option<Language>| {
        let name = language.map_or_else(|| say!("language-automatic"), |known| known.name().into());
        let is_chosen = language == cx.i18n.choice.unwrap_or(settings.language);
        Choice {
            lang: language.map(Language::tag),
            ..choice(name, is_chosen, Setting::Language(language))
        }
        .with_value(language.map_or("", Language::code))
    };
    let theme = |theme: Theme| {
        choice(
            say!("theme-name", theme = theme.name()),
            theme == settings.theme,
            Setting::Theme(theme),
        )
    };
    let switch = |label, is_on: bool, change: fn(bool) -> Setting| {
        choice(say!(label), is_on, change(!is_on))
    };
    let switches = [
        Some(switch("sound", settings.sound, Setting::Sound)),
        cx.device.can_vibrate.then(|| switch("vibration", settings.vibration, Setting::Vibration)),
        Some(switch("coordinates", settings.coordinates, Setting::Coordinates)),
        Some(switch("move-numbers", settings.move_numbers, Setting::MoveNumbers)),
    ];
    let second_tap = |when: SecondTap| {
        choice(
            say!("second-tap-name", when = when.name()),
            when == settings.second_tap,
            Setting::SecondTap(when),
        )
    };
    let think_time = |seconds: u8| {
        choice(
            say!("seconds", seconds = seconds),
            seconds == settings.think_seconds,
            Setting::ThinkSeconds(seconds),
        )
    };
    let remove = Button::new(say!("network-remove"), Input::Dialog(DialogInput::RemoveNetwork));

    let languages = [None].into_iter().chain(Language::ALL.map(Some)).map(language).collect();
    vec![
        Field::Select { label: say!("language"), note: None, choices: languages },
        Field::Alert(cx.i18n.failed.map(|_| say!("language-unavailable"))),
        Field::radios(say!("theme"), Layout::Row, Theme::ALL.map(theme)),
        Field::Checkboxes(switches.into_iter().flatten().collect()),
        Field::radios(say!("second-tap"), Layout::Row, SecondTap::ALL.map(second_tap)),
        Field::radios(say!("think-time"), Layout::Row, Settings::THINK_SECONDS.map(think_time)),
        Field::Note(say!("think-time-note")),
        Field::Network {
            status: cx.network.status(cx.engine.setup),
            is_fault: cx.network.fault.is_some(),
            remove: cx.network.is_stored.then_some(remove),
        },
        Field::Note(say!("network-note")),
    ]
}
