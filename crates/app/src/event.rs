//! Everything that can happen to the app.

use crate::effect::{Asset, Timer};
use crate::gesture::Press;
use crate::input::Input;
use crate::picked_file::UnpackedFile;
use crate::storage::database::StorageEvent;

#[derive(Debug)]
pub enum Event {
    /// The time in milliseconds since 1970, for dates, ids and clocks. Waiting is done with timers.
    Tick(f64),
    Timer(Timer),
    /// A pointer or a key goes down, before any control acts on it.
    Press(Press),
    /// The pointer's press becomes a click, at this time.
    Release(f64),
    Input(Input),
    /// The browser has moved to another history entry. One that the player typed has no number.
    Navigated {
        fragment: String,
        entry: Option<u32>,
    },
    Scrolled(f64),
    Storage(StorageEvent),
    /// Whether the browser granted `Effect::RequestPersistence`.
    Persistence(bool),
    Engine(worker::Reply),
    WorkerFailed,
    /// `None` is a failure. The text is empty for the network.
    Fetched(Asset, Option<String>),
    /// The next of the files that `Effect::ReadFile` unpacks, and how many are left.
    FilesRead(Vec<UnpackedFile>, usize),
    /// Whether the page is now out of sight.
    Hidden(bool),
    /// Whether `Effect::CopyLink` worked.
    LinkCopied(String, bool),
}

impl Event {
    /// Whether the page needs drawing after it.
    pub fn may_change_view(&self) -> bool {
        !matches!(self, Self::Tick(_) | Self::Press(_) | Self::Release(_) | Self::Scrolled(_))
    }
}
