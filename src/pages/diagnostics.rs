use gloo::timers::callback::Interval;
use parlour_browser::page;
use parlour_cards::REGISTRY;
use parlour_core::room::wire::ROOM_VERSION;
use parlour_kit::prelude::*;
use parlour_kit::{button, use_ui};

use crate::services::use_services;
use crate::session::Session;
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Option<Session>,
}

/// Versions, addresses and link states. It stays in English, for bug reports.
#[component]
pub fn Diagnostics(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let refresh = Interval::new(1000, move || redraw.force_update());
        move || drop(refresh)
    });
    let games: Vec<_> = REGISTRY.0.iter().map(|game| format!("{} {}", game.id, game.version)).collect();
    let mut lines = vec![
        format!("build {}; room version {ROOM_VERSION}", page::build()),
        format!("games: {}", games.join(", ")),
        format!("offline: {:?}; installed: {}", services.readiness, page::is_installed()),
        page::user_agent(),
    ];
    lines.extend(props.session.iter().flat_map(Session::describe_links));
    let report = lines.join("\n");
    html! {
        <details class="diagnostics">
            <summary>{ ui.t(text::DIAGNOSTICS_TITLE) }</summary>
            <pre lang="en">{ report.clone() }</pre>
            { button(ui.t(text::DIAGNOSTICS_COPY)).icon("copy").on(ui.copier(report)) }
        </details>
    }
}
