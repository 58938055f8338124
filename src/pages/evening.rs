//! Planning an evening on one device.

use parlour_cards::REGISTRY;
use parlour_core::engine::{Company, GameCard};
use parlour_core::room::limits::MAX_PLAYERS;
use parlour_kit::prelude::*;
use parlour_kit::{button, card, notice, use_ui};

use super::players::Players;
use super::{Planner, bar_to_home};
use crate::services::{Request, use_services};
use crate::session::Opening;
use crate::text;

#[component]
pub fn EveningPage() -> Html {
    let ui = use_ui();
    let services = use_services();
    let friends = services.profile.friends();
    let company = Company { people: 1 + friends.len(), passed: !friends.is_empty() };
    let fits = |game: &&GameCard| game.belongs_in_evening(&services.profile.game_settings(game.id), company, 1);
    let fitting: Vec<_> = REGISTRY.0.iter().filter(fits).map(|game| game.id).collect();
    let on_start =
        services.request.reform(move |games| Request::Open(Opening::Evening { games, friends: friends.clone() }));
    let host = services.on(Request::Open(Opening::Host { link: None, standings: Vec::new() }));
    html! {
        <main class="page" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t(text::PLAN_TITLE)) }
            <div class="columns">
                { card(ui.t(text::HOME_GAMES), html! { <Planner {fitting} {company} {on_start} /> }) }
                <div class="stack">
                    { card(ui.t(text::PLAYERS_TITLE), html! { <Players most={MAX_PLAYERS} /> }) }
                    { notice("plain", "qr-code", ui.t(text::PLAN_WITH_PHONES), button(ui.t(text::HOME_HOST)).on(host)) }
                </div>
            </div>
        </main>
    }
}
