//! Every path of a race, side by side.

use std::iter;

use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, signed};
use parlour_kit::{Replay, Ui, card, icon, minutes_and_seconds};

use super::wikipedia;
use crate::rules::{Detail, RaceResult, Run, Source};
use crate::text;

/// `until_ms` leaves out later clicks. The titles lead to Wikipedia.
fn paths(ui: &Ui, cast: &Cast, race: &RaceResult, until_ms: u32, source: Source) -> Html {
    let stop = |(title, is_back): (&String, bool)| stop(race, source, title, is_back);
    let slowest_ms = race.runs.iter().filter_map(|run| run.finished_ms).max().unwrap_or(0).max(1);
    let lane = |run: &Run| {
        let steps = run.steps.iter().filter(|step| step.elapsed_ms <= until_ms).map(|step| (&step.title, step.back));
        let outcome = match run.finished_ms {
            Some(ms) => minutes_and_seconds(ms / 1000),
            None => ui.t(if run.one_away { text::ONE_AWAY } else { text::UNFINISHED }),
        };
        let share = run.finished_ms.map_or(100, |ms| 100 * u64::from(ms) / u64::from(slowest_ms));
        html! {
            <section class={classes!("lane", run.finished_ms.is_some().then_some("finished"))}>
                <header>
                    { cast.tags(&[run.seat]) }
                    <b>{ signed(run.points) }</b>
                </header>
                <small>{ format!("{} · {outcome}", ui.count(text::CLICKS, run.steps.len())) }</small>
                <span class="span" style={format!("width:{share}%")} />
                <ol translate="no">{ for iter::once((&race.start, false)).chain(steps).map(stop) }</ol>
            </section>
        }
    };
    let shortest = race.shortest.as_ref().map(|route| {
        html! {
            <section class="lane shortest">
                <header>
                    <span class="person">{ icon("route") }{ ui.t(text::SHORTEST) }</span>
                </header>
                <small>{ ui.count(text::CLICKS, route.len().saturating_sub(1)) }</small>
                <span class="span" />
                <ol translate="no">{ for route.iter().map(|title| (title, false)).map(stop) }</ol>
            </section>
        }
    });
    html! {
        <div class="lanes" tabindex="0" role="group" aria-label={ui.t(text::PATHS)}>
            { for race.runs.iter().map(lane) }
            { shortest }
        </div>
    }
}

fn stop(race: &RaceResult, source: Source, title: &str, is_back: bool) -> Html {
    html! {
        <li class={classes!((title == race.target).then_some("goal"))}>
            { is_back.then(|| icon("undo-2")) }
            <a href={wikipedia::address(source.language(), title)} target="_blank" rel="noreferrer">
                { title.to_owned() }
            </a>
        </li>
    }
}

pub fn all_races(ui: &Ui, cast: &Cast, detail: Detail) -> Html {
    let race = |race: RaceResult| {
        let clicks = race.runs.iter().flat_map(|run| &run.steps).map(|step| step.elapsed_ms);
        let mut moments: Vec<u32> = clicks.chain([0]).collect();
        moments.sort_unstable();
        let title = ui.with(text::SUMMARY, &[&race.start, &race.target]);
        let last = moments.len() - 1;
        let ui = ui.clone();
        let cast = cast.clone();
        let render = Callback::from(move |step: usize| paths(&ui, &cast, &race, moments[step], detail.source));
        card(title, html! { <Replay {last} {render} /> })
    };
    detail.races.into_iter().map(race).collect()
}
