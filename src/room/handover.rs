//! Choosing the next host.

use parlour_core::room::{Command, MemberView};
use parlour_kit::prelude::*;
use parlour_kit::{button, notice};

use super::Scene;
use crate::services::Request;
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    /// Otherwise this device stays, as a guest.
    pub then_leaves: bool,
}

#[component]
pub fn HandOver(props: &Props) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, .. } = scene;
    let done = if props.then_leaves { scene.services.on(Request::Leave(None)) } else { scene.close() };
    use_effect_with(view.is_host(), move |is_host| {
        if !is_host {
            done.emit(());
        }
    });
    if let Some(heir) = view.heir.and_then(|heir| view.member(heir)) {
        return notice(
            "plain",
            "loader-circle",
            ui.with(text::HANDOVER_UNDER_WAY, &[&heir.owner.name]),
            Html::default(),
        );
    }
    let (here, away): (Vec<&MemberView>, Vec<_>) =
        view.members.iter().filter(|member| member.id != view.me).partition(|member| member.connected);
    let choice = |heir: &MemberView| {
        button(ui.with(text::HANDOVER_TO, &[&heir.owner.name])).icon("crown").on(scene.on(Command::HandOver(heir.id)))
    };
    let away: Vec<&str> = away.iter().map(|member| member.owner.name.as_str()).collect();
    html! {
        <>
            <p>{ ui.t(if props.then_leaves { text::HANDOVER_THEN_LEAVE } else { text::HANDOVER_THEN_STAY }) }</p>
            <div class="menu">{ for here.into_iter().map(choice) }</div>
            if !away.is_empty() {
                { notice("plain", "wifi-off", ui.with(text::HANDOVER_AWAY, &[&away.join(", ")]), Html::default()) }
            }
        </>
    }
}

pub fn has_heir(scene: &Scene) -> bool {
    scene.view.is_host() && scene.view.members.iter().any(|member| member.connected && member.id != scene.view.me)
}

/// A host that wants to go is offered the way that does not end the party first.
pub fn leaving(scene: &Scene, hand_over: Callback<()>) -> Html {
    let ui = &scene.ui;
    let close = button(ui.t(text::MENU_CLOSE_ROOM_CONFIRM)).class("warn");
    html! {
        <>
            <p>{ ui.t(text::HANDOVER_INSTEAD) }</p>
            <div class="row end">
                { close.on(scene.services.on(Request::Leave(None))) }
                { button(ui.t(text::HANDOVER_AND_LEAVE)).icon("crown").primary().on(hand_over) }
            </div>
        </>
    }
}
