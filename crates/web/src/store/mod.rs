//! Games and settings in the IndexedDB that `static/database.js` opens. Whatever goes wrong here,
//! play goes on.

mod library;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use std::time::Duration;

use futures_lite::future::{or, zip};
use idb::{Database, Transaction, TransactionMode};
use table::stored::{self, Unreadable};
use table::{Settings, Table, say};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use crate::browser;
use crate::host::Host;

/// Games by id.
const GAMES: &str = "games";
/// The values under `SETTINGS`, `CURRENT_GAME`, `NETWORK` and `OPENED_FILE`.
const STATE: &str = "state";
/// Whatever could not be read, under its store, its key and the time.
const SET_ASIDE: &str = "set-aside";
const SETTINGS: &str = "settings";
const CURRENT_GAME: &str = "current-game";
/// A `Blob`: the file that the player chose, as it was.
const NETWORK: &str = "network";
/// Some browsers never answer when storage is blocked.
const LONGEST_OPEN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

impl From<idb::Error> for Trouble {
    fn from(error: idb::Error) -> Self {
        if error.to_string().contains("QuotaExceeded") { Self::Full } else { Self::Blocked }
    }
}

/// The game under `id` is not as this tab left it, so nothing was written.
pub struct Conflict {
    pub id: String,
}

/// What the last visit left.
pub struct Saved {
    pub store: Rc<Store>,
    pub settings: Settings,
    pub table: Option<Table>,
    pub network: Option<Blob>,
}

#[derive(Default)]
pub struct Store {
    /// Empty unless all that was there has been read or set aside, so that writing is safe.
    database: OnceCell<Database>,
    /// Hashes of the versions of the current game that this tab has read or written.
    own_versions: RefCell<HashSet<u64>>,
    /// The last trouble, which is not reported twice running.
    trouble: Cell<Option<Trouble>>,
    report: OnceCell<Box<dyn Fn(String)>>,
}

impl Store {
    pub async fn open(host: &Host) -> Saved {
        let mut saved = Saved {
            store: Rc::default(),
            settings: Settings::default(),
            table: None,
            network: None,
        };
        let give_up = async {
            browser::sleep(LONGEST_OPEN).await;
            Err(Trouble::Blocked)
        };
        if let Err(trouble) = or(saved.load(host), give_up).await {
            saved.store.trouble.set(Some(trouble));
        }
        saved
    }

    /// Sets who hears of trouble, and tells them of any so far.
    pub fn on_trouble(&self, report: impl Fn(String) + 'static) {
        _ = self.report.set(Box::new(report));
        if let Some(trouble) = self.trouble.take() {
            self.complain(trouble);
        }
    }

    fn complain(&self, trouble: Trouble) {
        if self.trouble.replace(Some(trouble)) != Some(trouble)
            && let Some(report) = self.report.get()
        {
            report(match trouble {
                Trouble::Blocked => say!("storage-blocked"),
                Trouble::Full => say!("storage-full"),
                Trouble::Damaged => say!("storage-damaged"),
                Trouble::Newer => say!("storage-newer"),
            });
        }
    }

    /// Runs `work` in one transaction, in the background. Transactions keep their order.
    fn write(
        self: &Rc<Self>,
        work: impl AsyncFnOnce(&Self, &Transaction) -> Result<(), idb::Error> + 'static,
    ) {
        let store = self.clone();
        spawn_local(async move {
            let Some(database) = store.database.get() else { return };
            let written = async {
                let transaction =
                    database.transaction(&[GAMES, STATE], TransactionMode::ReadWrite)?;
                work(&store, &transaction).await?;
                commit(transaction).await
            };
            match written.await {
                Ok(()) => store.trouble.set(None),
                Err(trouble) => store.complain(trouble),
            }
        });
    }

    pub fn save_settings(self: &Rc<Self>, settings: &Settings) {
        let text = stored::write_settings(settings);
        self.write(async move |_, transaction| put(transaction, STATE, SETTINGS, &text.into()));
    }

    pub fn save_network(self: &Rc<Self>, file: Option<Blob>) {
        self.write(async move |_, transaction| match file {
            Some(file) => put(transaction, STATE, NETWORK, &file),
            None => transaction.object_store(STATE)?.delete(JsValue::from(NETWORK)).map(drop),
        });
    }

