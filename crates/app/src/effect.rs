//! What the app asks the browser to do.

use std::time::Duration;

use text::Language;

use crate::board::BoardView;
use crate::storage::database::{self, Handle};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Comes back as `Event::Timer`.
    StartTimer(Timer, Duration),
    /// Its reply carries the same number.
    Storage(u32, database::Request),
    /// Becomes `StorageEvent::ChangedElsewhere` in the other tabs.
    TellOtherTabs,
    /// Keeps a text in `sessionStorage`, for `Startup::tab`.
    SaveTab(String),
    /// Asks the browser never to evict what is stored.
    RequestPersistence,

    /// Ends any earlier worker.
    StartWorker,
    StopWorker,
    AskEngine(worker::Request),
    LoadNetwork(Handle),
    Fetch(Asset),

    /// Adds a history entry with this number and fragment.
    PushEntry(u32, String),
    /// Renumbers the present entry and drops its query. With `None` its fragment stays.
    ReplaceEntry(u32, Option<String>),
    ScrollTo(f64),
    /// The press or release that was just reported must do nothing.
    CancelPress,

    ReadFile(Handle),
    Download {
        name: String,
        media_type: &'static str,
        text: String,
    },
    DownloadPicture {
        name: String,
        board: Box<BoardView>,
    },
    CopyLink(String),

    /// For a screen reader.
    Announce(String),
    StoneSound {
        captured: usize,
    },
    ClockSound,
    Vibrate(Duration),
    /// The game as SGF, which the page offers after a panic.
    HoldGame(String),
    /// Nothing is going on, so a new build may take over and reload the page.
    AllowUpdate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asset {
    Catalogue(Language),
    /// Hoshi's own network. It is fetched to learn whether a new worker would get it.
    Network,
    Problems,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Timer {
    /// The page shows, even if storage or a catalogue has not answered.
    Startup,
    StorageTimeout(u32),
    StorageRetry,
    /// The answer to this query may now be shown.
    ReplyPause(u32),
    Watchdog,
    StartWorker,
    FetchNetwork,
    FetchCatalogue,
    FetchProblems,
    /// The next move of a line in a problem is due.
    Playback(u32),
    /// The clock that is running shows another second.
    Clock(u32),
    ReadFiles,
    /// The library's search reads on.
    Index,
    ToastExpiry(u32),
    /// A game's deletion, which has this number, can no longer be undone.
    UndoExpiry(String, u32),
}
