//! The three settings tabs, as a page or inside a dialog.

use parlour_core::engine::{PoolId, Settings};
use parlour_core::games::REGISTRY;
use parlour_core::library::{Write, keys, read_record};
use parlour_core::room::Command;
use yew::prelude::*;

use super::{Diagnostics, bar_to_home};
use crate::app::services::{Request, use_services};
use crate::app::session::Session;
use crate::ui::preferences::{ADVANCED, INTERFACE};
use crate::ui::{Confirm, button, emit, segments, settings_form, use_loaded, use_ui};

#[component]
pub fn SettingsPage() -> Html {
    let (ui, services) = (use_ui(), use_services());
    let games = REGISTRY
        .0
        .iter()
        .map(|game| html! { <><h2>{ ui.of(game.info.id, "name") }</h2><GameSettings game={game.info.id} /></> });
    html! {
        <main class="page narrow" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t("settings.title")) }
            <div class="card"><SettingsTabs first="interface" gameplay={games.collect::<Html>()} /></div>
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
    let (ui, services) = (use_ui(), use_services());
    let tab = use_state(|| props.first);
    let choose = |name: &'static str| {
        let setter = tab.setter();
        (ui.of("settings", name), *tab == name, Callback::from(move |()| setter.set(name)))
    };
    let change = services.request.reform(|(key, value)| Request::SetPreference(key, value));
    let form = |schema| settings_form(&ui, "app", schema, &ui.preferences, Some(&change));
    let body = match *tab {
        "gameplay" => props.gameplay.clone(),
        "interface" => form(INTERFACE),
        _ => html! {<>
            { form(ADVANCED) }
            <div class="setting">
                <div><span>{ ui.t("app.repair") }</span><small>{ ui.t("app.repair.help") }</small></div>
                { button(ui.t("app.repair")).icon("wrench").on(services.on(Request::Repair)) }
            </div>
            <Diagnostics session={props.session.clone()} />
        </>},
    };
    html! { <><div class="tabs">{ segments(ui.t("settings.title"), ["gameplay", "interface", "advanced"].map(choose).into()) }</div>{ body }</> }
}

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub game: String,
    /// A room's settings in place of the device's own, and where changes go if this device may make them.
    #[prop_or_default]
    pub room: Option<(Settings, Option<Callback<Command>>)>,
    /// The words are dealt by the host, so only its used list matters.
    #[prop_or(true)]
    pub deals: bool,
}

#[component]
pub fn GameSettings(props: &GameProps) -> Html {
    let (ui, services) = (use_ui(), use_services());
    let Some(info) = REGISTRY.find(&props.game).map(|game| &game.info) else { return Html::default() };
    let game = props.game.clone();
    let (values, change) = match props.room.clone() {
        Some((values, send)) => (
            values,
            send.map(|send| {
                send.reform(move |(key, value): (&str, _)| Command::Tune {
                    game: game.clone(),
                    key: key.to_owned(),
                    value,
                })
            }),
        ),
        None => (
            services.profile.game_settings(info.id),
            Some(services.request.reform(move |(key, value)| Request::TuneGame(game.clone(), key, value))),
        ),
    };
    let pools = (info.pools)(&values).into_iter().filter(|_| props.deals).map(|pool| html! { <UsedWords {pool} /> });
    html! { <>{ settings_form(&ui, info.id, info.settings, &values, change.as_ref()) }{ for pools }</> }
}

#[derive(Properties, PartialEq)]
struct PoolProps {
    pool: PoolId,
}

#[component]
fn UsedWords(props: &PoolProps) -> Html {
    let (ui, services) = (use_ui(), use_services());
    let (store, prefix, asking) = (services.store.clone(), keys::used(&props.pool), use_state(|| false));
    let used = use_loaded(props.pool.clone(), {
        let (store, prefix) = (store.clone(), prefix.clone());
        move || async move {
            store
                .read_what_is_known(&prefix)
                .await
                .values()
                .map(|ids| read_record::<Vec<u32>>(ids).map_or(0, |ids| ids.len()))
                .sum::<usize>()
        }
    });
    let (count, setter) = (used.unwrap_or(0), asking.setter());
    let ask = Callback::from(move |asking| setter.set(asking));
    let reset = Callback::from(move |()| {
        store.write(vec![Write::Clear { prefix: prefix.clone() }]);
        used.set(Some(0));
    });
    html! {
        <div class="setting">
            <div><span>{ ui.t("pool.title") }</span><small>{ ui.count("pool.used", count) }</small></div>
            { button(ui.t("pool.reset.confirm")).icon("rotate-ccw").disabled(count == 0).on(emit(&ask, true)) }
            if *asking { <Confirm text="pool.reset" on_confirm={reset} on_close={emit(&ask, false)} /> }
        </div>
    }
}
