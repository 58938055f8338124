//! A link whose pack is missing is kept while that is fetched.

use gloo::timers::future::TimeoutFuture;
use parlour_cards::REGISTRY;
use parlour_core::engine::{GameId, Refusal, Settings};
use parlour_core::library::Route;
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, notice, use_ui};

use crate::games::use_game;
use crate::library::{check_packs, use_packs};
use crate::profile::WAITING_LINK;
use crate::services::{Request, Services, use_services};
use crate::text;

/// A game's own panel fetches its supplies, and tells nobody.
const LOOK_AGAIN_MS: u32 = 500;

/// What the device lacks for these settings. The outer `None` is not knowing yet.
/// `address` is that of the link that needs it.
#[hook]
pub fn use_lack(game: GameId, settings: &Settings, address: Option<&str>) -> Option<Option<Refusal>> {
    let services = use_services();
    let packs = use_packs();
    let supplies = use_supply_lack(game, settings);
    let lack = packs.zip(supplies).map(|(packs, supplies)| check_packs(settings, Some(&packs)).err().or(supplies));
    let is_lacking = lack.as_ref().map(Option::is_some);
    use_effect_with(address.map(str::to_owned).zip(is_lacking), move |wanted| {
        let is_kept = |address: &str| services.profile.preferences.text(WAITING_LINK) == address;
        if let Some((address, is_lacking)) = wanted.clone().filter(|(address, lacks)| *lacks != is_kept(address)) {
            services
                .request
                .emit(Request::SetPreference(WAITING_LINK, if is_lacking { address } else { String::new() }));
        }
    });
    lack
}

#[hook]
fn use_supply_lack(game: GameId, settings: &Settings) -> Option<Option<Refusal>> {
    let store = use_services().store;
    let loaded = use_game(Some(game)).ok();
    let is_needed = loaded.and_then(|loaded| loaded.rules.card.supplies).is_some_and(|when| when.holds(settings));
    let check = loaded.and_then(|loaded| loaded.screens.check_supplies).filter(|_| is_needed);
    let found = use_state_eq(|| None);
    let report = found.setter();
    use_effect_with(is_needed, move |_| {
        let (looking, stop) = futures::future::abortable(async move {
            let Some(check) = check else { return };
            loop {
                report.set(Some(check(store.clone()).await.err()));
                TimeoutFuture::new(LOOK_AGAIN_MS).await;
            }
        });
        yew::platform::spawn_local(async move { _ = looking.await });
        move || stop.abort()
    });
    loaded.and_then(|_| if is_needed { (*found).clone() } else { Some(None) })
}

pub fn lack_notice(ui: &Ui, services: &Services, lack: &Refusal) -> Html {
    let to_packs = button(ui.t(text::PACKS_TITLE)).icon("package").on(services.go(Route::Packs));
    notice("warn", "info", ui.say(lack), to_packs)
}

#[component]
pub fn WaitingLink() -> Html {
    let ui = use_ui();
    let services = use_services();
    let route = Route::parse(REGISTRY, services.profile.preferences.text(WAITING_LINK));
    let forget = services.on(Request::SetPreference(WAITING_LINK, String::new()));
    let actions = html! {
        <>
            { button(ui.t(text::SEED_WAITING_OPEN)).primary().on(services.go(route.clone())) }
            { button(ui.t(text::SEED_WAITING_FORGET)).only_icon("x").on(forget) }
        </>
    };
    html! {
        if route != Route::Home {
            { notice("plain", "link", ui.t(text::SEED_WAITING), actions) }
        }
    }
}
