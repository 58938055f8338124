//! The devices that this one welcomes back, and forgetting them.

use parlour_core::session::KnownDevice;
use parlour_kit::prelude::*;
use parlour_kit::{button, emit};

use super::Scene;
use crate::text;

pub fn known_devices(scene: &Scene) -> Html {
    let ui = &scene.ui;
    let known = &scene.snapshot.known;
    let forget = scene.session.forget_device();
    let row = |device: &KnownDevice| {
        let remove = button(ui.with(text::KNOWN_FORGET, &[&device.name])).only_icon("x").class("quiet");
        html! {
            <li class="seat">
                <div>
                    <bdi>{ device.name.clone() }</bdi>
                </div>
                { remove.on(emit(&forget, device.fingerprint)) }
            </li>
        }
    };
    let fingerprints: Vec<_> = known.iter().map(|device| device.fingerprint).collect();
    let forget_each = forget.clone();
    let forget_all = Callback::from(move |()| fingerprints.iter().for_each(|device| forget_each.emit(*device)));
    html! {
        <>
            <p>{ ui.t(if known.is_empty() { text::KNOWN_NONE } else { text::KNOWN_HELP }) }</p>
            if !known.is_empty() {
                <ul class="seats">{ for known.iter().rev().map(row) }</ul>
                { button(ui.t(text::KNOWN_FORGET_ALL)).icon("trash-2").on(forget_all) }
            }
        </>
    }
}
