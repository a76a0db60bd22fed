//! The translations, each a file of its own, and the few words that a failed page needs.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::bundle::Bundle;

/// English is built into the page.
const TRANSLATIONS: [&str; 3] = ["zh", "ja", "ko"];

pub fn add(bundle: &mut Bundle, folder: &Path) -> Result<()> {
    let mut languages = Vec::new();
    for code in ["en"].into_iter().chain(TRANSLATIONS) {
        let name = format!("{code}.ftl");
        let text = fs::read_to_string(folder.join(&name))?;
        if TRANSLATIONS.contains(&code) {
            bundle.add(&name, text.as_bytes())?;
        }
        let fatal = text.lines().filter_map(|line| line.strip_prefix("fatal-")?.split_once(" = "));
        let words: Vec<_> = fatal.map(|(id, words)| format!("{id:?}: {words:?}")).collect();
        languages.push(format!("{code:?}: {{ {} }}", words.join(", ")));
    }
    bundle.define("fatal-words", format!("{{ {} }}", languages.join(", ")));
    Ok(())
}
