//! The site's one state machine.
//!
//! An update has two halves. `dispatch` hands the event to the part that it concerns. `settle` then
//! lets every part act on the new state: read what it lacks, write what has changed, ask the engine.

use std::hash::{Hash, Hasher};
use std::mem::{discriminant, take};
use std::time::Duration;

use fnv::FnvHasher;
use text::say;

use crate::board_input::BoardInput;
use crate::context::{Context, Device, Navigation};
use crate::dialog::{self, Dialog, DialogView};
use crate::effect::{Asset, Effect, Timer};
use crate::engine_client::Outcome;
use crate::event::Event;
use crate::files::Migration;
use crate::gesture::Scene;
use crate::history::{Entry, History};
use crate::input::Input;
use crate::opening::{self, Opening};
use crate::picked_file::UnpackedFile;
use crate::route::{ProblemRoute, Route};
use crate::screens::{Screen, play};
use crate::session::{Action, Choices};
use crate::settings::Setting;
use crate::share;
use crate::storage::database::Key;
use crate::storage::format::Unreadable;
use crate::tab::TabState;
use crate::transfer::Transfers;
use crate::view::{self, ToastView, View};

/// The page waits this long for the stored game and the catalogue before it shows without them.
const LONGEST_START: Duration = Duration::from_millis(1500);

/// What the page knows when it loads.
pub struct Startup {
    pub device: Device,
    /// In milliseconds since 1970.
    pub now: f64,
    pub seed: u64,
    pub query: String,
    pub fragment: String,
    /// The number of the history entry, after a reload.
    pub entry: Option<u32>,
    /// The text of the last `Effect::SaveTab`.
    pub tab: Option<String>,
}

pub struct App {
    cx: Context,
    route: Route,
    screen: Screen,
    history: History,
    board_input: BoardInput,
    opening: Opening,
    transfers: Transfers,
    migration: Migration,
    /// The URL's query, until the page shows and acts on it.
    query: Option<String>,
    /// Whether the entry's scroll position has been restored, which waits for the screen's content.
    has_scrolled: bool,
    saved_tab: TabState,
    /// The blank game during which a new build was last allowed to take over.
    update_allowed_in: String,
}

impl App {
    pub fn start(startup: Startup) -> (Self, Vec<Effect>) {
        let Startup { device, now, seed, query, fragment, entry, tab } = startup;
        let saved_tab = TabState::read(tab.as_deref());
        let mut cx = Context::new(device, now, seed, saved_tab.clone());
        cx.effects.push(Effect::StartTimer(Timer::Startup, LONGEST_START));
        cx.store.load(&Key::persistence_refused());
        let mut app = Self {
            cx,
            route: Route::Learn,
            screen: Screen::Learn,
            history: saved_tab.history.clone(),
            board_input: BoardInput::default(),
            opening: Opening::default(),
            transfers: Transfers::default(),
            migration: Migration::default(),
            query: Some(query),
            has_scrolled: false,
            saved_tab,
            update_allowed_in: String::new(),
        };
        let effects = app.update(Event::Navigated { fragment, entry });
        (app, effects)
    }

