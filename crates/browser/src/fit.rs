//! Sizing the type in a box, so that its content fills it and does not spill.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::NodeRef;

/// Below this the box scrolls.
const LEAST_PERCENT: i32 = 70;
/// The size that must be tried before any smaller one.
const USUAL_PERCENT: i32 = 100;

/// Sets `--fit` on the box to the largest size, up to `percent`, at which its one child fits. Gives that size.
pub fn shrink_to_fit(node: &NodeRef, mut percent: i32) -> i32 {
    let Some(outer) = node.cast::<HtmlElement>() else { return percent };
    let Some(inner) = outer.first_element_child().map(JsCast::unchecked_into::<HtmlElement>) else { return percent };
    loop {
        outer.set_attribute("style", &format!("--fit:{percent}%")).ok();
        // Offsets leave transforms out, so a piece that is still flying in does not count.
        let height = 1000 * outer.client_height() / inner.offset_height().max(1);
        let width = 1000 * outer.client_width() / inner.offset_width().max(1);
        let room = height.min(width);
        let is_cramped = percent <= LEAST_PERCENT;
        outer.toggle_attribute_with_force("data-cramped", is_cramped && room < 1000).ok();
        if room >= 1000 || is_cramped {
            return percent;
        }
        // Smaller type also wraps less, so it need not shrink by all that is lacking.
        let smaller = (percent * (400 + room * 6 / 10) / 1000).min(percent - 5);
        percent = smaller.max(if percent > USUAL_PERCENT { USUAL_PERCENT } else { LEAST_PERCENT });
    }
}

/// Calls back when what fits may have changed. `boot.js` sends `stageresize`.
pub fn on_reflow(handle: impl Fn() + Clone + 'static) -> [EventListener; 2] {
    let on_font = handle.clone();
    [
        EventListener::new(&window(), "stageresize", move |_| handle()),
        EventListener::new(&document().fonts(), "loadingdone", move |_| on_font()),
    ]
}
