//! IndexedDB as a store of text by key. Writes queue up behind the game, and land in their order.

mod database;
mod entry;
mod flushing;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::future::Future;
use std::pin::pin;
use std::rc::Rc;

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use parlour_core::records::{Write, overlay};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use self::database::{Database, Job, Results};
use self::entry::{Entry, Reply};
use super::page;

/// iOS drops connections in the background without a word, so a read counts silence as failure.
const READ_PATIENCE_MS: u32 = 3000;
/// For a whole history, a pack or a backup.
const LONG_PATIENCE_MS: u32 = 120_000;
const RETRY_MS: u32 = 1000;
/// Patience is counted in ticks, so that the time for which a page was frozen does not use it up.
const TICK_MS: u32 = 500;

pub type Records = BTreeMap<String, String>;

#[derive(Clone)]
pub struct Store(Rc<Inner>);

struct Inner {
    database: Database,
    /// Oldest first. Only `flush` takes entries from it.
    queue: RefCell<Vec<Entry>>,
    flushing: Cell<bool>,
    failing: Cell<bool>,
    on_health: Box<dyn Fn(bool)>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    /// `on_health` hears whether saving works. It lasts as long as the page.
    pub fn new(on_health: impl Fn(bool) + 'static) -> Self {
        let store = Self(Rc::new(Inner {
            database: Database::default(),
            queue: RefCell::default(),
            flushing: Cell::new(false),
            failing: Cell::new(false),
            on_health: Box::new(on_health),
        }));
        let leaving = store.clone();
        page::on_leave(move |may_return| leaving.leave(may_return)).forget();
        let returning = store.clone();
        page::on_return(move || returning.0.database.set_away(false)).forget();
        let waking = store.clone();
        page::on_visibility(move |hidden| {
            // The connection may have died in the background.
            if !hidden {
                let store = waking.clone();
                store.0.database.disconnect();
                spawn_local(async move { store.probe().await.unwrap_or(()) });
            }
        })
        .forget();
        store
    }

    pub fn write(&self, writes: Vec<Write>) {
        self.write_then(writes, || {});
    }

    /// Writes all or nothing, and calls back once they are stored.
    pub fn write_then(&self, writes: Vec<Write>, stored: impl FnOnce() + 'static) {
        self.enqueue(Entry { writes, reply: Reply::WhenStored(Box::new(stored)) });
    }

    /// Tries once, after the queued writes, and says whether it worked. So one that never fits holds nothing up.
    pub async fn write_now(&self, writes: Vec<Write>) -> bool {
        let (sender, outcome) = oneshot::channel();
        self.enqueue(Entry { writes, reply: Reply::EitherWay(sender) });
        outcome.await == Ok(true)
    }

    fn enqueue(&self, entry: Entry) {
        self.0.queue.borrow_mut().push(entry);
        if !self.0.flushing.replace(true) {
            spawn_local(self.clone().flush());
        }
    }

    /// Waits for the queued writes, and says whether they landed.
    pub async fn catch_up(&self) -> bool {
        let (stored, heard) = oneshot::channel();
        self.write_then(Vec::new(), move || stored.send(()).unwrap_or(()));
        self.wait_behind_writes(READ_PATIENCE_MS, heard).await.is_some()
    }

    /// The writes that are sure to land, which a read must already show.
    fn promised(&self) -> Vec<Write> {
        let queue = self.0.queue.borrow();
        queue.iter().filter(|entry| entry.is_retried()).flat_map(|entry| entry.writes.clone()).collect()
    }

    /// Hands the browser what is still queued, because a page that is left gets no further turn.
    fn leave(&self, may_return: bool) {
        let writes = self.promised();
        let handed_over = !writes.is_empty() && self.0.database.start(&Job::Write(writes)).is_some();
        if !may_return {
            return;
        }
        if handed_over && !self.0.failing.get() {
            // Written again after Back, they could undo what another page has stored since.
            let mut queue = self.0.queue.borrow_mut();
            queue.iter_mut().filter(|entry| entry.is_retried()).for_each(|entry| entry.writes.clear());
        }
        self.0.database.set_away(true);
    }

    /// The records whose keys start with `prefix`, queued writes included. `None` if the database does not answer.
    pub async fn read(&self, prefix: &str) -> Option<Records> {
        self.read_within(READ_PATIENCE_MS, prefix).await
    }

    /// Like [`read`](Self::read), for records that may be very many.
    pub async fn read_at_length(&self, prefix: &str) -> Option<Records> {
        self.probe().await?;
        self.read_within(LONG_PATIENCE_MS, prefix).await
    }

    /// Like [`read`](Self::read), but with a silent database it gives the queued writes alone.
    pub async fn read_what_is_known(&self, prefix: &str) -> Records {
        self.read(prefix).await.unwrap_or_else(|| {
            let mut records = Records::new();
            overlay(&mut records, prefix, &self.promised());
            records
        })
    }

    pub async fn all_keys(&self) -> Option<BTreeSet<String>> {
        self.probe().await?;
        Some(self.ask(LONG_PATIENCE_MS, Job::ListKeys).await?.texts(0).into_iter().collect())
    }

    /// `None` if the database does not answer, and `Some(None)` if it has no such object.
    pub async fn get_object(&self, key: &'static str) -> Option<Option<JsValue>> {
        let value = self.ask(READ_PATIENCE_MS, Job::GetObject(key)).await?.value(0);
        Some(Some(value).filter(|value| !value.is_undefined()))
    }

    pub async fn put_object(&self, key: &'static str, value: JsValue) {
        while self.ask(flushing::STUCK_MS, Job::PutObject(key, value.clone())).await.is_none() {
            TimeoutFuture::new(RETRY_MS).await;
        }
    }

    /// Finds a dead connection quickly, before work that is allowed to be slow.
    async fn probe(&self) -> Option<()> {
        self.get_object("probe").await.map(drop)
    }

    async fn read_within(&self, patience_ms: u32, prefix: &str) -> Option<Records> {
        let queued_before = self.promised();
        let found = self.ask(patience_ms, Job::Scan(prefix.to_owned())).await?;
        let mut records = Records::new();
        records.extend(found.texts(0).into_iter().zip(found.texts(1)));
        overlay(&mut records, prefix, queued_before.iter().chain(&self.promised()));
        Some(records)
    }

    /// A connection that stays silent is thrown away.
    async fn ask(&self, patience_ms: u32, job: Job) -> Option<Results> {
        let answer = self.wait_behind_writes(patience_ms, self.0.database.run(job)).await;
        if answer.is_none() {
            self.0.database.disconnect();
        }
        answer?
    }

    /// The time that slow writes take uses up no patience.
    async fn wait_behind_writes<T>(&self, patience_ms: u32, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(work);
        let mut waited_ms = 0;
        while waited_ms < patience_ms {
            if let Some(result) = within(TICK_MS, &mut work).await {
                return Some(result);
            }
            if !self.0.flushing.get() || self.0.failing.get() {
                waited_ms += TICK_MS;
            }
        }
        None
    }
}

async fn within<T>(patience_ms: u32, work: impl Future<Output = T>) -> Option<T> {
    let mut work = pin!(work);
    for _ in 0..patience_ms / TICK_MS {
        if let Either::Left((result, _)) = select(&mut work, TimeoutFuture::new(TICK_MS)).await {
            return Some(result);
        }
    }
    None
}
