use gloo::timers::callback::Timeout;
use parlour_browser::audio::Sound;
use parlour_browser::page;
pub use parlour_core::session::Clock;

use super::{use_change, use_ui};
use crate::prelude::*;
use crate::text;

const URGENT_SECONDS: u32 = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub clock: Clock,
    /// Bare seconds, for a 3-2-1.
    #[prop_or_default]
    pub bare: bool,
    #[prop_or(URGENT_SECONDS)]
    pub warn_seconds: u32,
    /// The seconds left at which a screen reader speaks.
    #[prop_or_default]
    pub announce: Vec<u32>,
}

/// Counts down by itself, with no further word from the host.
#[component]
pub fn Timer(props: &Props) -> Html {
    let ui = use_ui();
    let redraw = use_force_update();
    let timing = props.clock.timing.after(page::now_ms().saturating_sub(props.clock.at_ms));
    let seconds = timing.remaining_ms.div_ceil(1000);
    use_effect(move || {
        let until_next_ms = timing.remaining_ms.saturating_sub(1) % 1000 + 1;
        let next = (timing.running && seconds > 0).then(|| Timeout::new(until_next_ms, move || redraw.force_update()));
        move || drop(next)
    });
    let urgent = timing.running && seconds <= URGENT_SECONDS;
    let sounds = ui.clone();
    use_change(seconds, move |_, seconds| {
        if urgent && *seconds > 0 {
            sounds.sound(Sound::Tick);
        }
    });
    if timing.is_stopwatch() {
        return Html::default();
    }
    let text = if props.bare { seconds.max(1).to_string() } else { minutes_and_seconds(seconds) };
    let class = classes!(
        "timer",
        (timing.running && seconds <= props.warn_seconds).then_some("urgent"),
        (!timing.running).then_some("stopped")
    );
    let spoken = props
        .announce
        .iter()
        .filter(|at| (seconds..seconds + 3).contains(at) && timing.running)
        .min()
        .map(|at| ui.with(text::COMMON_SECONDS_LEFT, &[&at.to_string()]));
    html! {
        <>
            <span {class} role="timer" aria-label={ui.t(text::COMMON_TIME_LEFT)}>{ text }</span>
            if !props.announce.is_empty() {
                <span class="unseen" aria-live="assertive">{ spoken }</span>
            }
        </>
    }
}

pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
