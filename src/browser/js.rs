//! Calls into JavaScript for services that `web-sys` lacks, or that a browser may lack.

use std::future::Future;

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub fn navigator() -> JsValue {
    gloo::utils::window().navigator().into()
}

/// `undefined` when there is no such property, or no object.
pub fn get(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

pub fn set(target: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(target, &name.into(), value).ok();
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    fields.iter().for_each(|(name, value)| set(&object, name, value));
    object
}

pub fn call(target: &JsValue, method: &str, args: &[JsValue]) -> Result<JsValue, JsValue> {
    get(target, method).dyn_into::<Function>()?.apply(target, &args.iter().collect::<Array>())
}

/// Calls at once, so that a user's tap still counts, and then waits for the promise.
pub fn call_async(
    target: &JsValue,
    method: &str,
    args: &[JsValue],
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let result = call(target, method, args).map(|value| JsFuture::from(Promise::resolve(&value)));
    async move { result?.await }
}

/// Starts something whose failure needs no answer.
pub fn start(target: &JsValue, method: &str, args: &[JsValue]) {
    let result = call_async(target, method, args);
    spawn_local(async move { drop(result.await) });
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

/// `new Class(...args)`, or `undefined` if that throws.
pub fn construct(class: &str, args: &[JsValue]) -> JsValue {
    js_sys::Reflect::construct(
        get(&js_sys::global(), class).unchecked_ref::<js_sys::Function>(),
        &args.iter().collect(),
    )
    .unwrap_or_default()
}
