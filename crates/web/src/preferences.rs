//! Puts the settings into effect that change the whole page: its language and its theme.

use leptos::prelude::*;
use table::{Language, Settings, say, words};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::host::Host;

fn wanted(choice: Option<Language>) -> Language {
    let tags = window().navigator().languages();
    choice.unwrap_or_else(|| Language::preferred(tags.iter().filter_map(|tag| tag.as_string())))
}

fn set_root(attribute: &str, value: &str) {
    _ = document().document_element().map(|root| root.set_attribute(attribute, value));
}

async fn catalogue(host: &Host, language: Language) -> Option<String> {
    match language {
        Language::English => Some(words::ENGLISH.into()),
        _ => host.catalogue(language.code()).await.ok().as_ref().and_then(JsValue::as_string),
    }
}

fn speak(language: Language, catalogue: Option<String>) -> bool {
    let is_spoken = catalogue.is_some_and(|text| words::speak(language, text));
    if is_spoken {
        set_root("lang", language.tag());
    }
    is_spoken
}

/// Returns the language that is spoken, which is English if the one wanted cannot be loaded.
pub async fn apply(host: &Host, settings: &Settings) -> Language {
    show_theme(settings);
    let language = wanted(settings.language);
    if speak(language, catalogue(host, language).await) { language } else { Language::English }
}

pub fn show_theme(settings: &Settings) {
    set_root("data-theme", settings.theme.name());
}

impl App {
    pub fn choose_language(self, choice: Option<Language>) {
        self.change_settings(|settings| settings.language = choice);
        spawn_local(async move {
            let language = wanted(choice);
            let catalogue = catalogue(&self.host.get_value(), language).await;
            if self.settings.read_untracked().language != choice {
                return;
            }
            if speak(language, catalogue) {
                self.language.set(language);
            } else {
                self.dialog.set(None);
                self.trouble.set(Some(say!("language-unavailable")));
            }
        });
    }
}
