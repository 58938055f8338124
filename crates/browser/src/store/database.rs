//! The connection to IndexedDB.
//!
//! Every transaction is placed whole and committed at once. One that waited for its own events would never end on a
//! page that the browser has frozen for Back, and in WebKit it would hold up every other page of the site.

use std::cell::{Cell, RefCell};
use std::future::Future;

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use js_sys::Array;
use parlour_core::records::Write;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::bindings::Transaction;
use crate::js::OrWarn;

const NAME: &str = "parlour";
const VERSION: u32 = 1;
const RECORDS: &str = "records";
/// Holds browser objects, such as the certificate, that cannot be text.
const KEYS: &str = "keys";
const AWAY_CHECK_MS: u32 = 50;

/// The work of one transaction.
pub enum Job {
    Write(Vec<Write>),
    /// Gives the keys that start with this prefix, and then their values.
    Scan(String),
    ListKeys,
    GetObject(&'static str),
    PutObject(&'static str, JsValue),
}

impl Job {
    fn store_and_mode(&self) -> (&'static str, IdbTransactionMode) {
        match self {
            Self::Write(_) => (RECORDS, IdbTransactionMode::Readwrite),
            Self::Scan(_) | Self::ListKeys => (RECORDS, IdbTransactionMode::Readonly),
            Self::GetObject(_) => (KEYS, IdbTransactionMode::Readonly),
            Self::PutObject(..) => (KEYS, IdbTransactionMode::Readwrite),
        }
    }

    fn place_requests(&self, store: &IdbObjectStore) -> Result<Vec<IdbRequest>, JsValue> {
        let write = |write: &Write| match write {
            Write::Put { key, value } => store.put_with_key(&value.into(), &key.into()),
            Write::Clear { prefix } => store.delete(&starting_with(prefix)?),
        };
        match self {
            Self::Write(writes) => writes.iter().map(write).collect(),
            Self::Scan(prefix) => {
                let range = starting_with(prefix)?;
                Ok(vec![store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?])
            }
            Self::ListKeys => Ok(vec![store.get_all_keys()?]),
            Self::GetObject(key) => Ok(vec![store.get(&(*key).into())?]),
            Self::PutObject(key, value) => Ok(vec![store.put_with_key(value, &(*key).into())?]),
        }
    }
}

fn starting_with(prefix: &str) -> Result<JsValue, JsValue> {
    IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into()).map(Into::into)
}

/// The result of each of a job's requests.
pub struct Results(Vec<IdbRequest>);

impl Results {
    pub fn value(&self, place: usize) -> JsValue {
        self.0.get(place).and_then(|request| request.result().or_warn("read from the store")).unwrap_or_default()
    }

    pub fn texts(&self, place: usize) -> Vec<String> {
        let list = self.value(place).dyn_into::<Array>().unwrap_or_default();
        list.iter().map(|value| value.as_string().unwrap_or_default()).collect()
    }
}

#[derive(Default)]
pub struct Database {
    connection: RefCell<Option<IdbDatabase>>,
    /// While the page is left, it opens no connection.
    away: Cell<bool>,
}

impl Database {
    /// `None` on an error. A connection that was merely stale gets a second try. Silence is for the caller to time.
    pub async fn run(&self, job: Job) -> Option<Results> {
        if let Some(ended) = self.start(&job)
            && let Some(results) = ended.await
        {
            return Some(results);
        }
        self.reconnect().await?;
        self.start(&job)?.await
    }

    /// Hands the job to the browser before it returns, if there is a connection that takes it.
    pub fn start(&self, job: &Job) -> Option<impl Future<Output = Option<Results>> + use<>> {
        let connection = self.connection.borrow().clone()?;
        let (name, mode) = job.store_and_mode();
        let transaction = connection.transaction_with_str_and_mode(name, mode).or_warn("reach the store")?;
        let placed = transaction.object_store(name).and_then(|store| job.place_requests(&store));
        let Some(requests) = placed.or_warn("use the store") else {
            transaction.abort().or_warn("undo a change to the store");
            return None;
        };
        transaction.unchecked_ref::<Transaction>().commit().or_warn("commit to the store");
        let completed = succeeds(&transaction, "complete", "abort");
        Some(async move { completed.await.then_some(Results(requests)) })
    }

    /// Transactions that have started still finish.
    pub fn disconnect(&self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }

    pub fn set_away(&self, away: bool) {
        self.away.set(away);
        self.disconnect();
    }

    async fn reconnect(&self) -> Option<()> {
        while self.away.get() {
            TimeoutFuture::new(AWAY_CHECK_MS).await;
        }
        let factory = gloo::utils::window().indexed_db().or_warn("find the store")??;
        let request = factory.open_with_u32(NAME, VERSION).or_warn("open the store")?;
        let opening = request.clone();
        let _upgrade = EventListener::once(&request, "upgradeneeded", move |_| {
            for name in [RECORDS, KEYS] {
                let database = opening.result().map(IdbDatabase::unchecked_from_js);
                database.and_then(|database| database.create_object_store(name)).or_warn("set the store up");
            }
        });
        succeeds(&request, "success", "error").await.then_some(())?;
        self.disconnect();
        self.connection.replace(request.result().or_warn("open the store").map(JsCast::unchecked_into));
        Some(())
    }
}

/// Whether the first of these two events to come is `success`.
fn succeeds(target: &EventTarget, success: &'static str, failure: &'static str) -> impl Future<Output = bool> + use<> {
    let listen = |name| {
        let (sender, heard) = oneshot::channel();
        (EventListener::once(target, name, move |_| sender.send(()).unwrap_or(())), heard)
    };
    let (on_success, succeeded) = listen(success);
    let (on_failure, failed) = listen(failure);
    async move {
        let _listeners = (on_success, on_failure);
        matches!(select(succeeded, failed).await, Either::Left(_))
    }
}
