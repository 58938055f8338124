//! Keeps the screen on. The browser takes the lock back whenever the page hides, and may want a tap first.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::js;

/// Holds the lock until dropped.
pub struct WakeLock {
    _renewals: [EventListener; 2],
}

#[derive(Default)]
struct Held {
    sentinel: RefCell<JsValue>,
    asking: Cell<bool>,
}

impl WakeLock {
    pub fn hold() -> Self {
        let held = Rc::new(Held::default());
        renew(&held);
        let renew_on = |event| {
            let held = held.clone();
            EventListener::new(&document(), event, move |_| renew(&held))
        };
        Self { _renewals: ["visibilitychange", "click"].map(renew_on) }
    }
}

fn renew(held: &Rc<Held>) {
    if js::get(&held.sentinel.borrow(), "released").as_bool() == Some(false) || held.asking.replace(true) {
        return;
    }
    let (held, request) =
        (held.clone(), js::call_async(&js::get(&js::navigator(), "wakeLock"), "request", &["screen".into()]));
    spawn_local(async move {
        held.sentinel.replace(request.await.unwrap_or_default());
        held.asking.set(false);
    });
}

impl Drop for Held {
    fn drop(&mut self) {
        js::start(&self.sentinel.borrow(), "release", &[]);
    }
}
