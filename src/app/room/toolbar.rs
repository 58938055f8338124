//! The link's state and the room's buttons, on every screen in a room.

use parlour_core::pairing::Advice;
use parlour_core::room::{LinkState, Stage};

use super::{Panel, Scene};
use crate::prelude::*;
use crate::ui::{button, notice, page_bar};

pub fn toolbar(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let connected = view.members.iter().filter(|member| member.connected).count();
    let status = match (scene.snapshot.link == LinkState::Linked, view.members.len() - connected) {
        (true, 0) => button(ui.count("link.connected", connected)).only_icon("wifi").class("ok"),
        (true, missing) => button(ui.count("link.missing", missing)).only_icon("wifi-off").class("warn").badge(missing),
        (false, _) => button(ui.t("link.waiting")).only_icon("wifi-off").class("warn"),
    };
    let informal = view.stage == Stage::Playing && view.game.as_ref().is_some_and(|frame| frame.informal);
    html! {
        <div class="toolbar">
            { (!view.local).then(|| status.class("quiet").on(scene.open(Panel::People))) }
            { (!view.local && (!informal || scene.unread > 0)).then(|| button(ui.t("chat.title")).only_icon("message-circle").badge(scene.unread).on(scene.open(Panel::Chat))) }
            { informal.then(|| button(ui.t("settings.title")).only_icon("settings").on(scene.open(Panel::Settings))) }
            { button(ui.t("menu.title")).only_icon("menu").on(scene.open(Panel::Menu)) }
        </div>
    }
}

/// A page of the room, with its title and toolbar.
pub fn room_page(scene: &Scene, title: impl Into<Html>, body: Html) -> Html {
    html! { <main class="page" tabindex="-1">{ page_bar(Html::default(), title, toolbar(scene)) }{ body }</main> }
}

pub fn lost_host(scene: &Scene) -> Option<Html> {
    let ui = &scene.ui;
    (scene.snapshot.link != LinkState::Linked).then(|| {
        let text = ui.t(if scene.snapshot.advice == Some(Advice::Scan) { "link.waiting-long" } else { "link.waiting" });
        html! { <div class="banner">{ notice("warn", "wifi-off", text, button(ui.t("link.reconnect")).primary().on(scene.open(Panel::Rescan))) }</div> }
    })
}
