//! The reader as a web worker, so that neither its time nor a panic in it reaches the game.
//!
//! It posts `null` once ready, and then for each `ImageData` the texts that it read with a NUL between, or `null`.

use parlour_scanner::Frame;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, ImageData, MessageEvent};

/// Most frames hold no code, and trying the slow reader on every one would drain the battery.
/// It is odd, because whole frames and their centres come in turn.
const THOROUGH_EVERY: u32 = 5;

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let mut frames_seen = 0u32;
    let on_frame = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let image = event.data().dyn_into::<ImageData>().ok();
        let frame = image.and_then(|image| Frame::from_rgba(image.width(), image.height(), &image.data()));
        frames_seen = frames_seen.wrapping_add(1);
        // Two in a row, so that a whole frame and a centre both get it.
        let frame = frame.map(|frame| if frames_seen % 4 < 2 { frame } else { frame.sharpened() });
        let read = if frames_seen.is_multiple_of(THOROUGH_EVERY) { Frame::read } else { Frame::read_quickly };
        let texts = frame.as_ref().map(read).filter(|texts| !texts.is_empty());
        replies.post_message(&texts.map_or(JsValue::NULL, |texts| texts.join("\0").into())).ok();
    });
    scope.set_onmessage(Some(on_frame.into_js_value().unchecked_ref()));
    scope.post_message(&JsValue::NULL).ok();
}
