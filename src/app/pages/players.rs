//! The people who pass this device around. They are remembered from game to game.

use parlour_core::engine::text::tidy;
use parlour_core::room::limits::MAX_NAME_CHARS;
use parlour_core::room::{Person, PersonId};

use crate::app::profile::{FRIENDS, NAME};
use crate::app::services::{Request, use_services};
use crate::prelude::*;
use crate::ui::{Field, avatar, button, form, person_tag, setter, use_ui};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub most: usize,
}

#[component]
pub fn Players(props: &Props) -> Html {
    let (ui, services, typed) = (use_ui(), use_services(), use_state(String::new));
    let friends = services.profile.friends();
    let keep = services.request.reform(|names: Vec<String>| Request::SetPreference(FRIENDS, names.join("\n")));
    let person = |place: usize, name: &str| Person { id: PersonId(0), name: name.to_owned(), colour: place as u8 };
    let row = |(place, name): (usize, &String)| {
        let mut rest = friends.clone();
        rest.remove(place);
        let remove =
            button(ui.with("people.remove", &[name])).only_icon("x").class("quiet").on(crate::ui::emit(&keep, rest));
        html! { <li class="row spread">{ person_tag(&person(place + 1, name)) }{ remove }</li> }
    };
    let (before, field, save) = (friends.clone(), typed.clone(), keep.clone());
    let add = Callback::from(move |()| {
        let name = tidy(&field);
        if !name.is_empty() {
            save.emit(before.iter().cloned().chain([name]).collect());
            field.set(String::new());
        }
    });
    let own_name = services.profile.name(&ui);
    html! {<>
        <small>{ ui.t("players.help") }</small>
        <div class="row fields">
            { avatar(&person(0, &own_name)) }
            <Field label={ui.t("people.name")} hint={own_name} value={ui.preferences.text(NAME).to_owned()} max_chars={MAX_NAME_CHARS}
                on_input={services.request.reform(|name| Request::SetPreference(NAME, name))} />
        </div>
        <ul>{ for friends.iter().enumerate().map(row) }</ul>
        if friends.len() + 1 < props.most {
            { form(add, html! {<>
                <Field label={ui.t("people.friend")} value={(*typed).clone()} max_chars={MAX_NAME_CHARS} on_input={setter(&typed)} />
                { button(ui.t("people.add")).only_icon("user-plus").submit() }
            </>}) }
        }
    </>}
}
