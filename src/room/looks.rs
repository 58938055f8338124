//! Choosing a name and an avatar.

use gloo::timers::callback::Timeout;
use parlour_core::room::limits::MAX_NAME_CHARS;
use parlour_core::room::{FACES, Person, PersonId};
use parlour_kit::prelude::*;
use parlour_kit::{Field, Ui, avatar, emit, form, use_ui};

use crate::profile::{FACE, NAME};
use crate::services::{Request, use_services};
use crate::session::Session;
use crate::text;

/// Somebody who is let in while typing keeps the field for this long after their last letter.
const STILL_TYPING_MS: u32 = 2500;

pub fn face_picker(ui: &Ui, person: &Person, choose: &Callback<u8>) -> Html {
    let names = ui.t(text::PEOPLE_FACES);
    let choice = |face: u8| {
        html! {
            <button
                type="button"
                class="button"
                aria-label={names.split(", ").nth(usize::from(face) - 1).map(str::to_owned)}
                aria-pressed={(person.face == face).to_string()}
                onclick={choose.reform(move |_| face)}
            >
                { avatar(&Person { face, ..person.clone() }) }
            </button>
        }
    };
    html! {
        <div class="faces" role="group" aria-label={ui.t(text::PEOPLE_AVATAR)}>{ for (1..=FACES).map(choice) }</div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Session,
    pub on_typing: Callback<bool>,
}

/// For a guest whose reply is on show. Everything counts at once, and nothing has to be touched.
#[component]
pub fn Introduction(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let profile = services.profile.clone();
    let typed = use_state(|| profile.preferences.text(NAME).to_owned());
    let pause = use_mut_ref(|| None);
    let name = profile.name_or_friendly(&typed, &ui);
    let person = Person { id: PersonId(0), name: name.clone(), colour: 0, face: profile.face() };

    let on_input = Callback::from({
        let Props { session, on_typing } = props;
        let session = session.clone();
        let on_typing = on_typing.clone();
        let services = services.clone();
        let ui = ui.clone();
        let typed = typed.setter();
        move |text: String| {
            session.introduce(services.profile.name_or_friendly(&text, &ui), services.profile.face());
            services.request.emit(Request::SetPreference(NAME, text.clone()));
            typed.set(text);
            on_typing.emit(true);
            let on_typing = on_typing.clone();
            pause.replace(Some(Timeout::new(STILL_TYPING_MS, move || on_typing.emit(false))));
        }
    });
    let session = props.session.clone();
    let choose = Callback::from(move |face: u8| {
        session.introduce(name.clone(), face);
        services.request.emit(Request::SetPreference(FACE, face.to_string()));
    });
    let done = props.on_typing.clone();
    use_effect_with((), move |()| move || done.emit(false));
    let field = html! {
        <Field
            label={ui.t(text::PEOPLE_NAME)}
            hint={ui.with(text::JOIN_NAME_HINT, &[&profile.name_or_friendly("", &ui)])}
            value={(*typed).clone()}
            max_chars={MAX_NAME_CHARS}
            enter="done"
            {on_input}
        />
    };
    html! {
        <div class="introduction">
            { form(emit(&props.on_typing, false), field) }
            { face_picker(&ui, &person, &choose) }
        </div>
    }
}
