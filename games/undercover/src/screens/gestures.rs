//! Telling a tap on a card from a long press.

use gloo::timers::callback::Timeout;
use parlour_kit::prelude::*;

const LONG_PRESS_MS: u32 = 550;

pub enum Gesture {
    Press(u8),
    Release,
    Click { card: u8, by_keyboard: bool },
    SwapKey(u8),
}

#[derive(Clone, Default)]
pub struct Handlers {
    pub on_tap: Option<Callback<u8>>,
    pub on_swap: Option<Callback<u8>>,
}

#[derive(Default)]
struct Press {
    timer: Option<Timeout>,
    /// The click that ends a long press must not also turn the card.
    was_long: bool,
}

/// Gives the same callback at every render, so that new handlers redraw no card.
#[hook]
pub fn use_gestures(handlers: Handlers) -> Callback<Gesture> {
    let press = use_mut_ref(Press::default);
    let latest = use_mut_ref(Handlers::default);
    latest.replace(handlers);
    use_callback((), move |gesture, ()| {
        let Handlers { on_tap, on_swap } = latest.borrow().clone();
        match gesture {
            Gesture::Press(card) => {
                let held = press.clone();
                let timer = on_swap.map(|swap| {
                    Timeout::new(LONG_PRESS_MS, move || {
                        held.borrow_mut().was_long = true;
                        swap.emit(card);
                    })
                });
                press.replace(Press { timer, was_long: false });
            }
            Gesture::Release => press.borrow_mut().timer = None,
            Gesture::Click { card, by_keyboard } => {
                if !press.take().was_long || by_keyboard {
                    on_tap.unwrap_or_default().emit(card);
                }
            }
            Gesture::SwapKey(card) => on_swap.unwrap_or_default().emit(card),
        }
    })
}
