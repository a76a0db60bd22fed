//! Runs the app's storage requests on IndexedDB, each as one transaction.

use std::cell::RefCell;
use std::rc::Rc;

use app::Event;
use app::storage::database::{
    Key, ObjectStore, Reply, Request, Row, Snapshot, StorageEvent, Value, is_as_expected,
};
use idb::{Transaction, TransactionMode};
use js_sys::{Array, ArrayBuffer, Function};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BroadcastChannel, IdbTransaction};

use super::handles;
use crate::dom::listen;
use crate::events::dispatch;
use crate::host::Host;

type Connection = Rc<RefCell<Option<idb::Database>>>;

pub struct Database {
    host: Host,
    connection: Connection,
    on_close: Function,
    other_tabs: Option<BroadcastChannel>,
}

/// A request went wrong, and the database should be opened again.
struct Failure;

impl From<idb::Error> for Failure {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

fn report(event: StorageEvent) {
    dispatch(Event::Storage(event));
}

impl Database {
    pub fn new(host: Host) -> Self {
        let other_tabs = BroadcastChannel::new("hoshi").ok();
        if let Some(channel) = &other_tabs {
            listen(channel, "message", |_: JsValue| report(StorageEvent::ChangedElsewhere));
        }
        let on_close = Closure::<dyn Fn()>::new(|| report(StorageEvent::Closed))
            .into_js_value()
            .unchecked_into();
        Self { host, connection: Connection::default(), on_close, other_tabs }
    }

    pub fn tell_other_tabs(&self) {
        self.other_tabs.iter().for_each(|channel| _ = channel.post_message(&JsValue::NULL));
    }

    pub fn request(&self, number: u32, request: Request) {
        let (host, connection, on_close) =
            (self.host.clone(), self.connection.clone(), self.on_close.clone());
        spawn_local(async move {
            let reply = match request {
                Request::Open => open(&host, &on_close, &connection).await,
                Request::Read { keys, list_games } => read(&connection, keys, list_games).await,
                Request::ReadAll => read_all(&connection).await,
                Request::Write { expected, rows } => write(&connection, expected, rows).await,
            };
            report(StorageEvent::Reply(number, reply.unwrap_or(Reply::Failed)));
        });
    }
}

async fn open(host: &Host, on_close: &Function, connection: &Connection) -> Result<Reply, Failure> {
    let opened = host.open_database(on_close).await.map_err(|_| Failure)?;
    let earlier = connection.replace(Some(opened.try_into()?));
    earlier.inspect(|earlier| earlier.close());
    Ok(Reply::Opened)
}

fn begin(connection: &Connection, mode: TransactionMode) -> Result<Transaction, Failure> {
    let connection = connection.borrow();
    let database = connection.as_ref().ok_or(Failure)?;
    Ok(database.transaction(&ObjectStore::ALL.map(ObjectStore::name), mode)?)
}

/// `idb` attaches its handlers in `into_future`, so every request becomes a future before any is awaited.
async fn get(
    transaction: &Transaction,
    keys: Vec<Key>,
) -> Result<Vec<(Key, Option<JsValue>)>, Failure> {
    let mut requests = Vec::new();
    for key in &keys {
        requests.push(
            transaction.object_store(key.store.name())?.get(JsValue::from(&key.id))?.into_future(),
        );
    }
    let mut found = Vec::new();
    for (key, request) in keys.into_iter().zip(requests) {
        found.push((key, request.await?));
    }
    Ok(found)
}

fn to_row((key, found): (Key, Option<JsValue>)) -> Row {
    let value = |found: JsValue| match found.as_string() {
        Some(text) => Value::Text(text.into()),
        None if found.is_instance_of::<ArrayBuffer>() => Value::Opaque(handles::add(
            Blob::new_with_buffer_source_sequence(&Array::of1(&found)).map_or(found, Into::into),
        )),
        None => Value::Opaque(handles::add(found)),
    };
    (key, found.map(value))
}

/// A file is stored as its bytes, since Safari's private windows cannot store a `Blob`.
/// One that has gone from the disk cannot be stored.
async fn to_stored(value: Option<Value>) -> Option<JsValue> {
    match value? {
        Value::Text(text) => Some(JsValue::from(&*text)),
        Value::Opaque(handle) => match handles::get(handle).dyn_into::<Blob>() {
            Ok(file) => JsFuture::from(file.array_buffer()).await.ok(),
            Err(other) => Some(other),
        },
    }
}

async fn read(connection: &Connection, keys: Vec<Key>, list_games: bool) -> Result<Reply, Failure> {
    let transaction = begin(connection, TransactionMode::ReadOnly)?;
    let games = transaction.object_store(ObjectStore::Games.name())?;
    let listing = list_games
        .then(|| games.get_all_keys(None, None))
        .transpose()?
        .map(IntoFuture::into_future);
    let rows = get(&transaction, keys).await?.into_iter().map(to_row).collect();
    let game_ids = match listing {
        Some(listing) => Some(listing.await?.iter().filter_map(JsValue::as_string).collect()),
        None => None,
    };
    Ok(Reply::Rows { rows, game_ids })
}

/// Only the rows that are text.
async fn read_all(connection: &Connection) -> Result<Reply, Failure> {
    let (transaction, mut rows) = (begin(connection, TransactionMode::ReadOnly)?, Snapshot::new());
    for store in ObjectStore::ALL {
        let source = transaction.object_store(store.name())?;
        let (ids, values) = (
            source.get_all_keys(None, None)?.into_future(),
            source.get_all(None, None)?.into_future(),
        );
        let row = |(id, value): (JsValue, JsValue)| {
            Some((Key { store, id: id.as_string()? }, Value::Text(value.as_string()?.into())))
        };
        rows.extend(ids.await?.into_iter().zip(values.await?).filter_map(row));
    }
    Ok(Reply::All(rows))
}

async fn write(
    connection: &Connection,
    expected: Vec<Row>,
    rows: Vec<Row>,
) -> Result<Reply, Failure> {
    // A transaction ends as soon as anything else is awaited.
    let mut values = Vec::new();
    for (key, value) in rows {
        values.push((key, to_stored(value).await));
    }
    let raw = IdbTransaction::from(begin(connection, TransactionMode::ReadWrite)?);
    let transaction = Transaction::from(raw.clone());
    let (keys, expected): (Vec<_>, Vec<_>) = expected.into_iter().unzip();
    let found: Vec<Row> = get(&transaction, keys).await?.into_iter().map(to_row).collect();
    if !found.iter().zip(&expected).all(|((_, found), expected)| is_as_expected(found, expected)) {
        return Ok(Reply::Rows { rows: found, game_ids: None });
    }
    let change = |(key, value): (Key, Option<JsValue>)| {
        let (store, id) = (transaction.object_store(key.store.name())?, JsValue::from(key.id));
        match value {
            Some(value) => store.put(&value, Some(&id)).map(drop),
            None => store.delete(id).map(drop),
        }
    };
    let is_sent = values.into_iter().try_for_each(change).inspect_err(|_| _ = raw.abort()).is_ok();
    let is_written = is_sent && transaction.await.is_ok_and(|outcome| outcome.is_committed());
    Ok(if is_written { Reply::Written } else { Reply::Full })
}
