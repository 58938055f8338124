//! The people who pass this device around. They are remembered from game to game.

use parlour_core::engine::text::is_blank;
use parlour_core::room::limits::MAX_NAME_CHARS;
use parlour_core::room::{Person, PersonId};
use parlour_kit::prelude::*;
use parlour_kit::{Field, avatar, both, button, emit, form, person_tag, use_ui};

use crate::profile::{FRIENDS, NAME, TYPED_FRIEND, UNHURRIED};
use crate::services::{Request, use_services};
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub most: usize,
}

#[component]
pub fn Players(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let friends = services.profile.added_friends();
    let typed = services.profile.preferences.text(TYPED_FRIEND).to_owned();
    let on_input = services.request.reform(|name| Request::SetPreference(TYPED_FRIEND, name));
    let keep = services.request.reform(|names: Vec<String>| Request::SetPreference(FRIENDS, names.join("\n")));
    let person =
        |place: usize, name: &str| Person { id: PersonId(0), name: name.to_owned(), colour: place as u8, face: 0 };
    let unhurried = services.profile.names(UNHURRIED);
    let extra_time = |name: &String| {
        let is_given = unhurried.contains(name);
        let flip = services.on(Request::SetPreference(UNHURRIED, services.profile.unhurried_with(name, !is_given)));
        button(ui.with(text::EXTRA_TIME_FOR, &[name])).only_icon("timer").class("quiet").pressed(is_given).on(flip)
    };
    let row = |(place, name): (usize, &String)| {
        let mut rest = friends.clone();
        rest.remove(place);
        let remove = button(ui.with(text::PEOPLE_REMOVE, &[name])).only_icon("x").class("quiet").on(emit(&keep, rest));
        html! {
            <li class="row spread">
                { person_tag(&person(place + 1, name)) }
                <span class="row fields">{ extra_time(name) }{ remove }</span>
            </li>
        }
    };
    let add = match is_blank(&typed) {
        true => emit(&ui.toast, ui.t(text::REFUSAL_NAME_EMPTY)),
        false => both(emit(&keep, services.profile.friends()), emit(&on_input, String::new())),
    };
    let own_name = services.profile.name(&ui);
    html! {
        <>
            <small>{ ui.t(text::PLAYERS_HELP) }</small>
            <div class="row fields">
                { avatar(&Person { face: services.profile.face(), ..person(0, &own_name) }) }
                <Field
                    label={ui.t(text::PEOPLE_NAME)}
                    hint={own_name.clone()}
                    value={ui.preferences.text(NAME).to_owned()}
                    max_chars={MAX_NAME_CHARS}
                    on_input={services.request.reform(|name| Request::SetPreference(NAME, name))}
                />
                { extra_time(&own_name) }
            </div>
            <ul>{ for friends.iter().enumerate().map(row) }</ul>
            if friends.len() + 1 < props.most {
                { form(add, html! {<>
                <Field label={ui.t(text::PEOPLE_FRIEND)} value={typed} max_chars={MAX_NAME_CHARS} {on_input} />
                { button(ui.t(text::PEOPLE_ADD)).only_icon("user-plus").submit() }
            </>}) }
            }
        </>
    }
}
