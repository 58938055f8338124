//! Web Locks, which keep two tabs from running one room.

use futures::channel::oneshot;
use futures::future::{Either, select};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::js;

/// Other sites may share the origin.
const PREFIX: &str = "parlour/";
/// After a reload the page before may take a moment to let go.
const PATIENCE_MS: u32 = 700;

/// Held until dropped, or until the page closes.
pub struct TabLock {
    _release: oneshot::Sender<()>,
}

fn manager() -> JsValue {
    js::get(&js::navigator(), "locks")
}

/// `None` if another tab holds it. A browser with no locks always grants one.
pub async fn take(name: &str) -> Option<TabLock> {
    let (release, released) = oneshot::channel();
    let (grant, granted) = oneshot::channel();
    let hold = Closure::once_into_js(move || {
        grant.send(()).ok();
        future_to_promise(async move { Ok(released.await.is_ok().into()) })
    });
    let deadline =
        js::call(&js::get(&js_sys::global(), "AbortSignal"), "timeout", &[PATIENCE_MS.into()]).unwrap_or_default();
    let request = js::call_async(
        &manager(),
        "request",
        &[format!("{PREFIX}{name}").into(), js::object(&[("signal", deadline)]), hold],
    );
    let refused = match select(granted, Box::pin(request)).await {
        Either::Left(_) => false,
        Either::Right((result, _)) => result.is_err_and(|error| {
            matches!(js::get(&error, "name").as_string().as_deref(), Some("TimeoutError" | "AbortError"))
        }),
    };
    (!refused).then_some(TabLock { _release: release })
}

/// Whether any tab is in a room or a game.
pub async fn any_held() -> bool {
    let held = js::get(&js::call_async(&manager(), "query", &[]).await.unwrap_or_default(), "held");
    let name = |lock: JsValue| js::get(&lock, "name").as_string().unwrap_or_default();
    held.dyn_ref::<Array>().is_some_and(|locks| locks.iter().any(|lock| name(lock).starts_with(PREFIX)))
}
