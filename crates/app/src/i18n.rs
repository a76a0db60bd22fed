//! Loads the catalogue of the language that the settings, or the browser, ask for.

use std::time::Duration;

use text::{Language, catalogue};

use crate::effect::{Asset, Effect, Timer};

const RETRY: Duration = Duration::from_secs(10);

pub struct I18n {
    /// The active language. It lags the setting until its catalogue has loaded.
    pub active: Language,
    browser: Language,
    /// What the player has just chosen. It becomes the setting once it is active.
    pub choice: Option<Option<Language>>,
    fetching: Option<Language>,
    /// The last language that could not be loaded.
    pub failed: Option<Language>,
}

impl I18n {
    pub fn new(browser: Language) -> Self {
        Self { active: Language::English, browser, choice: None, fetching: None, failed: None }
    }

    pub fn choose(&mut self, choice: Option<Language>) {
        (self.choice, self.failed) = (Some(choice), None);
    }

    pub fn wanted(&self, setting: Option<Language>) -> Language {
        self.choice.unwrap_or(setting).unwrap_or(self.browser)
    }

    pub fn is_loading(&self) -> bool {
        self.fetching.is_some()
    }

    /// Returns the player's choice once it has taken effect.
    pub fn poll(
        &mut self,
        setting: Option<Language>,
        effects: &mut Vec<Effect>,
    ) -> Option<Option<Language>> {
        let wanted = self.wanted(setting);
        if wanted == Language::English && self.active != wanted {
            catalogue::activate(wanted, catalogue::ENGLISH.into());
            self.active = wanted;
        }
        if wanted == self.active {
            self.fetching = None;
            return self.choice.take();
        }
        if self.fetching != Some(wanted) && self.failed != Some(wanted) {
            self.fetching = Some(wanted);
            effects.push(Effect::Fetch(Asset::Catalogue(wanted)));
        }
        None
    }

    /// A choice that fails is dropped, and a saved language is tried again.
    pub fn fetched(&mut self, language: Language, text: Option<String>, effects: &mut Vec<Effect>) {
        if self.fetching.take_if(|fetching| *fetching == language).is_none() {
            return;
        }
        if text.is_some_and(|text| catalogue::activate(language, text)) {
            self.active = language;
        } else {
            self.failed = Some(language);
            if self.choice.take().is_none() {
                effects.push(Effect::StartTimer(Timer::FetchCatalogue, RETRY));
            }
        }
    }
}
