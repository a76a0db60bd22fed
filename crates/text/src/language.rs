//! The languages that the site speaks.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    English,
    Chinese,
    Japanese,
    Korean,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::Chinese, Self::Japanese, Self::Korean];

    /// The first of the browser's languages that the site speaks, or else English.
    /// ```
    /// use text::Language;
    /// assert_eq!(Language::preferred(["fi", "ZH-tw", "en"]), Language::Chinese);
    /// assert_eq!(Language::preferred(["kok"]), Language::English);
    /// ```
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let parse = |tag: &str| tag.parse::<LanguageIdentifier>().ok();
        let requested: Vec<_> = tags.into_iter().filter_map(|tag| parse(tag.as_ref())).collect();
        let available: Vec<_> = Self::ALL.iter().filter_map(|known| parse(known.code())).collect();
        let best = negotiate_languages(&requested, &available, None, NegotiationStrategy::Lookup);
        let at = available.iter().position(|known| best.contains(&known));
        at.map_or_else(Self::default, |at| Self::ALL[at])
    }

    /// The name of its catalogue.
    pub fn code(self) -> &'static str {
        &self.tag()[..2]
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "ja", "ko"][self as usize]
    }

    /// Its name in its own language, which a reader can find whatever language is active.
    pub fn name(self) -> &'static str {
        ["English", "简体中文", "日本語", "한국어"][self as usize]
    }
}
