//! The export of everything, and imports, which both wait for the database.

use text::say;

use crate::context::Context;
use crate::effect::Effect;
use crate::storage::Edit;
use crate::storage::archive::{self, Archive, Import, LARGEST_ARCHIVE};
use crate::storage::database::{Key, Snapshot};

/// What came of an import, or of opening several files.
#[derive(Default)]
pub struct Tally {
    /// The rows that were written.
    pub keys: Vec<Key>,
    pub new: usize,
    pub known: usize,
    pub unreadable: usize,
}

#[derive(Default)]
pub struct Transfers {
    to_import: Vec<Archive>,
    /// Imports whose rows are not saved yet. The flag is set once the player has heard of the delay.
    saving: Vec<(Tally, bool)>,
    is_exporting: bool,
}

impl Transfers {
    pub fn import(&mut self, archive: Archive) {
        self.to_import.push(archive);
    }

    pub fn export(&mut self) {
        self.is_exporting = true;
    }

    pub fn report_when_saved(&mut self, tally: Tally) {
        self.saving.push((tally, false));
    }

    pub fn poll(&mut self, cx: &mut Context) {
        if self.is_exporting || !self.to_import.is_empty() {
            match cx.store.poll_snapshot() {
                Some(rows) => self.transfer(rows, cx),
                None if cx.store.keeps_failing() => {
                    if self.is_exporting {
                        cx.toast(say!("export-partial"));
                    }
                    self.transfer(cx.store.partial_snapshot(), cx);
                }
                None => {}
            }
        }
        self.saving.retain_mut(|(Tally { keys, new, known, unreadable }, is_delayed)| {
            let is_saved = keys.iter().all(|key| cx.store.is_saved(key));
            if is_saved {
                cx.toast(say!("imported", new = *new, known = *known, unreadable = *unreadable));
            } else if cx.store.problem().is_some() && !std::mem::replace(is_delayed, true) {
                cx.toast(say!("import-unsaved", new = *new));
            }
            !is_saved
        });
    }

    fn transfer(&mut self, mut kept: Snapshot, cx: &mut Context) {
        if std::mem::take(&mut self.is_exporting) {
            let name = format!("hoshi-games-{}.json", (cx.device.iso_date)(cx.now));
            let text = archive::export(&kept);
            if text.len() > LARGEST_ARCHIVE {
                cx.toast(say!("export-too-large"));
            }
            cx.effects.push(Effect::Download { name, media_type: "application/json", text });
        }
        for archive in std::mem::take(&mut self.to_import) {
            let Import { rows, new, known, unreadable } = archive.import(&kept);
            for (key, value) in &rows {
                cx.store.edit(key.clone(), Edit::restore(key, value.clone()));
            }
            self.report_when_saved(Tally {
                keys: rows.keys().cloned().collect(),
                new,
                known,
                unreadable,
            });
            kept.extend(rows);
        }
    }
}
