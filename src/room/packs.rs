//! Sending a pack to the room, and keeping one that was sent.

use parlour_core::engine::PackLabel;
use parlour_core::room::Command;
use parlour_kit::prelude::*;
use parlour_kit::{button, notice};

use super::{Scene, SceneProps};
use crate::library::{self, use_packs};
use crate::pages::pack_row;
use crate::text;

/// The pack on offer, until this device has it.
#[component]
pub fn Offer(props: &SceneProps) -> Html {
    let held = use_packs();
    let Scene { ui, view, .. } = &props.scene;
    let offer = view.offer.as_ref().filter(|offer| {
        held.is_some_and(|held| held.iter().all(|pack| pack.fingerprint() != offer.label.fingerprint()))
    });
    offer
        .map(|offer| {
            let sender = view.member(offer.from).map_or("", |member| &member.owner.name);
            let keep = button(ui.t(text::PACKS_KEEP))
                .icon("download")
                .on(props.scene.on(Command::TakePack(offer.label.id.clone())));
            notice(
                "plain",
                "package",
                ui.with(text::PACKS_OFFERED, &[sender, &offer.label.name, &offer.label.count.to_string()]),
                keep,
            )
        })
        .unwrap_or_default()
}

#[component]
pub fn Packs(props: &SceneProps) -> Html {
    let held = use_packs();
    let scene = &props.scene;
    let Scene { ui, view, .. } = scene;
    let row = |label: &PackLabel| {
        let scene = scene.clone();
        let id = label.id.clone();
        let send = Callback::from(move |()| {
            let Scene { ui, services, send, .. } = scene.clone();
            let id = id.clone();
            yew::platform::spawn_local(async move {
                match library::pack(&services.store, &id).await.and_then(|pack| Command::offering(&pack)) {
                    Ok(commands) => commands.into_iter().for_each(|command| send.emit(command)),
                    Err(reason) => ui.toast.emit(ui.say(&reason)),
                }
            });
        });
        let sent = view.offer.as_ref().is_some_and(|offer| offer.label.id == label.id);
        pack_row(
            ui,
            label,
            button(ui.t(if sent { text::PACKS_SENT } else { text::PACKS_SEND }))
                .icon(if sent { "check" } else { "send-horizontal" })
                .disabled(sent)
                .on(send),
        )
    };
    let help =
        ui.t(if held.as_ref().is_some_and(Vec::is_empty) { text::PACKS_NONE_HELP } else { text::PACKS_SEND_HELP });
    html! {
        <>
            <Offer scene={scene.clone()} />
            <small>{ help }</small>
            <ul class="stack">{ for held.iter().flatten().map(row) }</ul>
        </>
    }
}
