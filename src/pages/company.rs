//! "How many of you, and how many devices?", and the Family switch.

use parlour_core::engine::Settings;
use parlour_core::room::limits::MAX_PLAYERS;
use parlour_kit::prelude::*;
use parlour_kit::{Ui, both, button, segments, setting_row};

use crate::profile::{DEVICES, Devices, FAMILY, FRIENDS, PARTY, PEOPLE};
use crate::services::{Request, Services};
use crate::text;

/// Larger parties are reached a step at a time.
const COUNTS_OFFERED: usize = 8;

pub fn company(ui: &Ui, services: &Services) -> Html {
    let profile = &services.profile;
    let prefer = |key, value: &str| services.on(Request::SetPreference(key, value.to_owned()));
    let people = profile.people();
    let choose = |count: usize| both(prefer(PARTY, &party(ui, services, count)), prefer(PEOPLE, &count.to_string()));
    let count = |count: usize| {
        let is_chosen = people == Some(count);
        (count.to_string(), is_chosen, if is_chosen { prefer(PEOPLE, "") } else { choose(count) })
    };
    let most = people.unwrap_or(0).max(COUNTS_OFFERED);
    let mut counts: Vec<_> =
        (1..=COUNTS_OFFERED).chain(people.filter(|people| *people > COUNTS_OFFERED)).map(count).collect();
    counts.extend((most < MAX_PLAYERS).then(|| (ui.t(text::COMMON_MORE), false, choose(most + 1))));
    let devices = [Devices::One, Devices::Two, Devices::Each].map(|devices| {
        let is_chosen = profile.preferences.get(DEVICES) == devices;
        (ui.of(text::HOME_DEVICES, devices.name()), is_chosen, prefer(DEVICES.name(), devices.name()))
    });
    let is_family = profile.preferences.get(FAMILY);
    let family = button(ui.t(text::HOST_SETTING_FAMILY)).class("switch").pressed(is_family);
    let family = family.on(prefer(FAMILY.name(), Settings::switch_value(!is_family)));
    html! {
        <section class="card headcount">
            <h2>{ ui.t(text::HOME_COMPANY) }</h2>
            { segments(ui.t(text::HOME_PEOPLE), counts) }
            { segments(ui.t(text::HOME_DEVICES), devices.into()) }
            { setting_row(ui.t(text::HOST_SETTING_FAMILY), Some(ui.t(text::HOST_SETTING_FAMILY_HELP)), family) }
        </section>
    }
}

/// A friend with no name is called after the face that goes with their place.
fn party(ui: &Ui, services: &Services, people: usize) -> String {
    let named = services.profile.names(FRIENDS);
    let faces = ui.t(text::PEOPLE_FACES);
    let stand_ins = faces.split(", ").skip(1 + named.len());
    named.iter().map(String::as_str).chain(stand_ins).take(people - 1).collect::<Vec<_>>().join("\n")
}
