//! The translations, each a file of its own, and the few words that a failed page needs.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use fluent_syntax::ast::{Entry, PatternElement};

use crate::bundle::Bundle;

/// English is built into the page.
const TRANSLATIONS: [&str; 3] = ["zh", "ja", "ko"];

pub fn add(bundle: &mut Bundle, folder: &Path) -> Result<()> {
    let mut languages = BTreeMap::new();
    for code in ["en"].into_iter().chain(TRANSLATIONS) {
        let name = format!("{code}.ftl");
        let text = fs::read_to_string(folder.join(&name))?;
        if TRANSLATIONS.contains(&code) {
            bundle.add(&name, text.as_bytes())?;
        }
        languages.insert(code, fatal_messages(&text)?);
    }
    // The scripts hold this JSON inside a string literal of their own.
    let literal = serde_json::to_string(&serde_json::to_string(&languages)?)?;
    bundle.define("fatal-words", literal.trim_matches('"').into());
    Ok(())
}

/// The messages `fatal-NAME`, by name. Each is plain text.
fn fatal_messages(catalogue: &str) -> Result<BTreeMap<String, String>> {
    let resource =
        fluent_syntax::parser::parse(catalogue).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let fatal = |entry: Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let [PatternElement::TextElement { value }] = message.value?.elements[..] else {
            return None;
        };
        Some((message.id.name.strip_prefix("fatal-")?.into(), value.into()))
    };
    Ok(resource.body.into_iter().filter_map(fatal).collect())
}
