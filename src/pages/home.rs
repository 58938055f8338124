use parlour_browser::page;
use parlour_core::engine::{GameId, Text};
use parlour_core::library::Route;
use parlour_kit::prelude::*;
use parlour_kit::{Dialog, Ui, button, emit, icon, notice, setter, use_loaded, use_ui};

use super::daily_door::DailyDoor;
use super::game_list::GameList;
use super::party_help::readiness;
use super::saved_games::SavedGames;
use super::storage_advice::StorageAdvice;
use super::waiting_link::WaitingLink;
use crate::parts::PartyPage;
use crate::services::{Request, Services, use_services};
use crate::session::{Opening, is_visiting};
use crate::text;

#[derive(Clone, Copy, PartialEq)]
enum Help {
    Install,
    Party,
    Link,
}

#[component]
pub fn Home() -> Html {
    let ui = use_ui();
    let services = use_services();
    let help = use_state(|| None);
    let show = setter(&help);
    let update = services.update_waiting.then(|| {
        notice(
            "plain",
            "sparkles",
            ui.t(text::APP_UPDATE_READY),
            button(ui.t(text::APP_UPDATE)).primary().on(services.on(Request::Update)),
        )
    });
    let dialog = help.map(|help| {
        let (title, body) = match help {
            Help::Install => (text::INSTALL_TITLE, PartyPage::InstallHelp),
            Help::Link => (text::SEED_OPEN, PartyPage::OpenLink),
            Help::Party => (text::PARTY_TITLE, PartyPage::Checklist),
        };
        html! { <Dialog title={ui.t(title)} on_close={emit(&show, None)}>{ body.view() }</Dialog> }
    });
    html! {
        <main class="page home" tabindex="-1">
            <div class="row spread">
                { readiness(&ui, services.readiness) }
                { button(ui.t(text::SETTINGS_TITLE)).only_icon("settings").on(services.go(Route::Settings)) }
            </div>
            { hero(&ui) }
            { update }
            <BackToParty />
            <WaitingLink />
            { doors(&ui, &services) }
            <SavedGames game={None::<GameId>} />
            <StorageAdvice />
            { button(ui.t(text::PLAN_TITLE)).icon("calendar").on(services.go(Route::Evening)) }
            <GameList />
            <nav class="shelves">
                { button(ui.t(text::HISTORY_TITLE)).icon("history").on(services.go(Route::History(None))) }
                { button(ui.t(text::PACKS_TITLE)).icon("package").on(services.go(Route::Packs)) }
                { button(ui.t(text::SEED_OPEN)).icon("link").on(emit(&show, Some(Help::Link))) }
            </nav>
            { footer(&ui, &services, &show) }
            { dialog }
        </main>
    }
}

#[component]
fn BackToParty() -> Html {
    let ui = use_ui();
    let services = use_services();
    let store = services.store.clone();
    let has_seat = use_loaded(services.revision, move || async move { is_visiting(&store).await });
    let back = button(ui.t(text::HOME_BACK)).primary().on(services.on(Request::Open(Opening::Rejoin)));
    html! {
        if *has_seat == Some(true) {
            { notice("ok", "users", ui.t(text::HOME_SEAT_KEPT), back) }
        }
    }
}

fn hero(ui: &Ui) -> Html {
    html! {
        <header class="hero">
            <h1 class="wordmark" aria-label="Parlour">
                { for "PARLOUR".chars().map(|letter| html! { <span>{ letter }</span> }) }
            </h1>
            <p>{ ui.t(text::HOME_TAGLINE) }</p>
        </header>
    }
}

fn doors(ui: &Ui, services: &Services) -> Html {
    let door = |class: &'static str, symbol, key: Text, opening| {
        html! {
            <button class={classes!("door", class)} onclick={services.on(Request::Open(opening)).reform(drop)}>
                { icon(symbol) }
                <strong>{ ui.t(key) }</strong>
                <small>{ ui.of(key, "help") }</small>
            </button>
        }
    };
    html! {
        <div class="doors">
            { door("primary", "qr-code", text::HOME_HOST, Opening::Host { link: None, standings: Vec::new() }) }
            { door("plain", "scan-line", text::HOME_JOIN, Opening::Join) }
            <DailyDoor />
        </div>
    }
}

fn footer(ui: &Ui, services: &Services, show: &Callback<Option<Help>>) -> Html {
    let link = |key: Text, symbol, tapped| button(ui.t(key)).icon(symbol).class("quiet").on(tapped);
    html! {
        <footer class="row centre">
            { (!page::is_installed()).then(|| link(text::INSTALL_TITLE, "download", emit(show, Some(Help::Install)))) }
            { link(text::PARTY_TITLE, "list-checks", emit(show, Some(Help::Party))) }
            { link(text::ABOUT_TITLE, "info", services.go(Route::About)) }
        </footer>
    }
}
