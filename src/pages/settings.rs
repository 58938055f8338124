//! The three settings tabs, as a page or inside a dialog.

use parlour_cards::REGISTRY;
use parlour_kit::preferences::{ADVANCED, INTERFACE};
use parlour_kit::prelude::*;
use parlour_kit::{button, segments, settings_form, use_ui};

use super::backup::Backup;
use super::{Change, Diagnostics, GameSettings, bar_to_home};
use crate::services::{Request, use_services};
use crate::session::Session;
use crate::text;

#[component]
pub fn SettingsPage() -> Html {
    let ui = use_ui();
    let services = use_services();
    let games = REGISTRY.0.iter().map(|game| {
        let id = game.id;
        let values = services.profile.game_settings(game.id);
        let before = values.clone();
        let change = services
            .request
            .reform(move |change: Change| Request::TuneGame(id.to_owned(), change.apply(before.clone())));
        html! {
            <details class="fold">
                <summary>{ ui.of_game(id, "name") }</summary>
                <GameSettings game={id} {values} change={Some(change)} />
            </details>
        }
    });
    html! {
        <main class="page narrow" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t(text::SETTINGS_TITLE)) }
            <div class="card">
                <SettingsTabs first="interface" gameplay={games.collect::<Html>()} />
            </div>
            <Backup />
        </main>
    }
}

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub first: &'static str,
    pub gameplay: Html,
    #[prop_or_default]
    pub session: Option<Session>,
}

#[component]
pub fn SettingsTabs(props: &TabsProps) -> Html {
    let ui = use_ui();
    let services = use_services();
    let tab = use_state(|| props.first);
    let choose = |name: &'static str| {
        let setter = tab.setter();
        (ui.of(text::SETTINGS, name), *tab == name, Callback::from(move |()| setter.set(name)))
    };
    let change = services.request.reform(|(key, value)| Request::SetPreference(key, value));
    let form = |schema| settings_form(&ui, "app", schema, &ui.preferences, Some(&change));
    let body = match *tab {
        "gameplay" => props.gameplay.clone(),
        "interface" => form(INTERFACE),
        _ => html! {
            <>
                { form(ADVANCED) }
                <div class="setting">
                    <div>
                        <span>{ ui.t(text::APP_REPAIR) }</span>
                        <small>{ ui.t(text::APP_REPAIR_HELP) }</small>
                    </div>
                    { button(ui.t(text::APP_REPAIR)).icon("wrench").on(services.on(Request::Repair)) }
                </div>
                <Diagnostics session={props.session.clone()} />
            </>
        },
    };
    html! {
        <>
            <div class="tabs">
                { segments(ui.t(text::SETTINGS_TITLE), ["gameplay", "interface", "advanced"].map(choose).into()) }
            </div>
            { body }
        </>
    }
}
