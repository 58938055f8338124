//! The reader as a web worker, so that neither its time nor a panic in it reaches the game.
//!
//! It posts `null` once ready, and then for each `ImageData` the text that it read, or `null`.

use parlour_scanner::Frame;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let on_frame = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let image = event.data().dyn_into::<ImageData>().ok();
        let frame = image.and_then(|image| Frame::from_rgba(image.width(), image.height(), &image.data()));
        replies.post_message(&frame.and_then(|frame| frame.read()).map_or(JsValue::NULL, JsValue::from)).ok();
    });
    scope.set_onmessage(Some(on_frame.into_js_value().unchecked_ref()));
    scope.post_message(&JsValue::NULL).ok();
}
