//! Waiting for the browser, and making its failures known.

use std::future::Future;

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// The value of a call that may throw, or reject later. The call has been made already, so a tap still counts for it.
pub async fn settled<T: JsCast>(call: Result<Promise, JsValue>) -> Result<T, JsValue> {
    Ok(JsFuture::from(call?).await?.unchecked_into())
}

pub trait OrWarn<T> {
    /// Puts a failure in the console, for a caller that can go on without the value.
    fn or_warn(self, attempt: &str) -> Option<T>;
}

impl<T> OrWarn<T> for Result<T, JsValue> {
    fn or_warn(self, attempt: &str) -> Option<T> {
        self.inspect_err(|error| warn(attempt, error)).ok()
    }
}

fn warn(attempt: &str, error: &JsValue) {
    web_sys::console::warn_2(&format!("could not {attempt}:").into(), error);
}

/// Lets a call run on with nobody waiting for it.
pub fn start(attempt: &'static str, call: Result<Promise, JsValue>) {
    spawn_local(async move { drop(settled::<JsValue>(call).await.or_warn(attempt)) });
}

/// Stops waiting after `limit_ms`. The work runs on, because its callbacks must outlive the browser's request.
pub async fn within<T: 'static>(limit_ms: u32, work: impl Future<Output = T> + 'static) -> Option<T> {
    let (sender, receiver) = oneshot::channel();
    spawn_local(async move { drop(sender.send(work.await)) });
    match select(receiver, TimeoutFuture::new(limit_ms)).await {
        Either::Left((result, _)) => result.ok(),
        Either::Right(_) => None,
    }
}
