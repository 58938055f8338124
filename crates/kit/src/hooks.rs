use std::cell::Cell;
use std::future::Future;
use std::rc::Rc;

use gloo::timers::callback::{Interval, Timeout};
use parlour_browser::{input, page, taps};

use crate::prelude::*;

/// Long enough for the browser to paint between two steps.
const GRADUAL_STEP_MS: u32 = 32;

/// Calls `changed` with the old and the new value after each change. Sounds follow from such changes.
#[hook]
pub fn use_change<T, F>(value: T, changed: F)
where
    T: Clone + PartialEq + 'static,
    F: FnOnce(&T, &T) + 'static,
{
    let last = use_mut_ref(|| value.clone());
    use_effect_with(value, move |value| {
        let before = last.replace(value.clone());
        if before != *value {
            changed(&before, value);
        }
    });
}

/// Says that another `key` is another screen, which must not get a tap that was meant for the last.
#[hook]
pub fn use_screen<T>(key: T)
where
    T: Clone + PartialEq + 'static,
{
    use_change(key, |_, _| taps::screen_changed());
}

/// The `ref` for an element that a finger draws or drags on. It must be there from the first render.
#[hook]
pub fn use_drag_surface() -> NodeRef {
    let surface = use_node_ref();
    use_effect_with(surface.clone(), |surface| {
        let listener = input::forbid_flings(surface);
        move || drop(listener)
    });
    surface
}

#[hook]
pub fn use_page_hidden() -> bool {
    let hidden = use_state(|| gloo::utils::document().hidden());
    let set = hidden.setter();
    use_memo((), move |()| page::on_visibility(move |hidden| set.set(hidden)));
    *hidden
}

/// While there is unsaved work, Back calls `ask` in place of leaving, and a reload needs a yes.
#[hook]
pub fn use_unsaved(is_unsaved: bool, ask: Callback<()>) {
    use_memo(is_unsaved, move |is_unsaved| is_unsaved.then(|| page::hold(move || ask.emit(()))));
}

/// The result of `load`, which runs again whenever `key` changes.
#[hook]
pub fn use_loaded<K, T, F, Work>(key: K, load: F) -> UseStateHandle<Option<T>>
where
    K: PartialEq + 'static,
    T: 'static,
    F: FnOnce() -> Work + 'static,
    Work: Future<Output = T> + 'static,
{
    let loaded = use_state(|| None);
    let setter = loaded.setter();
    use_effect_with(key, move |_| yew::platform::spawn_local(async move { setter.set(Some(load().await)) }));
    loaded
}

/// How many of `total` parts to draw: `at_once` for each new `key`, and then one more every few frames.
#[hook]
pub fn use_gradually<K>(key: K, at_once: usize, total: usize) -> usize
where
    K: PartialEq + 'static,
{
    let count = use_memo(key, |_| Cell::new(at_once));
    let redraw = use_force_update();
    let shown = count.get();
    use_effect(move || {
        let grow = move || {
            count.set(shown + 1);
            redraw.force_update();
        };
        let next = (shown < total).then(|| Timeout::new(GRADUAL_STEP_MS, grow));
        move || drop(next)
    });
    shown.min(total)
}

/// Counts up from 0 for each new `key`, once a period.
#[hook]
pub fn use_ticks<K>(key: K, period_ms: u32) -> usize
where
    K: PartialEq + 'static,
{
    let redraw = use_force_update();
    let counter = use_memo(key, move |_| {
        let count = Rc::new(Cell::new(0));
        let counted = count.clone();
        let timer = Interval::new(period_ms, move || {
            counted.set(counted.get() + 1);
            redraw.force_update();
        });
        (count, timer)
    });
    let (count, _) = &*counter;
    count.get()
}

/// A callback that sets a state.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}
