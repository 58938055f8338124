//! The Gameplay Lab: every number and variant of the rules.

use parlour_core::engine::{Key, SettingKind, Settings};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, emit, notice, settings_form, shown_number, slider};

use super::{Mode, Page, Scene, rules_version};
use crate::rules::ruleset::{MULTIPLIERS, adjusted, standard};
use crate::rules::{Ruleset, VARIANTS};
use crate::screens::ID;
use crate::screens::pieces::{badge, panel};
use crate::{card, text};

const LETTERS: &[&str] = &[card::BUDGET.name(), card::REFRESHES.name(), card::REFRESH_TILES.name()];
const SCORING: &[&str] = &[
    card::THRESHOLD.name(),
    card::BONUS.name(),
    card::JUMBO_LENGTH.name(),
    card::JUMBO_POINTS.name(),
    card::BANK.name(),
];
const ASSISTANCE: &[&str] = &[card::HINT_COST.name(), card::HINTS.name()];
const PACE: &[&str] = &[card::STANDARD_TIME.name(), card::BLITZ_TIME.name(), card::LENGTH.name()];

pub fn lab(scene: &Scene) -> Html {
    let Scene { ui, hub, .. } = scene;
    let rules = Ruleset::read(&hub.settings, "");
    let values: Settings = hub.settings.clone().set(card::BUDGET, rules.budget as u32);
    let before = hub.settings.clone();
    let change = hub.tune.reform(move |(key, value): (&'static str, String)| adjusted(&before, key, &value));
    let controls = |keys: &[&str]| keys.iter().filter_map(|key| control(ui, key, &values, &change)).collect::<Html>();
    let by_tiles = !rules.multipliers.is_empty();
    let multipliers = html! {
        <>
            if !by_tiles {
                <small>{ ui.t(text::LAB_GATED) }</small>
            }
            <fieldset
                disabled={!by_tiles}
            >
                { controls(&MULTIPLIERS.map(Key::name)) }
            </fieldset>
        </>
    };
    let reset = emit(&hub.tune, standard(&hub.settings));
    html! {
        <>
            <div class="row">
                <h1>{ ui.t(text::LAB) }</h1>
                { rules.is_custom.then(|| badge(ui.t(text::LAB_MODIFIED))) }
            </div>
            { notice("plain", "flask-conical", ui.t(text::LAB_WARNING), Html::default()) }
            <div class="r5-columns">
                { panel(ui.t(text::LAB_LETTERS), controls(LETTERS)) }
                { panel(ui.t(text::LAB_SCORING), controls(SCORING)) }
                { panel(ui.t(text::LAB_ASSISTANCE), controls(ASSISTANCE)) }
                { panel(ui.t(text::LAB_PACE), controls(PACE)) }
                { panel(ui.t(text::SETTING_TILE_VALUE), multipliers) }
                { panel(ui.t(text::LAB_VARIANTS), controls(&VARIANTS.map(Key::name))) }
                <section class="r5-panel">{ hub.rulesets.clone() }</section>
            </div>
            <div class="actions">
                { button(ui.t(text::LAB_RESET)).disabled(!rules.is_custom).on(reset) }
                { button(ui.t(text::SETUP)).primary().on(scene.open(Page::Setup(Mode::Solo))) }
                <small>{ rules_version(ui, rules.is_custom) }</small>
            </div>
        </>
    }
}

fn control(ui: &Ui, key: &str, values: &Settings, change: &Callback<(&'static str, String)>) -> Option<Html> {
    let place = card::SETTINGS.iter().position(|setting| setting.key == key)?;
    let setting = &card::SETTINGS[place];
    let label = ui.of(text::SETTING, key);
    let (SettingKind::Count { .. } | SettingKind::Seconds { .. } | SettingKind::Hundredths { .. }) = setting.kind
    else {
        return Some(settings_form(ui, &ID, &card::SETTINGS[place..=place], values, Some(change)));
    };
    let number = values.read::<u32>(setting);
    let set = change.reform(|number: u32| (setting.key, number.to_string()));
    Some(html! {
        <div class="r5-slider">
            <span>{ label.clone() }</span>
            <b class="high">{ shown_number(ui, &setting.kind, number) }</b>
            { slider(label, setting.kind.range()?, number, &set) }
        </div>
    })
}
