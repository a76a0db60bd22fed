//! A change to one row, and how it merges with what another tab may have written there.
//!
//! Every edit is idempotent, so one whose write may or may not have landed can be made again.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::annotations::{Annotations, Variation};
use super::database::{Key, ObjectStore, Value};
use super::format::{self, Unreadable};
use crate::logbook::Logbook;
use crate::screens::problems::Progress;
use crate::settings::{Setting, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// The last write wins.
    Put(Option<Value>),
    PutIfMissing(Value),
    /// Writes or deletes a game, unless the row holds a version whose [`hash`] is not in `replaces`.
    Game {
        value: Option<Value>,
        replaces: Vec<u64>,
    },
    Settings(Vec<Setting>),
    Annotate(Annotations),
    /// Only the journal of a release before format 3 has it.
    AddVariations(Vec<Variation>),
    Problems(Progress),
    Logbook(Logbook),
    /// Moves a game to the set-aside store if it is damaged.
    SetAsideGame,
}

/// The edits that have not been confirmed, which a tab keeps across a reload.
pub type Journal = Vec<(Key, Vec<Edit>)>;

/// What some edits make of a row.
#[derive(Default)]
pub struct Edited {
    pub value: Option<Value>,
    /// A damaged value that was in the way.
    pub set_aside: Option<Value>,
}

/// The row holds something that must not be overwritten.
pub struct Conflict;

/// The same in every build.
pub fn hash(value: &Value) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(value.text().map_or(&[], |text| text.as_bytes()));
    hasher.finish()
}

impl Edit {
    /// Writes `value` over `earlier`, which is the version that this tab last read or wrote.
    pub fn game(earlier: Option<&Value>, value: Option<Value>) -> Self {
        Self::Game { value, replaces: earlier.into_iter().map(hash).collect() }
    }

    /// Brings a row in from elsewhere. It merges with any that is there, and replaces nothing.
    pub fn restore(key: &Key, value: Value) -> Self {
        let merging = match key.store {
            ObjectStore::Games => return Self::game(None, Some(value)),
            ObjectStore::Variations => format::read_annotations(&value).ok().map(Self::Annotate),
            _ if *key == Key::settings() => {
                let settings = format::read_settings(&value).ok();
                settings.map(|settings| Self::Settings(vec![Setting::Imported(settings)]))
            }
            _ if *key == Key::problems() => format::read_progress(&value).ok().map(Self::Problems),
            _ if *key == Key::logbook() => format::read_logbook(&value).ok().map(Self::Logbook),
            _ => None,
        };
        merging.unwrap_or(Self::PutIfMissing(value))
    }

    /// Adds this edit to those that wait for one row, and drops what it makes needless.
    pub fn append_to(self, edits: &mut Vec<Self>) {
        match (edits.last_mut(), self) {
            (_, put @ Self::Put(_)) => *edits = vec![put],
            (Some(Self::Game { value, replaces }), Self::Game { value: next, replaces: more }) => {
                replaces.extend(value.as_ref().map(hash));
                replaces.extend(more);
                replaces.dedup();
                *value = next;
            }
            (Some(Self::Settings(changes)), Self::Settings(more)) => changes.extend(more),
            (Some(Self::Annotate(annotations)), Self::Annotate(more)) => {
                _ = annotations.merge(more)
            }
            (Some(Self::Problems(progress)), Self::Problems(more)) => progress.merge(more),
            (Some(Self::Logbook(logbook)), Self::Logbook(more)) => logbook.merge(more),
            (_, edit) => edits.push(edit),
        }
    }

    /// About how many bytes it writes. An opaque value counts as larger than any text.
    pub fn size(&self) -> usize {
        match self {
            Self::Put(Some(value))
            | Self::PutIfMissing(value)
            | Self::Game { value: Some(value), .. } => {
                value.text().map_or(1 << 28, |text| text.len())
            }
            Self::Annotate(annotations) => annotations.size(),
            Self::Settings(_) => 300,
            Self::Problems(progress) => 100 * progress.tried(),
            Self::Logbook(logbook) => logbook.size(),
            _ => 0,
        }
    }

    fn apply(&self, row: &mut Edited) -> Result<(), Conflict> {
        match self {
            Self::Put(value) => row.value = value.clone(),
            Self::PutIfMissing(value) => _ = row.value.get_or_insert_with(|| value.clone()),
            Self::Game { value, replaces } => match &row.value {
                Some(found) if row.value != *value && !replaces.contains(&hash(found)) => {
                    // A deletion simply gives way to the other tab's moves.
                    return if value.is_some() { Err(Conflict) } else { Ok(()) };
                }
                _ => row.value = value.clone(),
            },
            Self::Settings(changes) => {
                let mut settings: Settings = row.read(format::read_settings)?.unwrap_or_default();
                changes.iter().for_each(|change| settings.apply(change.clone()));
                row.value = Some(format::write_settings(&settings));
            }
            Self::Annotate(more) => {
                let mut annotations = row.read(format::read_annotations)?.unwrap_or_default();
                annotations.merge(more.clone());
                row.value = Some(format::write_annotations(&annotations));
            }
            Self::AddVariations(variations) => {
                let (variations, properties) = (variations.clone(), Vec::new());
                Self::Annotate(Annotations { variations, properties }).apply(row)?;
            }
            Self::Problems(more) => {
                let mut progress = row.read(format::read_progress)?.unwrap_or_default();
                progress.merge(more.clone());
                row.value = Some(format::write_progress(&progress));
            }
            Self::Logbook(more) => {
                let mut logbook = row.read(format::read_logbook)?.unwrap_or_default();
                logbook.merge(more.clone());
                row.value = Some(format::write_logbook(&logbook));
            }
            Self::SetAsideGame => _ = row.read(|value| format::read_entry("", value)),
        }
        Ok(())
    }
}

impl Edited {
    pub fn new(stored: Option<Value>, edits: &[Edit]) -> Result<Self, Conflict> {
        let mut row = Self { value: stored, set_aside: None };
        edits.iter().try_for_each(|edit| edit.apply(&mut row))?;
        Ok(row)
    }

    /// A damaged value is set aside, and one from a newer Hoshi stays where it is.
    fn read<T>(
        &mut self,
        parse: fn(&Value) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Conflict> {
        match self.value.as_ref().map(parse).transpose() {
            Ok(content) => Ok(content),
            Err(Unreadable::Newer(_)) => Err(Conflict),
            Err(Unreadable::Damaged(_)) => {
                self.set_aside = self.value.take();
                Ok(None)
            }
        }
    }
}
