//! The devices in the room, and what can be done about each.

use std::iter;

use parlour_core::engine::Text;
use parlour_core::engine::text::is_blank;
use parlour_core::room::limits::{MAX_NAME_CHARS, MAX_PLAYERS};
use parlour_core::room::{COLOURS, Command, DeviceId, MemberView, Person, Role, Stage};
use parlour_kit::prelude::*;
use parlour_kit::{Dialog, Field, avatar, button, form, icon, notice, person_tag, segments, setter, setting_row};

use super::looks::face_picker;
use super::shared_screen::take_role;
use super::{Panel, Scene};
use crate::profile::{FACE, NAME};
use crate::services::Request;
use crate::text;

const MOST_FACES: usize = 3;
const ROLES: [(Role, Text); 3] =
    [(Role::Player, text::PEOPLE_PLAYER), (Role::Spectator, text::PEOPLE_SPECTATOR), (Role::Table, text::PEOPLE_TABLE)];

pub fn list(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let points = |member: &MemberView| {
        let own = view.standings.iter().find(|standing| standing.person.id == member.owner.id)?;
        let label = ui.with(text::STANDINGS_POINTS, &[&own.points.to_string()]);
        member.friends.is_empty().then(|| html! { <b class="points" role="img" aria-label={label}>{ own.points }</b> })
    };
    let row = |member: &MemberView| {
        let role = ROLES.iter().find(|(role, _)| *role == member.role && *role != Role::Player).map(|(_, key)| *key);
        let notes = [
            (member.id == view.me).then_some(text::PEOPLE_YOU),
            (member.id == view.host).then_some(text::PEOPLE_HOST),
            (Some(member.id) == view.remote).then_some(text::PEOPLE_REMOTE),
            role,
            (!member.connected).then_some(text::PEOPLE_AWAY),
        ];
        let notes: Vec<String> = notes.into_iter().flatten().map(|key| ui.t(key)).collect();
        let names: Vec<&str> =
            iter::once(&member.owner).chain(&member.friends).map(|person| person.name.as_str()).collect();
        let edit = (member.id == view.me || view.leads()).then(|| {
            button(ui.with(text::PEOPLE_EDIT, &[&member.owner.name]))
                .only_icon("pencil")
                .class("quiet")
                .on(scene.open(Panel::Member(member.id)))
        });
        html! {
            <li
                key={member.id.0}
                class={classes!("seat", (member.role == Role::Table).then_some("is-table"))}
                data-testid="seat"
                data-connected={member.connected.to_string()}
            >
                <span class="huddle">
                    { for iter::once(&member.owner).chain(&member.friends).take(MOST_FACES).map(avatar) }
                </span>
                <div>
                    <bdi>{ names.join(", ") }</bdi>
                    <small>{ notes.join(" · ") }</small>
                </div>
                { points(member) }
                if member.ready {
                    <span class="ok" role="img" aria-label={ui.t(text::LOBBY_IS_READY)}>{ icon("circle-check") }</span>
                }
                { (!member.connected).then(|| icon("wifi-off")) }
                { edit }
            </li>
        }
    };
    let players: usize =
        view.members.iter().filter(|member| member.role == Role::Player).map(|member| 1 + member.friends.len()).sum();
    let crowded_out = players >= MAX_PLAYERS && view.my_role() == Role::Spectator;
    html! {
        <>
            { crowded_out.then(|| notice("plain", "eye", ui.t(text::PEOPLE_WATCHING_FULL), Html::default())) }
            <ul class="seats">{ for view.members.iter().map(row) }</ul>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub device: DeviceId,
}

#[component]
pub fn MemberDialog(props: &Props) -> Html {
    let Props { scene, device } = props;
    let Scene { ui, view, .. } = scene;
    let Some(member) = view.member(*device) else { return Html::default() };
    let assign = |role| {
        if *device == view.me { take_role(scene, role) } else { scene.on(Command::SetRole { device: *device, role }) }
    };
    let roles = ROLES.map(|(role, key)| (ui.t(key), member.role == role, assign(role)));
    let is_heir = |heir: &&MemberView| heir.connected && heir.id != view.host && !member.connected;
    let heirs = view.members.iter().filter(is_heir).map(|heir| {
        button(ui.with(text::PEOPLE_GIVE_SEAT, &[&heir.owner.name]))
            .icon("arrow-right")
            .on(scene.on(Command::Inherit { from: *device, to: heir.id }))
    });
    let seat_help =
        (!member.connected).then(|| notice("plain", "info", ui.t(text::PEOPLE_GIVE_SEAT_HELP), Html::default()));
    let kick =
        button(ui.t(text::PEOPLE_KICK_CONFIRM)).icon("user-x").class("warn").on(scene.open(Panel::Kick(*device)));
    let label = ui.t(text::PEOPLE_ROLE);
    let role = setting_row(label.clone(), Some(ui.t(text::PEOPLE_ROLE_HELP)), segments(label, roles.into()));
    html! {
        <Dialog title={member.owner.name.clone()} on_close={scene.close()}>
            if *device == view.me {
                <Own scene={scene.clone()} device={*device} />
            }
            { role }
            if *device != view.me && *device != view.host {
                { seat_help }
                <div class="menu">{ for heirs }{ kick }</div>
            }
        </Dialog>
    }
}

/// Adds a friend whose name was only typed, when the dialog closes or a game is about to start.
#[hook]
fn use_unadded_friend(scene: &Scene, typed: &UseStateHandle<String>) {
    let latest = use_mut_ref(String::new);
    latest.replace((**typed).clone());
    let send = scene.send.clone();
    let clear = typed.setter();
    let is_starting = matches!(scene.view.stage, Stage::Countdown { .. });
    use_effect_with(is_starting, move |_| {
        move || {
            let name = latest.take();
            if !is_blank(&name) {
                send.emit(Command::AddPerson { name });
                clear.set(String::new());
            }
        }
    });
}

/// This device's name and colour, and the friends who share it.
#[component]
fn Own(props: &Props) -> Html {
    let Props { scene, device } = props;
    let ui = &scene.ui;
    let member = scene.view.member(*device);
    let name = use_state(|| member.map(|me| me.owner.name.clone()).unwrap_or_default());
    let friend = use_state(String::new);
    use_unadded_friend(scene, &friend);
    let Some(member) = member else { return Html::default() };
    let person = member.owner.id;

    let typed = (*name).clone();
    let send = scene.send.clone();
    let request = scene.services.request.clone();
    let close = scene.close();
    let rename = Callback::from(move |()| {
        send.emit(Command::Rename { person, name: typed.clone() });
        if !is_blank(&typed) {
            request.emit(Request::SetPreference(NAME, typed.clone()));
            close.emit(());
        }
    });
    let send = scene.send.clone();
    let field = friend.clone();
    let add = Callback::from(move |()| {
        send.emit(Command::AddPerson { name: (*field).clone() });
        field.set(String::new());
    });
    let request = scene.services.request.clone();
    let choose_face = scene.send.reform(move |face: u8| {
        request.emit(Request::SetPreference(FACE, face.to_string()));
        Command::SetFace { person, face }
    });
    let save = button(ui.t(text::COMMON_SAVE)).primary().submit();
    let adding = (member.role == Role::Player).then(|| {
        let submit = button(ui.t(text::PEOPLE_ADD)).only_icon("user-plus").submit();
        name_form(ui.t(text::PEOPLE_FRIEND), &friend, submit, add)
    });
    html! {
        <>
            { name_form(ui.t(text::PEOPLE_NAME), &name, save, rename) }
            { face_picker(ui, &member.owner, &choose_face) }
            <div class="swatches">{ for (0..COLOURS).map(|colour| swatch(scene, &member.owner, colour)) }</div>
            { for member.friends.iter().map(|friend| friend_row(scene, friend)) }
            { adding }
        </>
    }
}

fn name_form(label: String, name: &UseStateHandle<String>, submit: Html, on_submit: Callback<()>) -> Html {
    let fields = html! {
        <>
            <Field {label} value={(**name).clone()} max_chars={MAX_NAME_CHARS} on_input={setter(name)} />
            { submit }
        </>
    };
    form(on_submit, fields)
}

fn swatch(scene: &Scene, owner: &Person, colour: u8) -> Html {
    let choice = button(scene.ui.with(text::PEOPLE_COLOUR, &[&(colour + 1).to_string()]))
        .only_icon("check")
        .pressed(owner.colour == colour)
        .on(scene.on(Command::Recolour { person: owner.id, colour }));
    html! { <span class={format!("colour-{colour}")}>{ choice }</span> }
}

fn friend_row(scene: &Scene, friend: &Person) -> Html {
    let remove = button(scene.ui.with(text::PEOPLE_REMOVE, &[&friend.name]))
        .only_icon("x")
        .class("quiet")
        .on(scene.on(Command::RemovePerson(friend.id)));
    html! { <div class="row spread">{ person_tag(friend) }{ remove }</div> }
}