    /// The only way that the state changes.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let needs_settling = event.may_change_view();
        self.dispatch(event);
        if needs_settling {
            self.settle();
        }
        take(&mut self.cx.effects)
    }

    /// `None` while the page waits for what the last visit left.
    pub fn view(&self) -> Option<View> {
        let cx = Some(&self.cx).filter(|_| self.is_shown())?;
        let mut screen = self.screen.view(cx);
        if let Some(stage) = screen.stage_mut() {
            self.board_input.show_on(stage, cx);
        }
        Some(View {
            entry: self.history.current.number,
            title: self.screen.title(),
            language: cx.i18n.active,
            theme: cx.settings.theme,
            section: self.route.section(),
            screen,
            dialog: cx.dialog.as_ref().and_then(|dialog| match dialog {
                &Dialog::OfScreen(page) => self.screen.dialog(page),
                dialog => DialogView::of(dialog, cx),
            }),
            toast: cx.toasts.shown().map(ToastView::of),
        })
    }

    /// Whether a review has the engine, so that another answer will soon follow.
    pub fn is_reviewing(&self) -> bool {
        matches!(&self.screen, Screen::Study(screen) if screen.study.is_only_reviewing())
    }

    fn is_shown(&self) -> bool {
        self.query.is_none()
    }

    fn dispatch(&mut self, event: Event) {
        let (scene, cx) = (self.scene(), &mut self.cx);
        match event {
            Event::Tick(now) => {
                cx.now = now;
                cx.timekeeper.advance(now);
            }
            Event::Hidden(is_hidden) => cx.timekeeper.is_page_hidden = is_hidden,
            Event::Timer(timer) => self.timer(timer),
            Event::Press(press) if cx.presses.press(press, scene) => {}
            Event::Release(time) if cx.presses.release(time, scene) => {}
            Event::Press(_) | Event::Release(_) => cx.effects.push(Effect::CancelPress),
            Event::Input(input) => self.input(input),
            Event::Navigated { fragment, entry } => {
                let number = entry.unwrap_or_else(|| cx.rng.u32(1..));
                cx.effects.push(Effect::ReplaceEntry(number, None));
                cx.toasts.clear();
                self.history.visit(number);
                self.open(Route::parse(&fragment));
            }
            Event::Scrolled(scroll) if self.has_scrolled => {
                self.history.current.scroll = scroll;
                self.save_tab();
            }
            Event::Scrolled(_) => {}
            Event::Storage(event) => cx.store.receive(event, &mut cx.effects),
            Event::Persistence(is_granted) => cx.persistence_answered(is_granted),
            Event::Engine(reply) => {
                let outcome = cx.engine.receive(reply, &mut cx.effects);
                self.engine_outcome(outcome);
            }
            Event::WorkerFailed => {
                let outcome = cx.engine.fail(&mut cx.effects);
                self.engine_outcome(outcome);
            }
            Event::Fetched(Asset::Network, body) => {
                cx.engine.network_fetched(body.is_some(), &mut cx.effects)
            }
            Event::Fetched(Asset::Catalogue(language), text) => {
                cx.i18n.fetched(language, text, &mut cx.effects)
            }
            Event::Fetched(Asset::Problems, text) => cx.problems.fetched(text, &mut cx.effects),
            Event::FilesRead(files, left) => {
                self.opening.take(files, left, &mut self.transfers, cx)
            }
            Event::LinkCopied(link, is_copied) => share::link_copied(link, is_copied, cx),
        }
    }

    fn input(&mut self, input: Input) {
        let (screen, cx) = (&mut self.screen, &mut self.cx);
        let board_input = take(&mut self.board_input);
        match input {
            Input::Go(route) => {
                cx.toasts.clear();
                cx.go(route);
            }
            Input::Tap(point, pointer) => {
                self.board_input = board_input.tap(point, pointer, screen, cx)
            }
            Input::Preview(point) => self.board_input = board_input.with_preview(point, screen, cx),
            Input::Type(line) => self.board_input = BoardInput::type_line(&line, screen, cx),
            Input::Describe(point) => BoardInput::describe(point, screen, cx),
            Input::Dialog(input) => dialog::update(input, cx),
            Input::Choose(input) if cx.dialog.take().is_some() => self.input(*input),
            Input::Choose(_) => {}
            Input::Share(format) => {
                screen.shareable(cx).into_iter().for_each(|game| share::share(format, game, cx))
            }
            Input::OpenFile(file) => self.opening.add(file, Route::Stored, cx),
            Input::OpenProblems(file) => {
                self.opening.add(file, |id| Route::Problems(ProblemRoute::File(id)), cx)
            }
            Input::Paste(text) => {
                let file = UnpackedFile { text, ..UnpackedFile::default() };
                opening::open_alone(file, Route::Stored, &mut self.transfers, cx);
            }
            Input::Export => self.transfers.export(),
            Input::DismissToast => cx.toasts.dismiss(),
            input => screen.update(input, cx),
        }
    }

    fn timer(&mut self, timer: Timer) {
        let cx = &mut self.cx;
        match timer {
            Timer::Startup => self.show(),
            Timer::StorageTimeout(request) => cx.store.time_out(request, &mut cx.effects),
            Timer::StorageRetry => cx.store.retry(),
            Timer::FetchCatalogue => cx.i18n.failed = None,
            Timer::FetchProblems => cx.problems.retry(),
            Timer::Playback(number) => self.screen.play_back(number, cx),
            Timer::Clock(number) => cx.timekeeper.timer_fired(number),
            Timer::ReadFiles => self.opening.read_next(&mut self.transfers, cx),
            Timer::Index => {}
            Timer::ToastExpiry(number) => cx.toasts.expire(number),
            Timer::UndoExpiry(id, number) => self.screen.undo_expired(&id, number, cx),
            Timer::ReplyPause(_) | Timer::Watchdog | Timer::StartWorker | Timer::FetchNetwork => {
                let outcome = cx.engine.timer(timer, &mut cx.effects);
                self.engine_outcome(outcome);
            }
        }
    }

    fn engine_outcome(&mut self, outcome: Option<Outcome>) {
        let cx = &mut self.cx;
        match outcome {
            Some(Outcome::Answer(answer)) => self.screen.take(answer, cx),
            Some(Outcome::Network(file, outcome)) => {
                cx.network.loaded(file, outcome, &mut cx.store);
                if cx.network.fault.is_some() && cx.dialog != Some(Dialog::Settings) {
                    cx.toast(cx.network.status(cx.engine.setup));
                }
            }
            None => {}
        }
    }

    fn settle(&mut self) {
        self.load();
        self.transfers.poll(&mut self.cx);
        if self.is_shown() {
            self.settle_screen();
            play::keep_time(self.route == Route::Play, &mut self.cx);
            dialog::close_if_outdated(&mut self.cx);
        }
        let query = self.screen.query(&self.cx).filter(|_| self.is_shown());
        let cx = &mut self.cx;
        cx.engine.want(query, &mut cx.effects);
        cx.store.poll(&mut cx.effects);
        if cx.game.follow_forks(&mut cx.store) {
            cx.toast(say!("game-forked"));
        }
        cx.toasts.set_alerts(view::alerts(cx));
        if !cx.announcements.is_empty() {
            cx.effects.push(Effect::Announce(take(&mut cx.announcements).join(" ")));
        }
        self.save_tab();
        self.allow_update();
    }

    /// Takes up what the last visit, or another tab, has stored.
    fn load(&mut self) {
        let cx = &mut self.cx;
        let has_settings = cx.load_settings() || cx.store.is_unavailable();
        match cx.game.restore(&mut cx.store) {
            // `show` holds a game that arrives before the page is shown.
            Ok(true) if self.query.is_none() => cx.hold_game(),
            Ok(_) => {}
            Err(why) => cx.report_unreadable(&why),
        }
        cx.network.restore(&mut cx.store, &mut cx.engine, &mut cx.effects);
        self.migration.poll(cx);
        if self.query.is_none() {
            cx.load_logbook();
        }
        if (has_settings || self.query.is_none())
            && let Some(choice) = cx.i18n.poll(cx.settings.language, &mut cx.effects)
        {
            cx.set(Setting::Language(choice));
        }
        let has_game = !cx.game.is_restoring() || cx.store.is_unavailable();
        if has_settings && has_game && !cx.i18n.is_loading() {
            self.show();
        }
    }

    /// Ends the wait at the start, and starts the game that the URL's query asks for.
    fn show(&mut self) {
        let (Some(query), cx) = (self.query.take(), &mut self.cx) else { return };
        cx.hold_game();
        cx.load_logbook();
        cx.engine.start(&mut cx.effects);
        if cx.store.is_newer(&Key::settings()) {
            cx.report_unreadable(&Unreadable::Newer(0));
        }
        match Choices::from_query(&query) {
            Ok(None) => {}
            Ok(Some(choices)) => {
                let setup = cx.setup(choices);
                cx.offer_game(setup);
            }
            Err(bad) => cx.toast(say!("bad-link", name = bad.name, value = bad.value)),
        }
    }

    fn settle_screen(&mut self) {
        loop {
            match self.cx.navigation.take() {
                Some(Navigation::Push(route)) if route != self.route => {
                    let number = self.cx.rng.u32(1..);
                    self.cx.effects.push(Effect::PushEntry(number, route.fragment()));
                    self.history.visit(number);
                    self.open(route);
                }
                Some(Navigation::Replace(route)) => {
                    let number = self.history.current.number;
                    self.cx.effects.push(Effect::ReplaceEntry(number, Some(route.fragment())));
                    self.history.current = Entry { number, ..Entry::default() };
                    self.open(route);
                }
                _ => {}
            }
            self.screen.poll(&mut self.cx);
            if self.cx.navigation.is_none() {
                break;
            }
        }
        if let Some(position) = self.screen.position() {
            self.history.current.position = position;
            if !std::mem::replace(&mut self.has_scrolled, true) {
                self.cx.effects.push(Effect::ScrollTo(self.history.current.scroll));
            }
        }
    }

    /// Shows a route's screen at the position of the current history entry.
    fn open(&mut self, route: Route) {
        // A question about a new game is asked on the way to the board.
        self.cx
            .dialog
            .take_if(|dialog| route != Route::Play || !matches!(dialog, Dialog::AskReplace(_)));
        self.screen = Screen::open(&route, self.history.current.position.clone(), &mut self.cx);
        (self.route, self.board_input, self.has_scrolled) = (route, BoardInput::default(), false);
    }

    fn save_tab(&mut self) {
        let (game, journal) = (self.cx.game.kept(), self.cx.store.journal());
        let (history, turn_time) = (self.history.clone(), self.cx.timekeeper.turn.clone());
        let tab = TabState { game, history, journal, turn_time };
        if tab != self.saved_tab {
            self.cx.effects.push(Effect::SaveTab(tab.write()));
            self.saved_tab = tab;
        }
    }

    /// A new build reloads the page, so it may take over only before a game has begun.
    fn allow_update(&mut self) {
        let (cx, session) = (&self.cx, self.cx.session());
        let is_at_rest = self.is_shown()
            && self.route == Route::Play
            && cx.dialog.is_none()
            && session.is_blank()
            && cx.store.is_all_saved();
        if is_at_rest && self.update_allowed_in != session.id {
            self.update_allowed_in = session.id.clone();
            self.cx.effects.push(Effect::AllowUpdate);
        }
    }

    fn scene(&self) -> Scene {
        let (session, mut hasher) = (self.cx.session(), FnvHasher::default());
        let game = (
            session.started.to_bits(),
            discriminant(&session.phase()),
            session.offers(Action::KeepMove),
        );
        (self.history.current.number, self.cx.dialog.as_ref().map(discriminant), game)
            .hash(&mut hasher);
        Scene { screen: hasher.finish(), moves: session.game().turns().len() }
    }
}
