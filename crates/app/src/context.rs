//! What the screens and dialogs share: the game, the settings, the store, and ways to reach the player.

use std::time::Duration;

use fastrand::Rng;
use rules::{Color, Turn};
use sgf::Tree;
use text::{Language, say};

use crate::course::Stop;
use crate::current_game::CurrentGame;
use crate::dialog::Dialog;
use crate::effect::Effect;
use crate::engine_client::EngineClient;
use crate::gesture::PressFilter;
use crate::guest_network::GuestNetwork;
use crate::i18n::I18n;
use crate::logbook::{Card, Logbook, RatedGame};
use crate::picked_file::OpeningReport;
use crate::route::Route;
use crate::screens::library::Index;
use crate::screens::problems::{Collection, Progress};
use crate::session::{Choices, GameSession, Setup, record_of};
use crate::settings::{Setting, Settings};
use crate::storage::database::{Key, Value};
use crate::storage::format::{self, Unreadable};
use crate::storage::{Edit, Store};
use crate::streak::GameResult;
use crate::tab::TabState;
use crate::timekeeper::Timekeeper;
use crate::toast::{Toast, Toasts};

/// What the browser says of itself.
#[derive(Clone)]
pub struct Device {
    pub languages: Vec<String>,
    pub can_vibrate: bool,
    /// The page's URL, without a query or a fragment.
    pub address: String,
    /// Writes a time as `YYYY-MM-DD`, in the device's time zone.
    pub iso_date: fn(f64) -> String,
    /// Decodes bytes in the encoding of this name.
    pub decode: fn(&[u8], &str) -> String,
}

pub enum Navigation {
    Push(Route),
    Replace(Route),
}

pub struct Context {
    pub device: Device,
    /// In milliseconds since 1970.
    pub now: f64,
    pub rng: Rng,
    pub store: Store,
    pub game: CurrentGame,
    /// The stored settings with this tab's changes. Use [`Self::set`] to change them.
    pub settings: Settings,
    /// A copy of the stored logbook. Use [`Self::log`] to add to it.
    pub logbook: Logbook,
    /// The cards that the player has left unanswered in this visit.
    pub skipped_cards: Vec<String>,
    pub i18n: I18n,
    pub engine: EngineClient,
    pub network: GuestNetwork,
    pub problems: Collection,
    pub timekeeper: Timekeeper,
    pub opening: OpeningReport,
    pub index: Index,
    pub dialog: Option<Dialog>,
    pub toasts: Toasts,
    pub presses: PressFilter,
    /// What the present update has asked for so far.
    pub effects: Vec<Effect>,
    pub announcements: Vec<String>,
    pub navigation: Option<Navigation>,
    /// The rows that `settings` and `logbook` were read from.
    stored_settings: Option<Value>,
    stored_logbook: Option<Value>,
    has_asked_for_persistence: bool,
}

impl Context {
    pub fn new(device: Device, now: f64, seed: u64, tab: TabState) -> Self {
        let mut rng = Rng::with_seed(seed);
        let fresh = GameSession::new(new_id(now, &mut rng), now, Setup::default());
        Self {
            store: Store::new(tab.journal, rng.fork()),
            game: CurrentGame::new(tab.game, fresh),
            settings: Settings::default(),
            i18n: I18n::new(Language::preferred(&device.languages)),
            engine: EngineClient::new(),
            network: GuestNetwork::default(),
            problems: Collection::default(),
            timekeeper: Timekeeper::new(tab.turn_time),
            opening: OpeningReport::default(),
            index: Index::default(),
            dialog: None,
            toasts: Toasts::default(),
            presses: PressFilter::default(),
            announcements: Vec::new(),
            navigation: None,
            stored_settings: None,
            stored_logbook: None,
            logbook: Logbook::default(),
            skipped_cards: Vec::new(),
            has_asked_for_persistence: false,
            device,
            now,
            rng,
            effects: Vec::new(),
        }
    }

    pub fn session(&self) -> &GameSession {
        &self.game.session
    }

    pub fn go(&mut self, route: Route) {
        self.navigation = Some(Navigation::Push(route));
    }

    pub fn toast(&mut self, text: String) {
        self.toasts.show(Toast { text, offers_export: false }, &mut self.effects);
    }

    pub fn announce(&mut self, text: String) {
        self.announcements.push(text);
    }

    pub fn set(&mut self, change: Setting) {
        self.store.edit(Key::settings(), Edit::Settings(vec![change]));
        self.load_settings();
    }

    /// Follows the stored settings, which another tab may change. Returns whether they have been read.
    pub fn load_settings(&mut self) -> bool {
        let (is_loaded, stored) =
            (self.store.load(&Key::settings()), self.store.get(&Key::settings()));
        if stored != self.stored_settings {
            match stored.as_ref().map(format::read_settings) {
                Some(Ok(settings)) => self.settings = settings,
                // The edit sets the damaged row aside.
                Some(Err(why)) => {
                    self.store.edit(Key::settings(), Edit::Settings(Vec::new()));
                    self.report_unreadable(&why);
                }
                None => {}
            }
            self.stored_settings = stored;
        }
        is_loaded
    }

    pub fn log(&mut self, more: Logbook) {
        self.store.edit(Key::logbook(), Edit::Logbook(more));
        self.load_logbook();
    }

    /// Follows the stored logbook, which another tab may change.
    pub fn load_logbook(&mut self) {
        self.store.load(&Key::logbook());
        let stored = self.store.get(&Key::logbook());
        if stored != self.stored_logbook {
            self.logbook =
                stored.as_ref().and_then(|row| format::read_logbook(row).ok()).unwrap_or_default();
            self.stored_logbook = stored;
        }
    }

