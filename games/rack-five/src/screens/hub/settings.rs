//! The theme, this device's choices, and the playtest export.

use parlour_browser::files::File;
use parlour_browser::page;
use parlour_core::engine::{Choice, Refusal, Settings, from_json, to_json};
use parlour_core::library::HistoryEntry;
use parlour_core::records::{keys, read_record};
use parlour_kit::preferences::{THEME, Theme};
use parlour_kit::prelude::*;
use parlour_kit::{Errand, button, setting_row, settings_form};
use serde::Serialize;
use yew::platform::spawn_local;

use super::{Page, Scene};
use crate::rules::Detail;
use crate::screens::ID;
use crate::screens::pieces::{badge, chips, panel};
use crate::screens::preferences::{PREFERENCES, TUTORIAL_SEEN};
use crate::{card, text};

pub fn settings(scene: &Scene) -> Html {
    let Scene { ui, desk, .. } = scene;
    let exporter = scene.clone();
    let export = Callback::from(move |()| {
        let scene = exporter.clone();
        spawn_local(
            async move { export(&scene).await.unwrap_or_else(|reason| scene.ui.toast.emit(scene.ui.say(&reason))) },
        );
    });
    let reset_tutorial = button(ui.t(text::TUTORIAL_RESET))
        .icon("rotate-ccw")
        .disabled(!ui.preferences.get(TUTORIAL_SEEN))
        .on(desk.on(Errand::Prefer(TUTORIAL_SEEN.name(), "off".into())));
    html! {
        <>
            <h1>{ ui.t(text::SETTINGS_TITLE) }</h1>
            <div class="r5-options r5-themes">{ for Theme::NAMES.iter().map(|name| theme(scene, name)) }</div>
            { panel(ui.t(text::SETTINGS_INTERFACE), interface(scene)) }
            <div class="row">
                { reset_tutorial }
                { button(ui.t(text::LAB)).icon("flask-conical").on(scene.open(Page::Lab)) }
                { button(ui.t(text::EXPORT)).icon("download").on(export) }
            </div>
        </>
    }
}

fn theme(scene: &Scene, name: &'static str) -> Html {
    let Scene { ui, desk, .. } = scene;
    let chosen = ui.preferences.get(THEME).name() == name;
    html! {
        <button
            class="r5-option"
            aria-pressed={chosen.to_string()}
            onclick={desk.on(Errand::Prefer(THEME.name(), name.to_owned())).reform(drop)}
        >
            <span class="r5-preview" data-theme={name} aria-hidden="true">
                { badge(ui.t(text::NAME)) }
                { chips("RAK") }
                <i />
            </span>
            <span>
                <b>{ ui.of(text::APP_SETTING_THEME, name) }</b>
                { chosen.then(|| badge(ui.t(text::SELECTED))) }
            </span>
            <small>{ ui.of(text::MOOD, name) }</small>
        </button>
    }
}

fn interface(scene: &Scene) -> Html {
    let Scene { ui, desk, hub, .. } = scene;
    let prefer = desk.errand.reform(|(key, value)| Errand::Prefer(key, value));
    let strict = hub.settings.get(card::STRICT);
    let strict = button(ui.t(text::SETTING_STRICT))
        .class("switch")
        .pressed(strict)
        .on(scene.set(card::STRICT.name(), Settings::switch_value(!strict)));
    html! {
        <div>
            { settings_form(ui, &ID, PREFERENCES, &ui.preferences.clamped(PREFERENCES), Some(&prefer)) }
            { setting_row(ui.t(text::SETTING_STRICT), Some(ui.t(text::SETTING_STRICT_HELP)), strict) }
        </div>
    }
}

#[derive(Serialize)]
struct Playtest {
    parlour_playtest: u16,
    runs: Vec<(u64, Detail)>,
    /// What was done on this device alone, while instrumentation was on.
    notes: Vec<String>,
}

async fn export(scene: &Scene) -> Result<(), Refusal> {
    let store = &scene.desk.store;
    let mut runs = Vec::new();
    for game in scene.history.iter() {
        let stored = store.read(&keys::history(&game.id)).await.ok_or(text::BACKUP_STORAGE)?;
        let entries = stored.values().filter_map(|text| read_record::<HistoryEntry>(text).ok());
        runs.extend(entries.filter_map(|entry| Some((entry.ended_ms, from_json(&entry.finished.recap.detail)?))));
    }
    let notes = store.read_at_length(&format!("{}{ID}/", keys::NOTES)).await.ok_or(text::BACKUP_STORAGE)?;
    let playtest = Playtest {
        parlour_playtest: 1,
        runs,
        notes: notes.values().filter_map(|text| read_record(text).ok()).collect(),
    };
    File::new(
        &format!("rack-five-playtest-{}.json", page::local_date()),
        "application/json",
        to_json(&playtest).as_bytes(),
    )
    .download();
    Ok(())
}
