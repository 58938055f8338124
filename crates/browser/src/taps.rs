//! Keeps the second half of a double tap off whatever the first half brought under the finger.
//!
//! A shield covers that one spot for as long as a double tap takes. The rest of the screen answers at once.

use std::cell::{Cell, RefCell};

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomRectReadOnly, Element, Event, KeyboardEvent, MouseEvent, MutationObserver, MutationObserverInit};

use super::page;

const DOUBLE_TAP_MS: u64 = 400;
/// How far the second tap may land from the first.
const REACH_PX: i32 = 32;
const CONTROLS: &str = "button, a, summary, [role=button]";

struct Tap {
    x: i32,
    y: i32,
    at_ms: u64,
    control: Option<Control>,
    _watch: Option<Watch>,
}

#[derive(PartialEq)]
struct Control {
    element: Element,
    /// One element may be reused for another control. Digits in its text are left out, since they may be a count.
    label: String,
}

/// Looks under the finger after each change to the page, until a second tap would be a new one.
struct Watch {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
    _end: Timeout,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

struct Shield {
    element: Element,
    _lift: Timeout,
}

impl Drop for Shield {
    fn drop(&mut self) {
        self.element.remove();
    }
}

thread_local! {
    static LAST_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
    static SHIELD: Cell<Option<Shield>> = const { Cell::new(None) };
    /// `Some` while a finger is down: whether the screen has changed under it.
    static PRESS_IS_STALE: Cell<Option<bool>> = const { Cell::new(None) };
}

pub fn watch() -> [EventListener; 4] {
    let listen = |name: &'static str, handle: fn(&Event)| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&document(), name, options, handle)
    };
    [
        listen("pointerdown", on_press),
        listen("mousedown", keep_focus),
        listen("click", on_click),
        listen("keydown", on_key),
    ]
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

fn on_press(event: &Event) {
    // These stay as they are while the game moves on.
    PRESS_IS_STALE.set((!is_within(event, ".toolbar, dialog")).then_some(false));
}

fn keep_focus(event: &Event) {
    if is_within(event, ".tap-shield") {
        event.prevent_default();
    }
}

fn on_click(event: &Event) {
    // A key makes a click too, with no count and no place.
    let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else { return };
    if PRESS_IS_STALE.take() == Some(true) {
        event.prevent_default();
        event.stop_propagation();
    } else if !is_within(event, ".tap-shield, [aria-disabled=true]") {
        let x = click.client_x();
        let y = click.client_y();
        LAST_TAP.set(Some(Tap { x, y, at_ms: page::now_ms(), control: control_at(x, y), _watch: watch_page() }));
    }
}

/// A held Enter would press one button after another.
fn on_key(event: &Event) {
    let is_held = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter");
    if is_held && is_within(event, "button") {
        event.prevent_default();
    }
}

fn control_at(x: i32, y: i32) -> Option<Control> {
    let element = document().element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()??;
    let text = element.text_content()?.replace(|c: char| c.is_ascii_digit(), "");
    let label = element.get_attribute("title").unwrap_or(text);
    Some(Control { element, label })
}

fn watch_page() -> Option<Watch> {
    let on_change = Closure::<dyn Fn()>::new(shield_new_control);
    let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_character_data(true);
    observer.observe_with_options(&body(), &options).ok()?;
    let ended = observer.clone();
    let end = Timeout::new(DOUBLE_TAP_MS as u32, move || ended.disconnect());
    Some(Watch { observer, _on_change: on_change, _end: end })
}

fn shield_new_control() {
    LAST_TAP.with_borrow(|tap| {
        let Some(tap) = tap else { return };
        let new = control_at(tap.x, tap.y).filter(|control| Some(control) != tap.control.as_ref());
        // A shield that is already there hides the control, so it is not raised twice.
        if let Some(control) = new {
            SHIELD.set(shield(tap, Some(&control.element)));
        }
    });
}

/// For a new screen whose control may look like the last one's, or that appears under a finger which is still down.
pub fn screen_changed() {
    PRESS_IS_STALE.set(PRESS_IS_STALE.get().map(|_| true));
    // By then the new screen is drawn, and any dialog has opened or closed.
    spawn_local(async {
        SHIELD.take();
        SHIELD.set(LAST_TAP.with_borrow(|tap| shield(tap.as_ref()?, None)));
    });
}

/// Covers what is within reach of the tap. With a control, it leaves the neighbours free.
fn shield(tap: &Tap, control: Option<&Element>) -> Option<Shield> {
    let left_ms = (tap.at_ms + DOUBLE_TAP_MS).checked_sub(page::now_ms())?;
    let bounds = control.map(Element::get_bounding_client_rect);
    let edge = |side: fn(&DomRectReadOnly) -> f64, centre: i32, reach: i32| {
        let farthest = bounds.as_ref().map_or(centre + reach, |bounds| side(bounds) as i32);
        farthest.clamp(centre - REACH_PX, centre + REACH_PX)
    };
    let left = edge(DomRectReadOnly::left, tap.x, -REACH_PX);
    let top = edge(DomRectReadOnly::top, tap.y, -REACH_PX);
    let width = edge(DomRectReadOnly::right, tap.x, REACH_PX) - left + 1;
    let height = edge(DomRectReadOnly::bottom, tap.y, REACH_PX) - top + 1;
    let element = document().create_element("div").ok()?;
    element.set_class_name("tap-shield");
    element.set_attribute("style", &format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px")).ok()?;
    // Nothing outside a modal dialog can be hit.
    let dialog = document().element_from_point(tap.x as f32, tap.y as f32)?.closest("dialog").ok()?;
    dialog.unwrap_or_else(|| body().into()).append_child(&element).ok()?;
    let lifted = element.clone();
    Some(Shield { element, _lift: Timeout::new(left_ms as u32, move || lifted.remove()) })
}
