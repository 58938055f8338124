//! The one form for every declared setting.

use parlour_core::engine::{Range, Setting, SettingKind, Settings};

use super::timer::minutes_and_seconds;
use super::{Ui, button, emit, segments, setting_row};
use crate::prelude::*;
use crate::text;

/// Labels are under `OWNER.setting.KEY`. With no `change`, the form only shows the values.
pub fn settings_form(
    ui: &Ui,
    owner: &str,
    schema: &'static [Setting],
    values: &Settings,
    change: Option<&Callback<(&'static str, String)>>,
) -> Html {
    let rows = |advanced: bool| {
        let chosen = schema.iter().filter(|setting| (setting.advanced && schema.len() > 1) == advanced);
        let rows: Vec<Html> = chosen.map(|setting| row(ui, owner, setting, values, change)).collect();
        (!rows.is_empty())
            .then(|| html! { <fieldset class="settings" disabled={change.is_none()}>{ for rows }</fieldset> })
    };
    let folded = |rows: Html| {
        html! {
            <details class="fold">
                <summary>{ ui.t(text::SETTINGS_ADVANCED) }</summary>
                { rows }
            </details>
        }
    };
    html! { <>{ rows(false) }{ rows(true).map(folded) }</> }
}

fn row(
    ui: &Ui,
    owner: &str,
    setting: &'static Setting,
    values: &Settings,
    change: Option<&Callback<(&'static str, String)>>,
) -> Html {
    let own_key = format!("{owner}.setting.{}", setting.key);
    // Settings that several games have are worded once.
    let key = if ui.optional(&own_key).is_some() { own_key } else { format!("setting.{}", setting.key) };
    let label = ui.optional(&key).unwrap_or_default();
    let set = |value: &str| change.map(|change| emit(change, (setting.key, value.to_owned()))).unwrap_or_default();
    let control = match setting.kind {
        SettingKind::Switch { .. } => {
            let on = values.read::<bool>(setting);
            button(label.clone()).class("switch").pressed(on).on(set(Settings::switch_value(!on)))
        }
        // The page that knows this device's packs offers them.
        SettingKind::Packs => return Html::default(),
        SettingKind::Choice { options } => {
            let choice = |option: &&str| {
                let shared_wording = || ui.by_key(&format!("setting.{}.{option}", setting.key));
                let wording = ui.optional(&format!("{key}.{option}")).unwrap_or_else(shared_wording);
                (wording, values.text(setting.key) == *option, set(option))
            };
            segments(label.clone(), options.iter().map(choice).collect())
        }
        _ => {
            let number = values.read::<u32>(setting);
            let Range { min, max, step } = setting.kind.range().unwrap_or_default();
            let less = (number > min).then(|| set(&number.saturating_sub(step).to_string()));
            let more = (number < max).then(|| set(&(number + step).to_string()));
            stepper(ui, label.clone(), shown_number(ui, &setting.kind, number), less, more)
        }
    };
    setting_row(label, ui.optional(&format!("{key}.help")), control)
}

pub fn shown_number(ui: &Ui, kind: &SettingKind, number: u32) -> String {
    match kind {
        SettingKind::Seconds { .. } if number == 0 => ui.t(text::COMMON_OFF),
        SettingKind::Seconds { .. } => minutes_and_seconds(number),
        SettingKind::Hundredths { .. } => format!("×{}", ui.hundredths(number)),
        _ => number.to_string(),
    }
}

pub fn stepper(ui: &Ui, label: String, shown: String, less: Option<Callback<()>>, more: Option<Callback<()>>) -> Html {
    let step = |key, symbol, to: Option<Callback<()>>| {
        button(ui.t(key)).only_icon(symbol).disabled(to.is_none()).on(to.unwrap_or_default())
    };
    html! {
        <div class="stepper" role="group" aria-label={label}>
            { step(text::COMMON_LESS, "minus", less) }
            <output>{ shown }</output>
            { step(text::COMMON_MORE, "plus", more) }
        </div>
    }
}
