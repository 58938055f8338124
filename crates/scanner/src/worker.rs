//! The reader as a web worker, so that neither its time nor a panic in it reaches the game.
//!
//! It posts `null` once ready, and then for each `ImageData` the text that it read, or `null`.

use parlour_scanner::Frame;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent};

/// Most frames hold no code, and trying the slow reader on every one would drain the battery.
const THOROUGH_EVERY: u32 = 4;

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let mut frames_seen = 0u32;
    let on_frame = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let image = event.data().dyn_into::<ImageData>().ok();
        let frame = image.and_then(|image| Frame::from_rgba(image.width(), image.height(), &image.data()));
        frames_seen = frames_seen.wrapping_add(1);
        let read = if frames_seen.is_multiple_of(THOROUGH_EVERY) { Frame::read } else { Frame::read_quickly };
        replies.post_message(&frame.as_ref().and_then(read).map_or(JsValue::NULL, JsValue::from)).ok();
    });
    scope.set_onmessage(Some(on_frame.into_js_value().unchecked_ref()));
    scope.post_message(&JsValue::NULL).ok();
}
