//! The page's state, and the one path by which it changes: apply, then save, then ask the engine.

use std::rc::Rc;

use leptos::prelude::*;
use table::{Action, Choices, Settings, Setup, Streak, Table, narration, say};

use crate::browser;
use crate::engine_link::{EngineLink, Event};
use crate::network::GuestNetwork;
use crate::store::{Conflict, Saved, Store};

/// The pages live in the URL's fragment.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Game,
    Help,
}

impl Page {
    pub fn fragment(self) -> &'static str {
        match self {
            Self::Game => "#/",
            Self::Help => "#/how-to-play",
        }
    }

    fn current() -> Self {
        let is_help = location().hash().is_ok_and(|fragment| fragment == Self::Help.fragment());
        if is_help { Self::Help } else { Self::Game }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    NewGame,
    Settings,
    AskPass,
    AskResign,
    /// A link wants this game while another is in progress.
    AskReplace(Setup),
}

#[derive(Clone, Copy)]
pub struct App {
    pub table: RwSignal<Table>,
    pub settings: RwSignal<Settings>,
    pub page: RwSignal<Page>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// A problem that the player should know of, until they dismiss it.
    pub trouble: RwSignal<Option<String>>,
    /// The latest words for a screen reader, numbered so that a repeat is read again.
    pub announcement: RwSignal<(u32, String)>,
    pub network: RwSignal<GuestNetwork>,
    pub engine: StoredValue<Rc<EngineLink>, LocalStorage>,
    pub store: StoredValue<Rc<Store>, LocalStorage>,
}

impl App {
    pub fn new(engine: Rc<EngineLink>, saved: Saved) -> Self {
        let app = Self {
            table: RwSignal::new(saved.table.unwrap_or_else(|| new_table(Setup::default()))),
            settings: RwSignal::new(saved.settings),
            page: RwSignal::new(Page::current()),
            dialog: RwSignal::new(None),
            trouble: RwSignal::new(None),
            announcement: RwSignal::default(),
            network: RwSignal::default(),
            engine: StoredValue::new_local(engine.clone()),
            store: StoredValue::new_local(saved.store.clone()),
        };
        saved.store.on_trouble(move |words| app.trouble.set(Some(words)));
        engine.listen(move |event| match event {
            Event::Answer(answer) => {
                Action::from_answer(&answer).into_iter().for_each(|a| app.act(a))
            }
            Event::Network(file, outcome) => app.network_loaded(&file, outcome),
            Event::Down => app.trouble.set(Some(say!("engine-down"))),
            Event::Up => {
                app.trouble.update(|t| _ = t.take_if(|words| *words == say!("engine-down")))
            }
        });
        window_event_listener(leptos::ev::hashchange, move |_| app.page.set(Page::current()));
        if let Some(network) = saved.network {
            app.restore_network(network);
        }
        app.follow_link();
        app.ask_engine();
        app
    }

    fn follow_link(self) {
        match Choices::from_query(&browser::query()) {
            Ok(None) => return,
            Ok(Some(choices)) => {
                let setup = choices.setup(browser::toss_coin());
                if self.table.read_untracked().is_in_progress() {
                    self.dialog.set(Some(Dialog::AskReplace(setup)));
                } else {
                    self.start_game(setup);
                }
            }
            Err(bad) => {
                self.trouble.set(Some(say!("bad-link", name = bad.name, value = bad.value)))
            }
        }
        browser::forget_query();
    }

    pub fn act(self, action: Action) {
        if self.table.read_untracked().offers(action) {
            self.table.update(|table| table.apply(action));
            self.table_changed();
        }
    }

    pub fn start_game(self, setup: Setup) {
        let old = std::mem::replace(&mut *self.table.write(), new_table(setup));
        self.store.read_value().leave_game(&old);
        self.table_changed();
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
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
        let words = narration::announcement(&self.table.read_untracked());
        self.announcement.update(|(number, text)| (*number, *text) = (*number + 1, words));
        self.save_game();
        if self.table.read_untracked().is_over() {
            self.change_settings(|settings| {
                Streak::record(&mut settings.streak, &self.table.read_untracked())
            });
        }
        self.ask_engine();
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

    fn ask_engine(self) {
        let query = self.table.read_untracked().query(&self.settings.read_untracked());
        self.engine.read_value().want(query);
    }
}

fn new_table(setup: Setup) -> Table {
    Table::new(browser::new_id(), browser::now(), setup)
}
