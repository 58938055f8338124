//! The one form for every declared setting.

use parlour_core::engine::{Setting, SettingKind, Settings};

use super::timer::minutes_and_seconds;
use super::{Ui, button, emit, segments, setting_row};
use crate::prelude::*;

/// Labels are under `OWNER.setting.KEY`. With no `change`, the form only shows the values.
pub fn settings_form(
    ui: &Ui,
    owner: &str,
    schema: &'static [Setting],
    values: &Settings,
    change: Option<&Callback<(&'static str, String)>>,
) -> Html {
    let row = |setting: &'static Setting| {
        let key = format!("{owner}.setting.{}", setting.key);
        let label = if setting.kind == SettingKind::Packs { String::new() } else { ui.t(&key) };
        let set = |value: &str| change.map(|change| emit(change, (setting.key, value.to_owned()))).unwrap_or_default();
        let control = match setting.kind {
            SettingKind::Switch { .. } => {
                let on = values.is_on(setting.key);
                button(label.clone()).class("switch").pressed(on).on(set(Settings::switch_value(!on)))
            }
            // The page that knows this device's packs offers them.
            SettingKind::Packs => return Html::default(),
            SettingKind::Choice { options } => {
                let choice = |option: &&str| (ui.of(&key, option), values.text(setting.key) == *option, set(option));
                segments(label.clone(), options.iter().map(choice).collect())
            }
            SettingKind::Count { min, max, step, .. } | SettingKind::Seconds { min, max, step, .. } => {
                let number = values.number(setting.key);
                let shown = match setting.kind {
                    SettingKind::Seconds { .. } if number == 0 => ui.t("common.off"),
                    SettingKind::Seconds { .. } => minutes_and_seconds(number),
                    _ => number.to_string(),
                };
                let less = (number > min).then(|| set(&number.saturating_sub(step).to_string()));
                stepper(ui, label.clone(), shown, less, (number < max).then(|| set(&(number + step).to_string())))
            }
        };
        setting_row(label, ui.optional(&format!("{key}.help")), control)
    };
    html! { <fieldset class="settings" disabled={change.is_none()}>{ for schema.iter().map(row) }</fieldset> }
}

pub fn stepper(ui: &Ui, label: String, shown: String, less: Option<Callback<()>>, more: Option<Callback<()>>) -> Html {
    let step = |key, symbol, to: Option<Callback<()>>| {
        button(ui.t(key)).only_icon(symbol).disabled(to.is_none()).on(to.unwrap_or_default())
    };
    html! {
        <div class="stepper" role="group" aria-label={label}>
            { step("common.less", "minus", less) }<output>{ shown }</output>{ step("common.more", "plus", more) }
        </div>
    }
}
