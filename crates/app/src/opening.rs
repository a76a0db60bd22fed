//! Files and text that come in from any screen. One game opens, and several join the library.

use std::collections::VecDeque;
use std::time::Duration;

use text::{commentary, say};

use crate::context::Context;
use crate::effect::{Effect, Timer};
use crate::files::KnownFiles;
use crate::picked_file::{OpeningReport, PickedFile, UnpackedFile};
use crate::route::Route;
use crate::storage::Edit;
use crate::storage::archive::{Archive, LARGEST_ARCHIVE};
use crate::storage::database::Key;
use crate::storage::format::Unreadable;
use crate::transfer::{Tally, Transfers};

#[derive(Default)]
pub struct Opening {
    /// The first is being read.
    waiting: VecDeque<PickedFile>,
    /// Makes the address that shows a file from its id in the library.
    route: Option<fn(String) -> Route>,
    done: usize,
    known: Option<KnownFiles>,
    tally: Tally,
}

enum Opened {
    Game { id: String, is_new: bool },
    Export,
}

impl Opening {
    /// The reading starts with a timer, by when the other files that were chosen have come too.
    pub fn add(&mut self, file: PickedFile, route: fn(String) -> Route, cx: &mut Context) {
        if self.waiting.is_empty() {
            cx.effects.push(Effect::StartTimer(Timer::ReadFiles, Duration::ZERO));
        }
        self.waiting.push_back(file);
        self.route = Some(route);
    }

    pub fn read_next(&mut self, transfers: &mut Transfers, cx: &mut Context) {
        match self.waiting.front() {
            Some(file) if file.bytes > LARGEST_ARCHIVE as u64 => {
                let is_export = file.name.ends_with(".json");
                let fault = if is_export { "large-export" } else { "large-file" };
                let file = UnpackedFile { fault: Some(fault.into()), ..UnpackedFile::default() };
                self.take(vec![file], 0, transfers, cx);
            }
            Some(file) => cx.effects.push(Effect::ReadFile(file.handle)),
            None => {}
        }
    }

    /// Takes the next files that the picked file has unpacked to. `left` more will follow.
    pub fn take(
        &mut self,
        mut files: Vec<UnpackedFile>,
        left: usize,
        transfers: &mut Transfers,
        cx: &mut Context,
    ) {
        let Some(picked) = self.waiting.front().map(|file| file.name.clone()) else { return };
        if left == 0 {
            self.waiting.pop_front();
        }
        if self.done == 0 {
            if self.waiting.is_empty() && files.len() == 1 {
                return open_alone(
                    files.remove(0),
                    self.route.unwrap_or(Route::Stored),
                    transfers,
                    cx,
                );
            }
            cx.opening = OpeningReport::default();
            cx.toasts.clear();
            cx.go(Route::Library);
        }
        let known = self.known.get_or_insert_with(|| KnownFiles::of(cx));
        for file in files {
            let name = if file.name.is_empty() { picked.clone() } else { file.name.clone() };
            self.done += 1;
            match open(file, known, transfers, cx) {
                Ok(Opened::Game { id, is_new: true }) => {
                    self.tally.new += 1;
                    self.tally.keys.push(Key::game(&id));
                }
                Ok(Opened::Game { .. }) => self.tally.known += 1,
                Ok(Opened::Export) => {}
                Err(why) => {
                    self.tally.unreadable += 1;
                    cx.opening.failures.push((name, why));
                }
            }
        }
        let to_come = left + self.waiting.len() - usize::from(left > 0);
        cx.opening.progress = (to_come > 0).then_some((self.done, self.done + to_come));
        if to_come == 0 {
            transfers.report_when_saved(std::mem::take(self).tally);
        } else if left == 0 {
            cx.effects.push(Effect::StartTimer(Timer::ReadFiles, Duration::ZERO));
        }
    }
}

pub fn open_alone(
    file: UnpackedFile,
    route: fn(String) -> Route,
    transfers: &mut Transfers,
    cx: &mut Context,
) {
    let route = match open(file, &mut KnownFiles::of(cx), transfers, cx) {
        Ok(Opened::Game { id, .. }) => {
            cx.store.edit(Key::last_file(), Edit::Put(Some(id[..].into())));
            route(id)
        }
        Ok(Opened::Export) => Route::Library,
        Err(why) => return cx.toast(why),
    };
    cx.toasts.clear();
    cx.go(route);
}

/// An error is in the player's words.
fn open(
    file: UnpackedFile,
    known: &mut KnownFiles,
    transfers: &mut Transfers,
    cx: &mut Context,
) -> Result<Opened, String> {
    if let Some(fault) = file.fault {
        return Err(say!("file-fault", fault = fault));
    }
    match Archive::parse(&file.text) {
        Some(Ok(archive)) => {
            transfers.import(archive);
            Ok(Opened::Export)
        }
        Some(Err(Unreadable::Newer(_))) => Err(say!("import-newer")),
        Some(Err(_)) if Archive::is_cut(&file.text) => Err(say!("file-fault", fault = "truncated")),
        Some(Err(Unreadable::Damaged(detail))) => Err(say!("import-damaged", detail = detail)),
        None => {
            sgf::read(&file.text).map_err(|fault| commentary::fault(&fault))?;
            let (id, is_new) = known.add(file.text, file.bytes.as_deref(), cx);
            Ok(Opened::Game { id, is_new })
        }
    }
}
