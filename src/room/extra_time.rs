//! Giving somebody a slower clock.

use std::iter;

use parlour_core::room::{Command, Person, Role};
use parlour_kit::prelude::*;
use parlour_kit::{both, button, person_tag};

use super::Scene;
use crate::profile::UNHURRIED;
use crate::services::Request;
use crate::text;

pub fn extra_time(scene: &Scene) -> Html {
    let Scene { ui, view, services, .. } = scene;
    let players = view.members.iter().filter(|member| member.role == Role::Player);
    let row = |person: &Person| {
        let has_it = view.unhurried.contains(&person.id);
        let give = scene.on(Command::ExtraTime { name: person.name.clone(), is_given: !has_it });
        // On one device each game is a room of its own.
        let remember = Request::SetPreference(UNHURRIED, services.profile.unhurried_with(&person.name, !has_it));
        let flip = if view.local { both(give, services.on(remember)) } else { give };
        let switch = button(ui.with(text::EXTRA_TIME_FOR, &[&person.name])).class("switch").pressed(has_it);
        html! { <li class="row spread">{ person_tag(person) }{ switch.on(flip) }</li> }
    };
    html! {
        <>
            <p>{ ui.t(text::EXTRA_TIME_HELP) }</p>
            <ul>{ for players.flat_map(|member| iter::once(&member.owner).chain(&member.friends)).map(row) }</ul>
        </>
    }
}
