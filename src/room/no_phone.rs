//! Adding a friend who has no phone, and will share somebody's.

use parlour_core::engine::text::is_blank;
use parlour_core::room::limits::MAX_NAME_CHARS;
use parlour_core::room::{Command, MemberView, Role};
use parlour_kit::prelude::*;
use parlour_kit::{Field, button, emit, form, segments, setter};

use super::{Scene, SceneProps};
use crate::text;

/// The devices that this one may add a friend to. A Table screen must choose somebody's phone.
pub fn lenders(scene: &Scene) -> Vec<&MemberView> {
    let view = &scene.view;
    let plays = view.my_role() == Role::Player;
    let may_lend = |member: &&MemberView| if plays { member.id == view.me } else { view.leads() };
    view.members.iter().filter(|member| member.role == Role::Player).filter(may_lend).collect()
}

#[component]
pub fn NoPhone(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, .. } = scene;
    let name = use_state(String::new);
    let chosen = use_state(|| None);
    let lenders = lenders(scene);
    let lender = lenders.iter().find(|member| Some(member.id) == *chosen).or(lenders.first());
    let Some(device) = lender.map(|member| member.id) else {
        return html! { <p>{ ui.t(text::NO_PHONE_NO_LENDER) }</p> };
    };
    let typed = (*name).clone();
    let is_named = !is_blank(&typed);
    let is_own = device == view.me;
    let add = scene.on(if is_own {
        Command::AddPerson { name: typed }
    } else {
        Command::AddPersonTo { device, name: typed }
    });
    let close = scene.close();
    let submit = Callback::from(move |()| {
        add.emit(());
        if is_named {
            close.emit(());
        }
    });
    let choose = setter(&chosen);
    let choice =
        |member: &&MemberView| (member.owner.name.clone(), member.id == device, emit(&choose, Some(member.id)));
    let fields = html! {
        <>
            <Field
                label={ui.t(text::NO_PHONE_NAME)}
                value={(*name).clone()}
                max_chars={MAX_NAME_CHARS}
                on_input={setter(&name)}
            />
            { button(ui.t(text::PEOPLE_ADD)).icon("user-plus").primary().submit() }
        </>
    };
    html! {
        <>
            <p>{ ui.t(if is_own { text::NO_PHONE_OWN } else { text::NO_PHONE_WHOSE }) }</p>
            if !is_own {
                { segments(ui.t(text::NO_PHONE_WHOSE), lenders.iter().map(choice).collect()) }
            }
            { form(submit, fields) }
        </>
    }
}
