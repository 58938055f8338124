use gloo::timers::callback::Interval;
use parlour_browser::page;
use parlour_core::engine::{Level, Timing};
use parlour_kit::prelude::*;
use parlour_kit::{Clock, icon, use_ui};

use crate::rules::Pot;
use crate::text;

const REDRAW_MS: u32 = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pot: Pot,
    pub level: Level,
    pub clock: Option<Clock>,
    pub drains: bool,
    /// Before this clock started.
    #[prop_or_default]
    pub drained_ms: u32,
    /// What this seat has staked.
    pub locked: Option<u32>,
}

/// Drains by this device's own reading of the clock. The bar glides between redraws.
#[component]
pub fn PotMeter(props: &Props) -> Html {
    let ui = use_ui();
    let redraw = use_force_update();
    let Props { pot, level, clock, drains, drained_ms, locked } = *props;
    use_memo(drains && locked.is_none(), move |moving| {
        moving.then(|| Interval::new(REDRAW_MS, move || redraw.force_update()))
    });
    let timing = clock.filter(|_| drains).map(|clock| clock.timing.after(page::now_ms().saturating_sub(clock.at_ms)));
    let elapsed_ms = drained_ms.saturating_add(timing.map_or(0, Timing::counted_ms));
    let stake = locked.unwrap_or_else(|| pot.stake(level, elapsed_ms));
    let gone = (900 * u64::from(elapsed_ms) / u64::from(pot.draining_ms().max(1))).min(900) as u32;
    let left = locked.map_or(1000 - gone, |stake| stake.saturating_mul(1000) / pot.stake(level, 0).max(1));
    let key = match locked {
        Some(0) => text::PASSED,
        Some(_) => text::STAKED,
        None => text::AT_STAKE,
    };
    html! {
        <div class="pot">
            { icon(if locked.is_some() { "lock" } else { "flame" }) }
            <b>{ stake }</b>
            <small>{ ui.t(key) }</small>
            <i style={format!("--left:{left}")} />
        </div>
    }
}
