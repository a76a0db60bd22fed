//! The page's state, and the one path by which it changes: apply, then save, then ask the engine.

use std::rc::Rc;

use leptos::prelude::*;
use table::study::Study;
use table::{Action, Choices, Language, Settings, Setup, Streak, Table, narration, say, stored};
use wasm_bindgen_futures::spawn_local;
use worker::Answer;

use crate::engine_link::{EngineLink, Event};
use crate::host::Host;
use crate::network::GuestNetwork;
use crate::records::record_of;
use crate::route::Route;
use crate::store::{Conflict, Saved, Store};
use crate::{browser, feedback, preferences};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    NewGame,
    Settings,
    Tools,
    Link,
    AskPass,
    AskResign,
    /// A link wants this game while another is in progress.
    AskReplace(Setup),
}

#[derive(Clone, Copy)]
pub struct App {
    pub table: RwSignal<Table>,
    pub settings: RwSignal<Settings>,
    /// The one whose catalogue is loaded.
    pub language: RwSignal<Language>,
    pub route: RwSignal<Route>,
    /// The record that the route shows, once it is found.
    pub study: RwSignal<Option<Study>>,
    pub library_changed: Trigger,
    pub dialog: RwSignal<Option<Dialog>>,
    /// A problem that the player should know of, until they dismiss it.
    pub trouble: RwSignal<Option<String>>,
    /// The latest words for a screen reader. A repeat is read again.
    pub announcement: RwSignal<String>,
    pub network: RwSignal<GuestNetwork>,
    pub engine: StoredValue<Rc<EngineLink>, LocalStorage>,
    pub store: StoredValue<Rc<Store>, LocalStorage>,
    pub host: StoredValue<Host, LocalStorage>,
}

impl App {
    pub fn new(host: Host, engine: Rc<EngineLink>, saved: Saved, language: Language) -> Self {
        let app = Self {
            table: RwSignal::new(saved.table.unwrap_or_else(|| new_table(Setup::default()))),
            settings: RwSignal::new(saved.settings),
            route: RwSignal::new(Route::current()),
            study: RwSignal::new(None),
            library_changed: Trigger::new(),
            host: StoredValue::new_local(host),
            language: RwSignal::new(language),
            dialog: RwSignal::new(None),
            trouble: RwSignal::new(None),
            announcement: RwSignal::default(),
            network: RwSignal::default(),
            engine: StoredValue::new_local(engine.clone()),
            store: StoredValue::new_local(saved.store.clone()),
        };
        saved.store.on_trouble(move |words| app.trouble.set(Some(words)));
        engine.listen(move |event| match event {
            Event::Answer(answer) => app.take(answer),
            Event::Network(file, outcome) => app.network_loaded(&file, outcome),
            Event::Down => app.trouble.set(Some(say!("engine-down"))),
            Event::Up => {
                app.trouble.update(|t| _ = t.take_if(|words| *words == say!("engine-down")))
            }
        });
        window_event_listener(leptos::ev::hashchange, move |_| app.follow_route());
        app.watch_for_files();
        if let Some(network) = saved.network {
            app.restore_network(network);
        }
        app.follow_route();
        app.ask_engine();
        app.follow_link();
        app.tell_host();
        app
    }

    fn follow_link(self) {
        match Choices::from_query(&browser::query()) {
            Ok(None) => return,
            Ok(Some(choices)) => self.offer_game(choices.setup(browser::toss_coin())),
            Err(bad) => {
                self.trouble.set(Some(say!("bad-link", name = bad.name, value = bad.value)))
            }
        }
        browser::forget_query();
    }

    pub fn act(self, action: Action) {
        if self.table.read_untracked().offers(action) {
            self.change_table(|table| table.apply(action));
        }
    }

    /// Passes, but asks first if that may be a slip.
    pub fn pass(self) {
        if self.table.with_untracked(|table| table.awaits_person() && table.pass_needs_asking()) {
            self.dialog.set(Some(Dialog::AskPass));
        } else {
            self.act(Action::Pass);
        }
    }

    fn change_table(self, change: impl FnOnce(&mut Table)) {
        let moves = self.table.read_untracked().game().turns().len();
        self.table.update(change);
        let turn = self.table.read_untracked().game().turns().get(moves).copied();
        if let Some(turn) = turn.filter(|turn| turn.play.point().is_some()) {
            feedback::stone_placed(&self.settings.read_untracked(), turn.captured.into());
        }
        self.table_changed();
    }

