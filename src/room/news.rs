//! What the room says and sounds by itself as it changes.

use parlour_browser::audio::Sound;
use parlour_core::room::{MemberView, RoomView};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, use_change};

use super::Panel;
use crate::text;

#[hook]
pub fn use_link_news(ui: &Ui, linked: bool, panel: Option<Panel>, show: &Callback<Option<Panel>>) {
    let ui = ui.clone();
    let show = show.clone();
    use_change(linked, move |_, linked| {
        ui.sound(if *linked { Sound::Connected } else { Sound::Disconnected });
        if *linked && panel == Some(Panel::Rescan) {
            show.emit(None);
        }
    });
}

#[hook]
pub fn use_member_news(ui: &Ui, view: &RoomView) {
    let ui = ui.clone();
    use_change(view.members.clone(), move |before, now| {
        let find = |members: &[MemberView], wanted: &MemberView| {
            members.iter().find(|member| member.id == wanted.id).map(|member| member.connected)
        };
        if now.iter().any(|member| member.connected && find(before, member) != Some(true)) {
            ui.sound(Sound::Connected);
        }
        for member in before {
            let has_heir = now.iter().any(|other| other.owner.id == member.owner.id);
            let news = match find(now, member) {
                Some(false) if member.connected => text::LINK_LOST_MEMBER,
                None if !has_heir => text::LINK_LEFT,
                _ => continue,
            };
            ui.sound(Sound::Disconnected);
            ui.toast.emit(ui.with(news, &[&member.owner.name]));
        }
    });
}

#[hook]
pub fn use_host_news(ui: &Ui, view: &RoomView) {
    let name = view.member(view.host).map(|host| host.owner.name.as_str()).unwrap_or_default();
    let news = if view.is_host() { ui.t(text::HANDOVER_YOU) } else { ui.with(text::HANDOVER_DONE, &[name]) };
    let toast = ui.toast.clone();
    use_change(view.host, move |_, _| toast.emit(news));
}

#[hook]
pub fn use_offer_news(ui: &Ui, view: &RoomView) {
    let ui = ui.clone();
    let offered = view.offer.clone().filter(|offer| offer.from != view.me);
    let sender = offered
        .as_ref()
        .and_then(|offer| view.member(offer.from))
        .map(|member| member.owner.name.clone())
        .unwrap_or_default();
    use_change(offered, move |_, offer| {
        for label in offer.iter().map(|offer| &offer.label) {
            ui.toast.emit(ui.with(text::PACKS_OFFERED, &[&sender, &label.name, &label.count.to_string()]));
        }
    });
}
