//! A host whose screen sleeps stops the room, so one whose browser cannot keep it on is told how, once.

use parlour_browser::page::{self, Platform};
use parlour_browser::wake_lock::WakeLock;
use parlour_kit::prelude::*;
use parlour_kit::{button, emit, notice, setter, use_ui};

use crate::text;

const TOLD: &str = "screen-advice";

#[component]
pub fn ScreenAdvice() -> Html {
    let ui = use_ui();
    let shown = use_state(|| false);
    let show = setter(&shown);
    use_effect_with((), {
        let show = show.clone();
        move |()| {
            let lock = WakeLock::hold_or(move || {
                if page::recall(TOLD).is_none() {
                    page::remember(TOLD, "seen");
                    show.emit(true);
                }
            });
            move || drop(lock)
        }
    });
    let how = match page::platform() {
        Platform::Ios => text::AWAKE_IOS,
        Platform::Android => text::AWAKE_ANDROID,
        Platform::Other => text::AWAKE_OTHER,
    };
    let text = format!("{} {}", ui.t(text::AWAKE_WARNING), ui.t(how));
    let dismiss = button(ui.t(text::COMMON_DISMISS)).only_icon("x").class("quiet").on(emit(&show, false));
    shown.then(|| notice("plain", "lightbulb", text, dismiss)).unwrap_or_default()
}
