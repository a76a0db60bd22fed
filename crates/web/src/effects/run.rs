//! Hands each effect to the code that runs it.

use app::{Asset, Effect, Event};
use tachys::dom::{document, window};
use wasm_bindgen_futures::spawn_local;

use super::database::Database;
use super::worker::EngineWorker;
use super::{files, handles, history, sound};
use crate::dom::{find, set_timeout};
use crate::events::dispatch;
use crate::host::Host;

pub struct Effects {
    host: Host,
    database: Database,
    worker: Option<EngineWorker>,
}

impl Effects {
    pub fn new(host: Host) -> Self {
        history::take_over_scrolling();
        Self { database: Database::new(host.clone()), host, worker: None }
    }

    pub fn run(&mut self, effect: Effect) {
        let host = self.host.clone();
        match effect {
            Effect::StartTimer(timer, wait) => {
                set_timeout(wait, move || dispatch(Event::Timer(timer)))
            }
            Effect::Storage(number, request) => self.database.request(number, request),
            Effect::TellOtherTabs => self.database.tell_other_tabs(),
            Effect::SaveTab(text) => history::save_tab(&text),
            Effect::RequestPersistence => spawn_local(async move {
                dispatch(Event::Persistence(
                    host.persist().await.is_ok_and(|granted| granted.is_truthy()),
                ));
            }),
            Effect::StartWorker => self.worker = EngineWorker::start(&host.worker_url()),
            Effect::StopWorker => self.worker = None,
            Effect::AskEngine(request) => {
                self.worker.iter().for_each(|worker| worker.ask(&request))
            }
            Effect::LoadNetwork(file) => {
                self.worker.iter().for_each(|worker| worker.post(&handles::get(file)))
            }
            Effect::Fetch(asset) => spawn_local(async move {
                let body = match asset {
                    Asset::Catalogue(language) => host.catalogue(language.code()).await,
                    Asset::Problems => host.problems().await,
                    Asset::Network => host.fetch_network().await,
                };
                dispatch(Event::Fetched(
                    asset,
                    body.ok().map(|body| body.as_string().unwrap_or_default()),
                ));
            }),
            Effect::PushEntry(number, fragment) => history::push(number, &fragment),
            Effect::ReplaceEntry(number, fragment) => history::replace(number, fragment),
            Effect::ScrollTo(y) => window().scroll_to_with_x_and_y(0.0, y),
            // The listener that reported the press cancels it.
            Effect::CancelPress => {}
            Effect::ReadFile(file) => spawn_local(files::read(file, host)),
            Effect::Download { name, media_type, text } => {
                _ = files::download_text(&name, media_type, text)
            }
            Effect::DownloadPicture { name, board } => {
                spawn_local(files::download_picture(name, *board))
            }
            Effect::CopyLink(link) => files::copy_link(link),
            Effect::Announce(text) => _ = announce(&text),
            Effect::StoneSound { captured } => sound::play_stone(captured),
            Effect::ClockSound => sound::play_warning(),
            Effect::Vibrate(time) => {
                _ = window().navigator().vibrate_with_duration(time.as_millis() as u32)
            }
            Effect::HoldGame(sgf) => host.hold_game(&sgf),
            Effect::AllowUpdate => host.allow_update(),
        }
    }
}

/// The text gets a new element, so that a repeat is read again.
fn announce(text: &str) -> Option<()> {
    let line = document().create_element("p").ok()?;
    line.set_text_content(Some(text));
    find("#announcements")?.replace_children_with_node_1(&line);
    Some(())
}
