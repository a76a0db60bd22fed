//! Every catalogue has every message, and asks for nothing that the code does not give.

use std::collections::{BTreeMap, BTreeSet};

use table::words::{ENGLISH, speak};
use table::{Language, say};

fn catalogue(language: Language) -> String {
    let path = format!("{}/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
    std::fs::read_to_string(path).unwrap()
}

/// Each message's source, by its id.
fn messages(catalogue: &str) -> BTreeMap<&str, String> {
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let start = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic));
        id = start.map_or(id, |(id, _)| id);
        *messages.entry(id).or_default() += start.map_or(line, |(_, text)| text);
    }
    messages
}

/// The words after each `mark` in a message, and in those that it refers to.
fn words_after(mark: char, id: &str, messages: &BTreeMap<&str, String>) -> BTreeSet<String> {
    let following = |mark| {
        let word = |rest: &str| rest.trim_start().split([' ', ']', '}']).next().unwrap().to_owned();
        messages[id].split(mark).skip(1).map(word)
    };
    let references = following('{').filter(|word| word.starts_with(char::is_alphabetic));
    following(mark).chain(references.flat_map(|id| words_after(mark, &id, messages))).collect()
}

#[test]
fn no_message_variable_or_case_is_missing() {
    let english = messages(ENGLISH);
    for language in Language::ALL {
        let text = catalogue(language);
        let translated = messages(&text);
        let ids = |messages: &BTreeMap<&str, _>| messages.keys().map(|id| id.to_string()).collect();
        let (wanted, found): (BTreeSet<_>, BTreeSet<_>) = (ids(&english), ids(&translated));
        assert_eq!(&wanted ^ &found, BTreeSet::new(), "{language:?}");
        for id in english.keys() {
            let variables = |messages| words_after('$', id, messages);
            assert!(variables(&translated).is_subset(&variables(&english)), "{language:?}: {id}");
            let lost = &words_after('[', id, &english) - &words_after('[', id, &translated);
            let is_plural = |case: &String| case == "one" || case == "other";
            assert!(lost.iter().all(is_plural), "{language:?}: {id} lacks {lost:?}");
        }
    }
}

#[test]
fn a_catalogue_changes_the_words_and_anything_else_is_refused() {
    for language in Language::ALL.into_iter().rev() {
        assert!(speak(language, catalogue(language)), "{language:?}");
        assert_eq!(say!("new-game") == "New game", language == Language::English);
    }
    assert!(!speak(Language::Korean, "<html>Please sign in</html>".into()));
    assert_eq!(say!("pass"), "Pass");
}
