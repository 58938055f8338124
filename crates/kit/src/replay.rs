use gloo::timers::callback::Timeout;
use parlour_core::engine::Range;

use super::{button, emit, setter, slider, use_ui};
use crate::prelude::*;
use crate::text;

const STEP_MS: u32 = 1300;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The moments run from 0, before anything has happened, to this one.
    pub last: usize,
    pub render: Callback<usize, Html>,
}

#[derive(Clone, Copy, PartialEq)]
struct Position {
    step: usize,
    is_playing: bool,
}

/// A finished game, step by step. It opens on the end.
#[component]
pub fn Replay(props: &Props) -> Html {
    let ui = use_ui();
    let last = props.last;
    let position = use_state(|| Position { step: last, is_playing: false });
    let Position { step, is_playing } = *position;
    let go = setter(&position);
    let advance = emit(&go, Position { step: step + 1, is_playing: step + 1 < last });
    use_effect_with(*position, move |_| {
        let timer = is_playing.then(|| Timeout::new(STEP_MS, move || advance.emit(())));
        move || drop(timer)
    });
    let (play_key, play_icon) = if is_playing { (text::REPLAY_PAUSE, "pause") } else { (text::REPLAY_PLAY, "play") };
    let toggle = emit(&go, Position { step: if step >= last { 0 } else { step }, is_playing: !is_playing });
    let stop_at = go.reform(|step| Position { step, is_playing: false });
    let back = emit(&stop_at, step.saturating_sub(1));
    let forward = emit(&stop_at, last.min(step + 1));
    let slide = stop_at.reform(|step: u32| step as usize);
    let range = Range { min: 0, max: last as u32, step: 1 };
    html! {
        <div class="replay">
            { props.render.emit(step.min(last)) }
            <div class="row fields" role="group" aria-label={ui.t(text::REPLAY_TITLE)}>
                { button(ui.t(play_key)).only_icon(play_icon).disabled(last == 0).on(toggle) }
                { button(ui.t(text::REPLAY_BACK)).only_icon("chevron-left").on(back) }
                { slider(ui.t(text::REPLAY_STEP), range, step as u32, &slide) }
                { button(ui.t(text::REPLAY_FORWARD)).only_icon("chevron-right").on(forward) }
            </div>
        </div>
    }
}
