//! The message catalogue. Every word that the site shows comes from `locales/`, through here.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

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
    items.into_iter().collect::<Vec<_>>().join(&format("list-separator", &[]))
}

/// The text of a message, with its arguments filled in.
/// ```
/// assert_eq!(text::say!("stones", stones = 1), "1 stone");
/// ```
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::catalogue::format($id, &[$((stringify!($name), &$value as &dyn $crate::catalogue::Argument)),*])
    };
}

/// A text or a number for a message. [`say!`] passes references, which keeps its many uses small.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {
        $(impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                // Points are `f32`, in which 6.3 would show as 6.300000190734863.
                ((*self as f64 * 1e3).round() / 1e3).into()
            }
        })*
    };
}

numbers!(u8, u16, u32, u64, usize, i32, f32, f64);

/// What [`say!`] calls. A message that is missing shows as its id.
#[doc(hidden)]
pub fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments = arguments.iter().map(|(name, argument)| (*name, argument.value()));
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