    pub fn is_today(&self, time: u64) -> bool {
        // Most times are far off, and need no calendar.
        (self.now - time as f64).abs() < 1e8
            && (self.device.iso_date)(time as f64) == (self.device.iso_date)(self.now)
    }

    /// A card as it was this morning, so that it looks the same all day.
    pub fn todays_card(&self, id: &str) -> Option<Card> {
        let mut card = self.logbook.card(id)?.clone();
        card.answers.retain(|own| !self.is_today(own.0));
        Some(card)
    }

    /// Only a day's first answer counts.
    pub fn answer_card(&mut self, id: &str, is_right: bool) {
        let card = self
            .logbook
            .card(id)
            .filter(|card| card.answers.last().is_none_or(|own| !self.is_today(own.0)));
        if let Some(mut card) = card.cloned() {
            card.add((self.now as u64, is_right));
            self.log(Logbook::of_cards(vec![card]));
        }
    }

    /// Goes on with today's practice.
    pub fn leave_card(&mut self, id: &str) {
        self.skipped_cards.push(id.into());
        self.go(Route::Practice(None));
    }

    /// The stored results of problems, with this tab's.
    pub fn progress(&self) -> Progress {
        let stored = self.store.get(&Key::problems());
        stored.and_then(|value| format::read_progress(&value).ok()).unwrap_or_default()
    }

    pub fn report_unreadable(&mut self, why: &Unreadable) {
        self.toast(match why {
            Unreadable::Newer(_) => say!("storage-newer"),
            Unreadable::Damaged(_) => say!("storage-damaged"),
        });
    }

    pub fn new_id(&mut self) -> String {
        new_id(self.now, &mut self.rng)
    }

    /// Tosses a coin for the colour, if the player left it to chance.
    pub fn setup(&mut self, choices: Choices) -> Setup {
        choices.setup(if self.rng.bool() { Color::Black } else { Color::White })
    }

    pub fn start_game(&mut self, setup: Setup) {
        let session = GameSession::new(self.new_id(), self.now, setup).with_aids_of(self.session());
        self.switch_game(session, None);
    }

    /// Starts a game, but asks first if that would leave one in progress.
    pub fn offer_game(&mut self, setup: Setup) {
        if self.session().is_in_progress() {
            self.dialog = Some(Dialog::AskReplace(setup));
        } else {
            self.start_game(setup);
        }
    }

    /// `stored` is the row that `session` was read from, if it is a game of the library.
    pub fn switch_game(&mut self, session: GameSession, stored: Option<Value>) {
        self.game.replace(session, stored, &mut self.store);
        self.hold_game();
    }

    /// The one way to change the game in progress.
    pub fn change_game(&mut self, change: impl FnOnce(&mut GameSession)) {
        let (moves, was_over) = (self.session().game().turns().len(), self.session().is_over());
        let mover = self.session().game().to_move();
        let clock = self
            .timekeeper
            .clock(self.session(), mover)
            .filter(|_| self.session().play_out.is_none());
        change(&mut self.game.session);
        if let Some(clock) = clock {
            self.game.session.stop_clock(mover, clock, moves);
        }
        self.game.save(&mut self.store);
        self.hold_game();
        if let Some(&turn) = self.session().game().turns().get(moves) {
            self.stone_placed(turn);
        }
        if self.session().is_over() && !was_over {
            if let Some(result) = GameResult::of(self.session()) {
                self.set(Setting::GameEnded(result));
            }
            if let Some(game) = RatedGame::of(self.session(), self.now) {
                self.log(Logbook::of_game(game));
            }
            if let Some(stop) =
                Stop::of_game(self.session().setup()).filter(|_| self.session().has_person_won())
            {
                self.set(Setting::LessonDone(stop.name().into()));
            }
            if !std::mem::replace(&mut self.has_asked_for_persistence, true) {
                self.effects.push(Effect::RequestPersistence);
            }
        }
    }

    /// A refusal is said once here, and then stays on the library's page.
    pub fn persistence_answered(&mut self, is_granted: bool) {
        let key = Key::persistence_refused();
        if !is_granted && self.store.get(&key).is_none() {
            let toast = Toast { text: say!("storage-may-be-deleted"), offers_export: true };
            self.toasts.show(toast, &mut self.effects);
        }
        self.store.edit(key, Edit::Put((!is_granted).then(|| "".into())));
    }

    pub fn record_of(&self, session: &GameSession) -> Tree {
        record_of(session, &(self.device.iso_date)(session.started))
    }

    pub fn hold_game(&mut self) {
        self.effects.push(Effect::HoldGame(sgf::write([&self.record_of(self.session())])));
    }

    /// Makes the sound and the vibration that the settings ask for. A pass has none.
    pub fn stone_placed(&mut self, turn: Turn) {
        let (is_stone, captured) = (turn.play.point().is_some(), usize::from(turn.captured));
        if is_stone && self.settings.sound {
            self.effects.push(Effect::StoneSound { captured });
        }
        if is_stone && self.settings.vibration && self.device.can_vibrate {
            self.effects.push(Effect::Vibrate(Duration::from_millis(if captured > 0 {
                60
            } else {
                15
            })));
        }
    }
}

/// Unique among devices, and in order of creation.
fn new_id(now: f64, rng: &mut Rng) -> String {
    format!("{:011x}-{:012x}", now as u64, rng.u64(..1 << 48))
}
