//! The record that is being studied: finding it from the address, and acting on it.

use leptos::prelude::*;
use sgf::{Opened, Tree};
use table::study::{Step, Study};
use table::{Opponent, Table, export, say, stored};
use wasm_bindgen_futures::spawn_local;
use worker::Level;

use crate::app::App;
use crate::browser;
use crate::route::Route;

pub fn record_of(table: &Table) -> Tree {
    export::game(table, &browser::iso_date(table.started()))
}

impl App {
    /// Shows the page that the address names.
    pub fn follow_route(self) {
        let route = Route::current();
        // A page may be shown before the browser reports its address.
        let is_shown = !route.is_study() || self.study.read_untracked().is_some();
        if self.route.get_untracked() == route && is_shown {
            return;
        }
        self.route.set(route.clone());
        self.dialog.set(None);
        self.study.set(None);
        self.ask_engine();
        if route.is_study() {
            spawn_local(async move {
                match self.find_study(&route).await {
                    _ if self.route.get_untracked() != route => {}
                    Ok(study) => self.show_study(route, study),
                    Err(words) => {
                        self.trouble.set(Some(words));
                        _ = location().replace(&Route::Library.fragment());
                    }
                }
            });
        }
    }

    pub fn show_study(self, route: Route, study: Study) {
        self.study.set(Some(study));
        self.route.set(route.clone());
        self.dialog.set(None);
        route.visit();
        self.ask_engine();
    }

    async fn find_study(self, route: &Route) -> Result<Study, String> {
        let of_tree = |tree: Tree, learner| Study::new(Opened::from(tree), learner);
        let mut study = match route {
            Route::Shared(link) => {
                of_tree(sgf::link::decode(link).map_err(|_| say!("study-bad-link"))?, None)
            }
            Route::Stored(id) | Route::Review(id) => {
                let table = self.find_table(id).await.ok_or_else(|| say!("study-missing"))?;
                let learner = table.setup().computer().map(|computer| !computer);
                of_tree(record_of(&table), learner)
            }
            _ => {
                let text = self.store.get_value().opened_file().await;
                let opened = text.and_then(|text| sgf::read(&text).ok());
                return opened
                    .map(|opened| Study::new(opened, None))
                    .ok_or_else(|| say!("study-missing"));
            }
        };
        study.apply(Step::GoTo(usize::MAX));
        if matches!(route, Route::Review(_)) {
            study.apply(Step::Review);
        }
        Ok(study)
    }

    /// The game on the table is there even where storage is not.
    async fn find_table(self, id: &str) -> Option<Table> {
        if self.table.read_untracked().id == id {
            return Some(self.table.get_untracked());
        }
        stored::read_game(id.into(), &self.store.get_value().game(id).await?).ok()
    }

    pub fn step(self, step: Step) {
        self.study.update(|study| study.iter_mut().for_each(|study| study.apply(step)));
        self.announce_study();
        self.ask_engine();
    }

    pub fn announce_study(self) {
        if let Some(panel) = self.study.read_untracked().as_ref().map(Study::panel) {
            self.announce(say!("announce-prompt", headline = panel.headline, advice = panel.text));
        }
    }

    /// The player takes the side whose turn it is.
    pub fn play_from_study(self, level: Level) {
        let Some(game) = self.study.read_untracked().as_ref().map(|study| study.game().clone())
        else {
            return;
        };
        let opponent = Opponent::Computer { level, color: !game.to_move() };
        self.sit_down_at(Table::from_position(browser::new_id(), browser::now(), &game, opponent));
        Route::Game.visit();
    }
}
