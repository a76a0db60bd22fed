//! Every catalogue has every message, and asks for nothing that the code does not give.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use text::catalogue::{ENGLISH, activate};
use text::{Language, say};

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn catalogue(language: Language) -> String {
    let path = format!("{}/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
    std::fs::read_to_string(path).unwrap()
}

fn messages(catalogue: &str) -> Messages<'_> {
    let message = |entry| match entry {
        Entry::Message::<&str>(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    fluent_syntax::parser::parse(catalogue).unwrap().body.into_iter().filter_map(message).collect()
}

/// The variables and the cases of a message, and of those that it refers to.
#[derive(Default)]
struct Uses<'a> {
    variables: BTreeSet<&'a str>,
    cases: BTreeSet<&'a str>,
}

impl<'a> Uses<'a> {
    fn of(id: &str, messages: &Messages<'a>) -> Self {
        let mut uses = Self::default();
        uses.add_pattern(&messages[id], messages);
        uses
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>, messages: &Messages<'a>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (inline, variants) = match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            match inline {
                InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
                InlineExpression::MessageReference { id, .. } => {
                    self.add_pattern(&messages[id.name], messages);
                }
                _ => {}
            }
            for variant in variants {
                let (VariantKey::Identifier { name: case }
                | VariantKey::NumberLiteral { value: case }) = variant.key;
                self.cases.insert(case);
                self.add_pattern(&variant.value, messages);
            }
        }
    }
}

#[test]
fn no_message_variable_or_case_is_missing() {
    let english = messages(ENGLISH);
    for language in Language::ALL {
        let text = catalogue(language);
        let translated = messages(&text);
        let wanted: BTreeSet<_> = english.keys().collect();
        assert_eq!(&wanted ^ &translated.keys().collect(), BTreeSet::new(), "{language:?}");
        for id in english.keys() {
            let (given, used) = (Uses::of(id, &english), Uses::of(id, &translated));
            assert!(used.variables.is_subset(&given.variables), "{language:?}: {id}");
            let lost = &given.cases - &used.cases;
            let is_plural = |case: &&str| ["one", "other"].contains(case);
            assert!(lost.iter().all(is_plural), "{language:?}: {id} lacks {lost:?}");
        }
    }
}

#[test]
fn a_catalogue_changes_the_words_and_anything_else_is_refused() {
    for language in Language::ALL.into_iter().rev() {
        assert!(activate(language, catalogue(language)), "{language:?}");
        assert_eq!(say!("new-game") == "New game", language == Language::English);
    }
    assert!(!activate(Language::Korean, "<html>Please sign in</html>".into()));
    assert_eq!(say!("pass"), "Pass");
}
