//! Pointers, keys and focus, beyond what an element's own listeners hear.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent};
use yew::NodeRef;

use crate::bindings::FinePointer;
use crate::js::OrWarn;
use crate::page;

const DRAG_PIXELS: i32 = 8;

/// Keeps the pointer's events coming once it has left the element that it pressed.
pub fn capture(event: &PointerEvent) {
    if let Some(target) = target_of(event) {
        target.set_pointer_capture(event.pointer_id()).or_warn("follow a pointer");
    }
}

fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The number in an attribute of whatever is under the pointer.
pub fn number_under(event: &PointerEvent, attribute: &str) -> Option<usize> {
    number_around(&document().element_from_point(event.client_x() as f32, event.client_y() as f32)?, attribute)
}

/// The same, of whatever an event was aimed at.
pub fn number_on(event: &Event, attribute: &str) -> Option<usize> {
    number_around(event.target()?.dyn_ref()?, attribute)
}

fn number_around(element: &Element, attribute: &str) -> Option<usize> {
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

/// Whether a press that has moved this many pixels is more than a tap.
pub fn is_drag((across, down): (i32, i32)) -> bool {
    across.pow(2) + down.pow(2) >= DRAG_PIXELS.pow(2)
}

/// Gives the focus to an element, unless something more particular than the page has it.
pub fn focus_if_lost(node: &NodeRef) {
    let is_lost =
        document().active_element().is_none_or(|element| matches!(element.tag_name().as_str(), "BODY" | "MAIN"));
    page::focus(node.cast::<HtmlElement>().filter(|_| is_lost));
}

/// Where a pointer was, as shares of its target's width and height.
#[derive(Clone, Copy)]
pub struct Sample {
    pub across: f64,
    pub down: f64,
    /// From 0 to 1, for a pen.
    pub pressure: Option<f64>,
}

/// Every position since the last event, of which a browser otherwise reports only the latest.
pub fn trail(event: &PointerEvent) -> Vec<Sample> {
    let Some(frame) = target_of(event).map(|target| target.get_bounding_client_rect()) else { return Vec::new() };
    let sample = |each: &PointerEvent| Sample {
        across: (each.unchecked_ref::<FinePointer>().x() - frame.left()) / frame.width(),
        down: (each.unchecked_ref::<FinePointer>().y() - frame.top()) / frame.height(),
        pressure: (event.pointer_type() == "pen").then(|| each.pressure().into()),
    };
    // Safari has these from version 18.2.
    let between = event.unchecked_ref::<FinePointer>().coalesced().unwrap_or_default();
    between.iter().chain([event]).map(sample).collect()
}

pub fn focus_first(selector: &str) {
    match document().query_selector(selector) {
        Ok(Some(element)) if selector == "main" => page::focus_in_place(&element),
        found => page::focus(found.ok().flatten().map(JsCast::unchecked_into)),
    }
}

/// Chrome takes a quick drag for a fling, even where nothing scrolls, and spends the next tap on stopping that.
pub fn forbid_flings(surface: &NodeRef) -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Some(EventListener::new_with_options(surface.get()?.as_ref(), "touchmove", options, Event::prevent_default))
}

/// Hears plain keys outside fields and dialogs, and whether a control has the focus. `handle` says if it used the key.
pub fn on_typing(handle: impl Fn(&str, bool) -> bool + 'static) -> EventListener {
    EventListener::new_with_options(
        &document(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let Some(key) =
                event.dyn_ref::<KeyboardEvent>().filter(|key| !(key.ctrl_key() || key.meta_key() || key.alt_key()))
            else {
                return;
            };
            let target = target_of(event);
            let is_in =
                |selector: &str| target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))));
            let is_paused = matches!(document().query_selector("main.paused"), Ok(Some(_)));
            if !is_paused && !is_in("input, textarea, select, dialog") && handle(&key.key(), is_in("button, summary")) {
                event.prevent_default();
            }
        },
    )
}
