//! A race as seen by somebody who is not reading: its two ends, and how far each racer is.

use parlour_core::engine::RoundStep;
use parlour_core::room::COLOURS;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Ui, avatar, icon, minutes_and_seconds};

use crate::rules::{Course, Landmark, Progress, Source, View};
use crate::text;

const SHORTEST_TRACK: usize = 8;

pub fn overview(ui: &Ui, cast: &Cast, view: &View, course: &Course) -> Html {
    html! { <>{ landmarks(ui, view.source, course, view.flow.step == RoundStep::Intro) }{ field(ui, cast, view) }</> }
}

pub fn landmarks(ui: &Ui, source: Source, course: &Course, has_summaries: bool) -> Html {
    let lang = source.language().code();
    let landmark = |key, symbol, place: &Landmark| {
        html! {
            <section class="card landmark">
                <small>{ icon(symbol) }{ ui.t(key) }</small>
                <h2 {lang}>{ place.title.clone() }</h2>
                if has_summaries {
                    <p {lang}>{ place.summary.clone() }</p>
                }
            </section>
        }
    };
    html! {
        <div class="course" role="status">
            { landmark(text::START, "map-pin", &course.start) }
            { landmark(text::TARGET, "target", &course.target) }
        </div>
    }
}

/// A click is a step along the track, whichever way it led, so no path is given away.
fn field(ui: &Ui, cast: &Cast, view: &View) -> Html {
    let steps = view.progress.iter().map(|racer| racer.clicks + 2).fold(SHORTEST_TRACK, usize::max);
    let lane = |racer: &Progress| {
        let person = cast.person(racer.seat)?;
        let is_out = racer.finished_ms.is_none() && !view.flow.waiting.contains(&racer.seat);
        let (reached, news) = match racer.finished_ms {
            Some(ms) => (steps, minutes_and_seconds(ms / 1000)),
            None if is_out => (racer.clicks, ui.t(text::GAVE_UP)),
            None => (racer.clicks, ui.count(text::CLICKS, racer.clicks)),
        };
        let class = classes!(
            format!("colour-{}", person.colour % COLOURS),
            racer.finished_ms.map(|_| "arrived"),
            is_out.then_some("out")
        );
        Some(html! {
            <li key={racer.seat.0} {class}>
                <bdi>{ person.name.clone() }</bdi>
                <span class="track" style={format!("--steps:{steps};--reached:{reached}")}>{ avatar(person) }</span>
                <b>{ news }</b>
            </li>
        })
    };
    html! { <ul class="field">{ for view.progress.iter().filter_map(lane) }</ul> }
}
