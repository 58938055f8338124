//! Routes drawn step by step, beside the shortest.

use parlour_browser::audio::Sound;
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing, at, in_turn};
use parlour_kit::{icon, minutes_and_seconds};

use crate::rules::{Moment, Run};
use crate::text;

/// A longer route loses its middle.
const MOST_STOPS: usize = 8;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    shot_of(showing, &showing.moments())
}

pub fn shot_of(showing: &Showing, moments: &[Moment]) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let Moment::Course { start, target, shortest } = moments.first()? else { return None };
    let (runs, is_last) = match moments.last()? {
        Moment::Routes { runs, is_last } => (&runs[..], *is_last),
        Moment::Course { .. } => (&[][..], false),
    };
    let ends = [start.clone(), "…".to_owned(), target.clone()];
    let ideal = shortest.as_deref().or(runs.is_empty().then_some(&ends[..])).map(|titles| {
        let clicks = shortest.as_ref().map(|route| ui.count(text::CLICKS, route.len().saturating_sub(1)));
        html! {
            <section class="route shortest">
                <header>
                    { icon("route") }
                    { ui.t(if shortest.is_some() { text::REVEAL_SHORTEST } else { text::REVEAL_COURSE }) }
                </header>
                { stops(titles, target, runs.is_empty()) }
                <footer>{ clicks }</footer>
            </section>
        }
    });
    let route = |run: &Run| {
        let titles: Vec<String> =
            [start].into_iter().chain(run.steps.iter().map(|step| &step.title)).cloned().collect();
        html! {
            <section class={classes!("route", run.finished_ms.map(|_| "arrived"))}>
                <header>{ cast.tags(&[run.seat]) }</header>
                { stops(&titles, target, true) }
                <footer class="paced" style={at(60)}>{ outcome(showing, run) }</footer>
            </section>
        }
    };
    let (sound, caption) = match runs {
        [] => (Sound::Whoosh, ui.with(text::SUMMARY, &[start, target])),
        [.., best] if is_last && best.finished_ms.is_some() => {
            (Sound::Win, ui.with(text::REVEAL_FIRST, &[cast.name(best.seat)]))
        }
        _ if runs.iter().all(|run| run.finished_ms.is_none()) => (Sound::Fall, ui.t(text::REVEAL_LOST)),
        _ => (Sound::Coins, ui.t(text::REVEAL_ROUTES)),
    };
    let told: Vec<String> = match runs {
        [] => shortest.clone().unwrap_or_default(),
        _ => runs.iter().map(|run| format!("{}: {}", cast.name(run.seat), outcome(showing, run))).collect(),
    };
    let picture = html! { <div class="routes" translate="no">{ ideal }{ for runs.iter().map(route) }</div> };
    Some(Shot::new(sound, caption, picture).saying(told.join(", ")))
}

fn outcome(showing: &Showing, run: &Run) -> String {
    match run.finished_ms {
        Some(ms) => format!("{} · {}", showing.ui.count(text::CLICKS, run.steps.len()), minutes_and_seconds(ms / 1000)),
        None => showing.ui.t(if run.one_away { text::ONE_AWAY } else { text::UNFINISHED }),
    }
}

fn stops(titles: &[String], target: &str, is_drawn: bool) -> Html {
    let mut shown = titles.to_vec();
    if titles.len() > MOST_STOPS {
        let middle = MOST_STOPS / 2 - 1..titles.len() - MOST_STOPS / 2;
        shown.splice(middle.clone(), [format!("… +{}", middle.len())]);
    }
    let stop = |(place, title): (usize, &String)| {
        let class = classes!(is_drawn.then_some("paced"), (title == target).then_some("goal"));
        html! {
            <li {class} style={in_turn(place, shown.len())}>
                <span>{ title.clone() }</span>
            </li>
        }
    };
    html! { <ol>{ for shown.iter().enumerate().map(stop) }</ol> }
}
