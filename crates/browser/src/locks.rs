//! Web Locks, which keep two tabs from running one room.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use crate::bindings::{self, LockList, LockOptions, failure_name, navigator};
use crate::js::{OrWarn, settled};

/// Other sites may share the origin.
const PREFIX: &str = "parlour/";
/// After a reload the page before may take a moment to let go.
pub const RELOAD_MS: u32 = 700;
/// A tab whose seat was taken over lets go once it hears so.
pub const HANDOVER_MS: u32 = 30_000;

/// Held until the last copy is dropped, or until the page closes.
pub struct TabLock {
    _release: Rc<Release>,
}

/// Dropping the sender lets go.
type Release = Cell<Option<oneshot::Sender<()>>>;

// This tab may reopen a room whose last writes, and so whose lock, are still pending.
thread_local!(static HELD: RefCell<Vec<(String, Weak<Release>)>> = const { RefCell::new(Vec::new()) });

/// `None` if another tab holds it. A browser with no locks always grants one.
pub async fn take(name: &str, patience_ms: u32) -> Option<TabLock> {
    if let Some(release) =
        HELD.with_borrow(|held| held.iter().filter(|(held, _)| held == name).find_map(|(_, lock)| lock.upgrade()))
    {
        return Some(TabLock { _release: release });
    }
    // A free lock gets no deadline, which a busy device could miss.
    let at_once: LockOptions = bindings::options();
    at_once.set_if_available(true);
    let release = Rc::new(match request(name, &at_once).await {
        Some(release) => release,
        None => {
            let patiently: LockOptions = bindings::options();
            patiently.set_signal(&web_sys::AbortSignal::timeout_with_u32(patience_ms));
            request(name, &patiently).await?
        }
    });
    HELD.with_borrow_mut(|held| {
        held.retain(|(_, lock)| lock.strong_count() > 0);
        held.push((name.to_owned(), Rc::downgrade(&release)));
    });
    Some(TabLock { _release: release })
}

async fn request(name: &str, options: &LockOptions) -> Option<Release> {
    let Some(manager) = navigator().locks() else { return Some(Cell::new(None)) };
    let (release, released) = oneshot::channel();
    let (answer, answered) = oneshot::channel();
    let hold = Closure::once_into_js(move |lock: JsValue| {
        answer.send(!lock.is_null()).ok();
        future_to_promise(async move { Ok(released.await.is_ok().into()) })
    });
    let request = settled::<JsValue>(manager.request(&format!("{PREFIX}{name}"), options, &hold));
    let refused = match select(answered, Box::pin(request)).await {
        Either::Left((granted, _)) => granted == Ok(false),
        Either::Right((result, _)) => {
            result.is_err_and(|error| matches!(&*failure_name(&error), "TimeoutError" | "AbortError"))
        }
    };
    (!refused).then(|| Cell::new(Some(release)))
}

/// For a page that is being frozen: it could not let go later.
pub fn release_all() {
    HELD.take().into_iter().filter_map(|(_, lock)| lock.upgrade()).for_each(|release| release.set(None));
}

/// Whether any tab is in a room or a game.
pub async fn any_held() -> bool {
    // A lock that has just been dropped may still be listed.
    any_listed().await && {
        TimeoutFuture::new(RELOAD_MS).await;
        any_listed().await
    }
}

async fn any_listed() -> bool {
    let Some(manager) = navigator().locks() else { return false };
    let list = settled::<LockList>(manager.query()).await.or_warn("list the locks");
    list.is_some_and(|list| list.held().iter().any(|lock| lock.name().starts_with(PREFIX)))
}
