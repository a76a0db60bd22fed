//! The message catalogue. Every word that the site shows comes from `locales/`, through here.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

#[doc(hidden)]
pub use fluent_bundle::FluentValue;

const ENGLISH: &str = include_str!("../locales/en.ftl");

thread_local! {
    static CATALOGUE: FluentBundle<FluentResource> = {
        let mut catalogue = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
        // No supported language runs right to left, and the marks would end up in copied text.
        catalogue.set_use_isolating(false);
        let messages = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(readable, _)| readable);
        catalogue.add_resource_overriding(messages);
        catalogue
    };
}

/// The text of a message, with its arguments filled in.
/// ```
/// assert_eq!(table::say!("captured", stones = 1), "1 captured (not points)");
/// ```
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::format($id, vec![$((stringify!($name), $crate::words::FluentValue::from($value))),*])
    };
}

/// What [`say!`] calls. A message that is missing shows as its id.
#[doc(hidden)]
pub fn format(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    CATALOGUE.with(|catalogue| {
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
