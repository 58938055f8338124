use parlour_browser::wake_lock::WakeLock;
use parlour_cards::REGISTRY;
use parlour_kit::prelude::*;
use parlour_kit::{button, use_ui, warning};

use super::bar_to_home;
use crate::games::use_game;
use crate::services::{Request, use_services};
use crate::session::Opening;
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub code: String,
}

/// Shows what a game makes of a scanned code.
#[component]
pub fn Card(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    use_memo((), |()| WakeLock::hold());
    let owner = REGISTRY.owner_of_code(&props.code);
    let game = use_game(owner);
    let shown = match game {
        Ok(game) => game.screens.read_code.map_or(Err(text::PAIRING_DAMAGED.into()), |read| read(&props.code)),
        Err(loading) if owner.is_some() => Ok(loading.view()),
        Err(_) => Err(text::PAIRING_DAMAGED.into()),
    };
    html! {
        <main class="page fill" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t(text::CARD_TITLE)) }
            { shown.unwrap_or_else(|reason| warning(ui.say(&reason))) }
            { button(ui.t(text::CARD_SCAN_ANOTHER)).icon("scan-line").on(services.on(Request::Open(Opening::Join))) }
        </main>
    }
}
