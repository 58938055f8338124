//! The turn, the budget, the refreshes, the bank, the jumbo and the clock.

use parlour_kit::Timer;
use parlour_kit::prelude::*;

use super::{Scene, SceneProps};
use crate::screens::pieces::{kicker, option_name};
use crate::screens::preferences;
use crate::{card, text};

const WARN_SECONDS: u32 = 30;

#[component]
pub fn Hud(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, play, view, own, .. } = scene;
    let rules = &view.rules;
    let hand = &own.hand;
    let totals = own.sheet.totals_during(rules, &hand.texts(), hand.hints);
    let dot = |number: u8| html! { <i class={classes!((number < hand.refreshes_left).then_some("left"))} /> };
    let jumbo = totals.jumbo.as_ref().map_or_else(
        || ui.with(text::JUMBO_OPEN, &[&rules.jumbo_length.to_string()]),
        |(word, points)| format!("{word} +{points}"),
    );
    let to_beat = view.to_beat.map(|score| {
        html! {
            <span class="r5-bank">
                { kicker(ui.t(text::SEED_TO_BEAT)) }
                <b>{ score }</b>
            </span>
        }
    });
    html! {
        <header class="r5-hud">
            <h1 class="unseen">{ ui.t(text::NAME) }</h1>
            <span class="r5-chip">{ option_name(ui, card::DIFFICULTY.name(), &rules.difficulty) }</span>
            <span class="r5-turn">
                { ui.t(text::TURN) }
                { " " }
                <b>{ view.turn }</b>
                { format!(" / {}", rules.turns) }
            </span>
            { budget(scene) }
            <span class="r5-refreshes">
                { kicker(ui.t(text::REFRESHES)) }
                { for (0..rules.refreshes).map(dot) }
                <span>{ ui.with(text::LEFT, &[&hand.refreshes_left.to_string()]) }</span>
            </span>
            <span class="r5-bank">
                { kicker(ui.t(text::BANK)) }
                <b class="high">{ totals.bank() }</b>
            </span>
            <span class={classes!("r5-jumbo", totals.jumbo.is_none().then_some("open"))}>
                { kicker(ui.t(text::JUMBO)) }
                <span translate="no">{ jumbo }</span>
            </span>
            { to_beat }
            { clock(scene) }
            { play.toolbar.clone() }
        </header>
    }
}

fn budget(scene: &Scene) -> Html {
    let Scene { ui, view, own, .. } = scene;
    let rules = &view.rules;
    let placed = own.hand.placed();
    let is_fixed = own.hand.words.iter().any(|word| word.permanent);
    html! {
        <>
            <span class="r5-budget">
                { kicker(ui.t(text::BUDGET)) }
                <b>{ rules.budget.saturating_sub(placed) }</b>
                { ui.t(text::LOOSE) }
                { " + " }
                <b>{ placed }</b>
                { ui.t(if is_fixed { text::PERMANENT } else { text::PLACED }) }
                { " = " }
                <b class="high">{ rules.budget }</b>
            </span>
            <span
                class="r5-meter"
                style={format!("--part:{}%", (100 * placed).checked_div(rules.budget).unwrap_or(0))}
            />
        </>
    }
}

fn clock(scene: &Scene) -> Html {
    let Scene { ui, play, view, own, .. } = scene;
    let announce: Vec<u32> = ui
        .preferences
        .get(preferences::ANNOUNCE)
        .name()
        .split('-')
        .filter_map(|seconds| seconds.parse().ok())
        .collect();
    let clock = play
        .clock
        .filter(|_| scene.is_playing())
        .map(|clock| html! { <Timer {clock} warn_seconds={WARN_SECONDS} {announce} /> });
    let timing = if own.clock_waits && clock.is_some() {
        ui.t(text::FIRST_TAP)
    } else {
        option_name(ui, card::TIMING.name(), &view.rules.timing)
    };
    html! { <span class="r5-clock">{ kicker(timing) }{ clock }</span> }
}
