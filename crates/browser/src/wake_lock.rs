//! Keeps the screen on. The browser takes the lock back whenever the page hides, and may want a tap first.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen_futures::spawn_local;

use super::page::{self, Platform};
use crate::bindings::{WakeLockSentinel, navigator};
use crate::js::{self, settled};

/// Before this version of iOS, an installed app is granted the lock and its screen sleeps all the same.
const WORKS_INSTALLED_FROM: (u32, u32) = (18, 4);

/// Holds the lock until dropped.
pub struct WakeLock {
    _renewals: [EventListener; 2],
}

struct Held {
    sentinel: RefCell<Option<WakeLockSentinel>>,
    asking: Cell<bool>,
    on_failure: Box<dyn Fn()>,
}

impl WakeLock {
    pub fn hold() -> Self {
        Self::hold_or(|| {})
    }

    /// `on_failure` hears, perhaps more than once, that the screen will sleep.
    pub fn hold_or(on_failure: impl Fn() + 'static) -> Self {
        if navigator().wake_lock().is_none() || is_granted_in_vain() {
            on_failure();
        }
        let held =
            Rc::new(Held { sentinel: RefCell::default(), asking: Cell::new(false), on_failure: Box::new(on_failure) });
        renew(&held, false);
        let renew_on = |event| {
            let held = held.clone();
            EventListener::new(&document(), event, move |_| renew(&held, event == "click"))
        };
        Self { _renewals: ["visibilitychange", "click"].map(renew_on) }
    }
}

/// An installed app on an iPad does not give its version, so it counts as an old one.
fn is_granted_in_vain() -> bool {
    page::platform() == Platform::Ios
        && page::is_installed()
        && page::ios_version().is_none_or(|version| version < WORKS_INSTALLED_FROM)
}

fn renew(held: &Rc<Held>, is_tap: bool) {
    let Some(service) = navigator().wake_lock() else { return };
    if held.sentinel.borrow().as_ref().is_some_and(|sentinel| !sentinel.released()) || held.asking.replace(true) {
        return;
    }
    let held = held.clone();
    let request = settled(service.request("screen"));
    spawn_local(async move {
        let answer = request.await;
        // Safari refuses until there is a tap, and every browser refuses a hidden page.
        let may_be_granted_later = document().hidden() || (!is_tap && page::platform() == Platform::Ios);
        if answer.is_err() && !may_be_granted_later {
            (held.on_failure)();
        }
        held.sentinel.replace(answer.ok());
        held.asking.set(false);
    });
}

impl Drop for Held {
    fn drop(&mut self) {
        if let Some(sentinel) = self.sentinel.take() {
            js::start("let the screen sleep", sentinel.release());
        }
    }
}
