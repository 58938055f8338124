//! Passing a finished game on: its deal, its score as a challenge, or its picture.

use parlour_cards::REGISTRY;
use parlour_core::library::GameLink;
use parlour_core::room::Finished;
use parlour_kit::prelude::*;
use parlour_kit::{Dialog, both, button, emit, setter, setting_row, share_link, use_ui};

use super::result_card::ResultCard;
use crate::contest::Boast;
use crate::pages::share_deal;
use crate::services::use_services;
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finished: Finished,
    pub boast: Option<Boast>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shared {
    Link { with_score: bool },
    Picture,
}

#[component]
pub fn Sharing(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let shared = use_state(|| None);
    let finished = &props.finished;
    let show = setter(&shared);
    let Some(game) = REGISTRY.find(finished.game) else { return Html::default() };
    let written = props.boast.as_ref().and_then(|boast| boast.written(&ui, &services));
    let link = |with_score: bool| {
        let origin = finished.origin.clone().without_score();
        let deal = GameLink::new(game.id, finished.settings.clone(), Some(origin));
        let code = match written.clone().filter(|_| with_score) {
            Some(written) => share_link(&ui, written.url, written.message),
            None => share_deal(&ui, game, &deal),
        };
        let toggle = emit(&show, Some(Shared::Link { with_score: !with_score }));
        let switch = button(ui.t(text::SEED_WITH_SCORE)).class("switch").pressed(with_score).on(toggle);
        html! { <>{ code }{ written.is_some().then(|| setting_row(ui.t(text::SEED_WITH_SCORE), None, switch)) }</> }
    };
    let dialog = shared.map(|shared| {
        let (title, body) = match shared {
            Shared::Picture => (text::RESULTS_PICTURE, html! { <ResultCard finished={finished.clone()} /> }),
            Shared::Link { with_score } => (text::SEED_SHARE, link(with_score)),
        };
        html! { <Dialog title={ui.t(title)} on_close={emit(&show, None)}>{ body }</Dialog> }
    });
    let sent = written.map(|written| written.sent).unwrap_or_default();
    let share = both(emit(&show, Some(Shared::Link { with_score: true })), sent);
    html! {
        <div class="row centre">
            { button(ui.t(text::SEED_SHARE)).icon("link").on(share) }
            { button(ui.t(text::RESULTS_PICTURE)).icon("image").on(emit(&show, Some(Shared::Picture))) }
            { dialog }
        </div>
    }
}
