//! The page of the player's games. It reads only the games that it shows.

use std::collections::BTreeMap;

use leptos::prelude::*;
use table::library::Summary;
use table::{Table, say, stored};
use wasm_bindgen_futures::spawn_local;

use super::fields::{button, file_button};
use super::icons;
use crate::app::App;
use crate::route::Route;
use crate::{board, browser};

const PAGE: usize = 24;

/// The last game that was deleted, by its id.
type Deleted = RwSignal<Option<(String, String)>>;

pub fn library(app: App) -> impl IntoView {
    let (ids, shown) = (RwSignal::new(None::<Vec<String>>), RwSignal::new(PAGE));
    let deleted: Deleted = RwSignal::new(None);
    Effect::new(move || {
        app.library_changed.track();
        spawn_local(async move {
            let mut found = app.store.get_value().game_ids().await.unwrap_or_default();
            let table = app.table.read_untracked();
            found.retain(|id| *id != table.id || !table.is_blank());
            ids.try_set(Some(found));
        });
    });
    let count = move || ids.read().as_ref().map(Vec::len);
    let page = move || ids.read().iter().flatten().take(shown.get()).cloned().collect::<Vec<_>>();
    let lead = move || {
        count().map(|count| {
            if count == 0 { say!("library-empty") } else { say!("library-count", count = count) }
        })
    };
    let more = move || {
        (count()? > shown.get())
            .then(|| button("", say!("library-more"), move || *shown.write() += PAGE))
    };
    let typed = move |event| spawn_local(app.open_text(event_target_value(&event)));
    view! {
        <main class="help library">
            <header><h1 tabindex="-1">{say!("library")}</h1><a class="button" href=Route::Game.fragment()>{say!("back-to-game")}</a></header>
            <div class="buttons">
                {file_button(say!("open-file"), move |file| app.open_file(file))}
                {button("", say!("export-all"), move || app.export_library())}
                <textarea rows="1" aria-label=say!("paste-here") placeholder=say!("paste-here") on:change=typed />
            </div>
            <p>{lead}</p>
            <ul><For each=page key=String::clone children=move |id| entry(app, id, deleted) /></ul>
            {more}
            {move || deleted.read().is_some().then(|| undo_bar(app, deleted))}
        </main>
    }
}

fn undo_bar(app: App, deleted: Deleted) -> AnyView {
    let undo = move || {
        let game: BTreeMap<_, _> = deleted.get_untracked().into_iter().collect();
        spawn_local(async move {
            if app.store.get_value().add_games(&game).await {
                deleted.try_set(None);
                app.library_changed.notify();
            }
        });
    };
    view! { <div class="trouble undo" role="alert"><p>{say!("deleted")}</p>{button("", say!("undo"), undo)}</div> }.into_any()
}

fn entry(app: App, id: String, deleted: Deleted) -> impl IntoView {
    let (id, text) = (StoredValue::new(id), RwSignal::new(None::<String>));
    let key = id.get_value();
    spawn_local(async move { _ = text.try_set(app.store.get_value().game(&key).await) });
    let delete = move || {
        deleted.set(text.get_untracked().map(|text| (id.get_value(), text)));
        app.delete_game(id.get_value());
    };
    let content = move || {
        let stored = text.get()?;
        let body = match stored::read_game(id.get_value(), &stored) {
            Ok(table) => summary(app, &table),
            Err(_) => view! { <p>{say!("library-unreadable")}</p> }.into_any(),
        };
        Some((body, icons::button("quiet", icons::BIN, say!("delete"), delete)))
    };
    view! { <li>{content}</li> }
}

fn summary(app: App, table: &Table) -> AnyView {
    let Summary { picture, started, opponent, result, is_over, was_helped } = Summary::of(table);
    let (id, address) = (table.id.clone(), Route::Stored(table.id.clone()).fragment());
    let resume =
        (!is_over).then(|| button("", say!("resume"), move || app.resume_game(id.clone())));
    let details = [
        Some(opponent),
        Some(browser::local_date(started)),
        was_helped.then(|| say!("library-helped")),
    ];
    view! {
        {board::thumbnail(&picture)}
        <div>
            <h2>{result}</h2>
            <small>{details.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
            <div class="buttons"><a class="button" href=address>{say!("open")}</a>{resume}</div>
        </div>
    }
    .into_any()
}
