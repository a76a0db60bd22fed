//! The message catalogue. Every word that the site shows comes from `locales/`, through here.

use std::cell::RefCell;

#[doc(hidden)]
pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::language::Language;

/// The one catalogue that is built in.
pub const ENGLISH: &str = include_str!("../locales/en.ftl");

thread_local! {
    static CATALOGUE: RefCell<FluentBundle<FluentResource>> =
        parse(Language::English, ENGLISH.into()).expect("the English catalogue is sound").into();
}

fn parse(language: Language, text: String) -> Option<FluentBundle<FluentResource>> {
    let mut catalogue = FluentBundle::new(vec![language.code().parse().ok()?]);
    // No supported language runs right to left, and the marks would end up in copied text.
    catalogue.set_use_isolating(false);
    catalogue.add_resource_overriding(FluentResource::try_new(text).ok()?);
    catalogue.has_message("app-name").then_some(catalogue)
}

/// Changes this thread's language. Returns false, and changes nothing, if `text` is no catalogue.
pub fn activate(language: Language, text: String) -> bool {
    parse(language, text).map(|catalogue| CATALOGUE.set(catalogue)).is_some()
}

/// Such as "D4, E4".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&format("list-separator", Vec::new()))
}

/// The text of a message, with its arguments filled in.
/// ```
/// assert_eq!(text::say!("stones", stones = 1), "1 stone");
/// ```
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::catalogue::format($id, vec![$((stringify!($name), $crate::catalogue::FluentValue::from($value))),*])
    };
}

/// What [`say!`] calls. A message that is missing shows as its id.
#[doc(hidden)]
pub fn format(id: &str, mut arguments: Vec<(&str, FluentValue)>) -> String {
    // Points are `f32`, in which 6.3 would show as 6.300000190734863.
    for (_, value) in &mut arguments {
        if let FluentValue::Number(number) = value {
            number.value = (number.value * 1e3).round() / 1e3;
        }
    }
    CATALOGUE.with_borrow(|catalogue| {
        let pattern = catalogue.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "the catalogue has no message {id:?}");
        let Some(pattern) = pattern else { return id.into() };
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message {id:?}: {errors:?}");
        // The catalogue's long messages are wrapped for reading.
        text.replace('\n', " ")
    })
}