    fn take(self, answer: Answer) {
        let Some(before) = self.study.read_untracked().as_ref().map(|study| study.panel().headline)
        else {
            return self.change_table(|table| table.take(answer));
        };
        self.study.update(|study| {
            study.iter_mut().zip([answer]).for_each(|(study, answer)| study.take(answer))
        });
        if self
            .study
            .read_untracked()
            .as_ref()
            .is_some_and(|study| study.panel().headline != before)
        {
            self.announce_study();
        }
        self.ask_engine();
    }

    pub fn start_game(self, setup: Setup) {
        self.sit_down_at(new_table(setup));
    }

    /// Starts a game, but asks first if that would leave one in progress.
    pub fn offer_game(self, setup: Setup) {
        if self.table.read_untracked().is_in_progress() {
            self.dialog.set(Some(Dialog::AskReplace(setup)));
        } else {
            self.start_game(setup);
        }
    }

    pub fn rematch(self) {
        self.sit_down_at(
            self.table.with_untracked(|table| table.rematch(browser::new_id(), browser::now())),
        );
    }

    pub fn sit_down_at(self, table: Table) {
        self.leave_for(table);
        self.table_changed();
    }

    fn leave_for(self, table: Table) {
        let old = std::mem::replace(&mut *self.table.write(), table);
        self.store.read_value().leave_game(&old);
    }

    /// The game is read again, since another tab may have gone on with it.
    pub fn resume_game(self, id: String) {
        spawn_local(async move {
            let store = self.store.get_value();
            let text = store.game(&id).await.unwrap_or_default();
            let Ok(table) = stored::read_game(id, &text) else {
                return self.trouble.set(Some(say!("study-missing")));
            };
            self.leave_for(table);
            store.adopt(&text);
            self.table_changed();
            Route::Game.visit();
        });
    }

    pub fn delete_game(self, id: String) {
        if self.table.read_untracked().id == id {
            self.start_game(
                self.settings.with_untracked(|s| s.new_game.setup(browser::toss_coin())),
            );
        }
        self.store.read_value().delete_game(id);
        // After the write has taken its place in the queue.
        spawn_local(async move { self.library_changed.notify() });
    }

    pub fn announce(self, words: String) {
        self.announcement.set(words);
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        preferences::show_theme(&self.settings.read_untracked());
        self.store.read_value().save_settings(&self.settings.read_untracked());
        self.ask_engine();
    }

    /// The game to offer after a run of wins or losses, the words for it, and its button's label.
    pub fn suggestion(self) -> Option<(Setup, (String, String))> {
        let streak = self.settings.read().streak.clone()?;
        let next = streak.suggestion(&self.table.read())?;
        Some((next, narration::suggestion(&streak, next)?))
    }

    fn table_changed(self) {
        self.announce(narration::announcement(&self.table.read_untracked()));
        self.save_game();
        self.tell_host();
        if self.table.read_untracked().is_over() {
            self.change_settings(|settings| {
                Streak::record(&mut settings.streak, &self.table.read_untracked())
            });
        }
        self.ask_engine();
    }

    fn tell_host(self) {
        let (host, table) = (self.host.get_value(), self.table.read_untracked());
        host.hold_game(&sgf::write(&[record_of(&table)]));
        if !table.is_blank() {
            return host.keep_storage();
        }
        let id = table.id.clone();
        spawn_local(async move {
            // A read waits for the writes before it, so a reload will find all of them.
            self.store.get_value().game(&id).await;
            let is_at_rest = self.route.get_untracked() == Route::Game
                && self.dialog.get_untracked().is_none()
                && self.table.read_untracked().is_blank();
            if is_at_rest {
                host.allow_update();
            }
        });
    }

    /// If another tab has changed this game, ours goes on as a copy.
    fn save_game(self) {
        self.store.read_value().save_game(&self.table.read_untracked(), move |Conflict { id }| {
            if self.table.read_untracked().id == id {
                self.table.update(|table| table.id = browser::new_id());
                self.save_game();
            }
        });
    }

    /// A game waits while a record is on the screen.
    pub fn ask_engine(self) {
        let query = match self.route.read_untracked().is_study() {
            true => self.study.read_untracked().as_ref().and_then(Study::query),
            false => self.table.read_untracked().query(&self.settings.read_untracked()),
        };
        self.engine.read_value().want(query);
    }
}

fn new_table(setup: Setup) -> Table {
    Table::new(browser::new_id(), browser::now(), setup)
}
