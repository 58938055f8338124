//! The link's state and the room's buttons, on every screen in a room.

use parlour_core::pairing::Advice;
use parlour_core::room::{LinkState, Stage};
use parlour_kit::prelude::*;
use parlour_kit::{button, emit, notice, page_bar, use_ui};

use super::{Panel, Scene};
use crate::text;

#[derive(Properties, PartialEq)]
struct Props {
    /// `None` on one device.
    links: Option<Links>,
    is_informal: bool,
    unread: usize,
    show: Callback<Option<Panel>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Links {
    All { connected: usize },
    Short { missing: usize },
    HostLost,
}

/// It holds only what it shows, so a game's screen that places it is not drawn again for anything else.
pub fn toolbar(scene: &Scene) -> Html {
    let view = &scene.view;
    let links = match view.members.iter().filter(|member| !member.connected).count() {
        _ if scene.snapshot.link != LinkState::Linked => Links::HostLost,
        0 => Links::All { connected: view.members.len() },
        missing => Links::Short { missing },
    };
    let is_informal = view.stage == Stage::Playing && view.game.as_ref().is_some_and(|frame| frame.informal);
    html! {
        <Toolbar links={(!view.local).then_some(links)} {is_informal} unread={scene.unread} show={scene.show.clone()} />
    }
}

#[component]
fn Toolbar(props: &Props) -> Html {
    let ui = use_ui();
    let open = |panel| emit(&props.show, Some(panel));
    let status = props.links.map(|links| match links {
        Links::All { connected } => button(ui.count(text::LINK_CONNECTED, connected)).only_icon("wifi").class("ok"),
        Links::Short { missing } => {
            button(ui.count(text::LINK_MISSING, missing)).only_icon("wifi-off").class("warn").badge(missing)
        }
        Links::HostLost => button(ui.t(text::LINK_WAITING)).only_icon("wifi-off").class("warn"),
    });
    let has_chat = props.links.is_some() && (!props.is_informal || props.unread > 0);
    let chat = button(ui.t(text::CHAT_TITLE)).only_icon("message-circle").badge(props.unread);
    let settings = button(ui.t(text::SETTINGS_TITLE)).only_icon("settings");
    html! {
        <div class="toolbar">
            { status.map(|status| status.class("quiet").on(open(Panel::People))) }
            { has_chat.then(|| chat.on(open(Panel::Chat))) }
            { props.is_informal.then(|| settings.on(open(Panel::Settings))) }
            { button(ui.t(text::MENU_TITLE)).only_icon("menu").on(open(Panel::Menu)) }
        </div>
    }
}

/// A page of the room, with its title and toolbar.
pub fn room_page(scene: &Scene, title: impl Into<Html>, body: Html) -> Html {
    let is_lobby = matches!(scene.view.stage, Stage::Lobby { .. });
    html! {
        <main class="page" tabindex="-1">
            { page_bar(Html::default(), title, toolbar(scene)) }
            { scene.call_back_card().filter(|_| !is_lobby) }
            { body }
        </main>
    }
}

pub fn lost_host(scene: &Scene) -> Option<Html> {
    let ui = &scene.ui;
    (scene.snapshot.link != LinkState::Linked).then(|| {
        let is_long = scene.snapshot.advice == Some(Advice::Scan);
        let text = ui.t(if is_long { text::LINK_WAITING_LONG } else { text::LINK_WAITING });
        let reconnect = button(ui.t(text::LINK_RECONNECT)).primary().on(scene.open(Panel::Rescan));
        html! { <div class="banner">{ notice("warn", "wifi-off", text, reconnect) }</div> }
    })
}