    /// Saves a game and makes it the current one.
    pub fn save_game(self: &Rc<Self>, table: &Table, on_conflict: impl FnOnce(Conflict) + 'static) {
        let (id, text) = (table.id.clone(), stored::write_game(table));
        self.write(async move |store, transaction| {
            if !store.may_replace(transaction, &id).await? {
                on_conflict(Conflict { id });
                return Ok(());
            }
            store.own_versions.borrow_mut().insert(hash(&text));
            put(transaction, GAMES, &id, &text.into())?;
            put(transaction, STATE, CURRENT_GAME, &id.into())
        });
    }

    /// Keeps a game that is being left, unless nobody played in it.
    pub fn leave_game(self: &Rc<Self>, table: &Table) {
        let is_blank = table.is_blank();
        let id = table.id.clone();
        self.write(async move |store, transaction| {
            if store.may_replace(transaction, &id).await? && is_blank {
                transaction.object_store(GAMES)?.delete(JsValue::from(id))?;
            }
            store.own_versions.borrow_mut().clear();
            Ok(())
        });
    }

    async fn may_replace(&self, transaction: &Transaction, id: &str) -> Result<bool, idb::Error> {
        let found = transaction.object_store(GAMES)?.get(JsValue::from(id))?.await?;
        let is_own = |text: String| self.own_versions.borrow().contains(&hash(&text));
        Ok(found.is_none_or(|value| value.as_string().is_some_and(is_own)))
    }
}

impl Saved {
    async fn load(&mut self, host: &Host) -> Result<(), Trouble> {
        let (store, database) = (&self.store, Database::try_from(host.database().await)?);
        let all = database.transaction(&[GAMES, STATE, SET_ASIDE], TransactionMode::ReadWrite)?;
        let blob = |value: &JsValue| value.dyn_ref().cloned().map(Ok);
        let settings = read(&all, store, STATE, SETTINGS, text(stored::read_settings));
        let network = read(&all, store, STATE, NETWORK, blob);
        let id = read(&all, store, STATE, CURRENT_GAME, text(|id| Ok(id.to_owned())));
        let ((settings, network), id) = zip(zip(settings, network), id).await;
        (self.settings, self.network) = (settings?.unwrap_or_default(), network?);
        if let Some(id) = id? {
            let read_game = |text: &str| {
                store.own_versions.borrow_mut().insert(hash(text));
                stored::read_game(id.clone(), text)
            };
            self.table = read(&all, store, GAMES, &id, text(read_game)).await?;
        }
        // Only setting something aside writes.
        if store.trouble.get().is_some() {
            commit(all).await?;
        }
        _ = store.database.set(database);
        Ok(())
    }
}

/// Makes a parser of text one of stored values, which gives `None` for a value of another type.
fn text<T>(parse: impl FnOnce(&str) -> T) -> impl FnOnce(&JsValue) -> Option<T> {
    |value| value.as_string().map(|text| parse(&text))
}

/// Reads one value. One that `parse` refuses is moved to `SET_ASIDE`, whole.
async fn read<T>(
    transaction: &Transaction,
    store: &Store,
    name: &str,
    key: &str,
    parse: impl FnOnce(&JsValue) -> Option<Result<T, Unreadable>>,
) -> Result<Option<T>, Trouble> {
    let Some(value) = transaction.object_store(name)?.get(JsValue::from(key))?.await? else {
        return Ok(None);
    };
    let trouble = match parse(&value) {
        Some(Ok(read)) => return Ok(Some(read)),
        Some(Err(Unreadable::Newer(_))) => Trouble::Newer,
        _ => Trouble::Damaged,
    };
    put(transaction, SET_ASIDE, &format!("{name}/{key}/{}", browser::new_id()), &value)?;
    transaction.object_store(name)?.delete(JsValue::from(key))?;
    store.trouble.set(Some(trouble));
    Ok(None)
}

fn put(
    transaction: &Transaction,
    name: &str,
    key: &str,
    value: &JsValue,
) -> Result<(), idb::Error> {
    transaction.object_store(name)?.put(value, Some(&key.into())).map(drop)
}

/// A transaction whose requests were all accepted is aborted only for want of space.
async fn commit(transaction: Transaction) -> Result<(), Trouble> {
    if transaction.commit()?.await?.is_committed() { Ok(()) } else { Err(Trouble::Full) }
}

fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}
