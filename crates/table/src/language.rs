//! The languages that the site speaks.

use serde::{Deserialize, Serialize};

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
    /// use table::Language;
    /// assert_eq!(Language::preferred(["fi", "ZH-tw", "en"]), Language::Chinese);
    /// assert_eq!(Language::preferred(["kok"]), Language::English);
    /// ```
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = |tag: &str| {
            let code = tag.split('-').next()?;
            Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
        };
        tags.into_iter().find_map(|tag| known(tag.as_ref())).unwrap_or_default()
    }

    /// The name of its catalogue.
    pub fn code(self) -> &'static str {
        &self.tag()[..2]
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "ja", "ko"][self as usize]
    }

    /// In itself, so that it can be found from any other language.
    pub fn name(self) -> &'static str {
        ["English", "简体中文", "日本語", "한국어"][self as usize]
    }
}
