//! All the stored games, and the last file that was opened.

use std::collections::BTreeMap;
use std::rc::Rc;

use idb::{ObjectStore, TransactionMode};
use wasm_bindgen::JsValue;

use super::{GAMES, STATE, Store, Trouble, commit, hash, put};

/// Under `STATE`: the text of the SGF file, so that its page survives a reload.
const OPENED_FILE: &str = "opened-file";

impl Store {
    /// Reads wait for all earlier writes. Without storage there is nothing to read.
    fn reading(&self, name: &str) -> Option<ObjectStore> {
        let transaction = self.database.get()?.transaction(&[name], TransactionMode::ReadOnly);
        transaction.and_then(|transaction| transaction.object_store(name)).ok()
    }

    async fn text(&self, name: &str, key: &str) -> Option<String> {
        self.reading(name)?.get(JsValue::from(key)).ok()?.await.ok()??.as_string()
    }

    /// The newest first.
    pub async fn game_ids(&self) -> Option<Vec<String>> {
        let keys = self.reading(GAMES)?.get_all_keys(None, None).ok()?.await.ok()?;
        Some(keys.iter().rev().filter_map(JsValue::as_string).collect())
    }

    pub async fn game(&self, id: &str) -> Option<String> {
        self.text(GAMES, id).await
    }

    pub async fn all_games(&self) -> Option<BTreeMap<String, String>> {
        let games = self.reading(GAMES)?;
        let (keys, values) =
            (games.get_all_keys(None, None).ok()?, games.get_all(None, None).ok()?);
        // A request is heard only while it is awaited, so both are awaited at once.
        let (keys, values) =
            futures_lite::future::zip(keys.into_future(), values.into_future()).await;
        let pairs = keys.ok()?.into_iter().zip(values.ok()?);
        Some(pairs.filter_map(|(id, game)| id.as_string().zip(game.as_string())).collect())
    }

    /// Stores all of them or none, and says which. A game that is there already makes it none.
    pub async fn add_games(&self, games: &BTreeMap<String, String>) -> bool {
        let add = async {
            let database = self.database.get().ok_or(Trouble::Blocked)?;
            let transaction = database.transaction(&[GAMES], TransactionMode::ReadWrite)?;
            let store = transaction.object_store(GAMES)?;
            games
                .iter()
                .try_for_each(|(id, game)| store.add(&game.into(), Some(&id.into())).map(drop))?;
            commit(transaction).await
        };
        add.await.map_err(|trouble| self.complain(trouble)).is_ok()
    }

    pub fn delete_game(self: &Rc<Self>, id: String) {
        self.write(async move |_, transaction| {
            transaction.object_store(GAMES)?.delete(JsValue::from(id)).map(drop)
        });
    }

    /// Lets this tab write over `game`, which it has just read, once the earlier writes are done.
    pub fn adopt(self: &Rc<Self>, game: &str) {
        let version = hash(game);
        self.write(async move |store, transaction| {
            transaction.object_store(GAMES)?.count(None)?.await?;
            store.own_versions.borrow_mut().insert(version);
            Ok(())
        });
    }

    pub fn save_opened_file(self: &Rc<Self>, text: String) {
        self.write(async move |_, transaction| put(transaction, STATE, OPENED_FILE, &text.into()));
    }

    pub async fn opened_file(&self) -> Option<String> {
        self.text(STATE, OPENED_FILE).await
    }
}
