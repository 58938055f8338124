//! A game's own screen, and what the room puts in front of it: the curtain and the pause.

use parlour_core::room::{Command, GameFrame, Pause};

use super::toolbar::{room_page, toolbar};
use super::{Panel, Scene, SceneProps};
use crate::prelude::*;
use crate::screens::{self, Play as GamePlay};
use crate::ui::{avatar, button, icon, use_change, warning};

#[component]
pub fn Play(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, snapshot, .. } = scene;
    let banner = ui.clone();
    let restarts = view.game.as_ref().map(|frame| (frame.serial, frame.pool_restarts));
    let told = use_mut_ref(|| None);
    use_effect_with(restarts, move |restarts| {
        if restarts.is_some_and(|(_, count)| count > 0) && told.replace(*restarts) != *restarts {
            banner.toast.emit(banner.t("pool.restarted"));
        }
    });
    let chime = ui.clone();
    use_change(view.game.as_ref().and_then(|frame| frame.curtain), move |_, curtain| {
        curtain.iter().for_each(|_| chime.sound(crate::browser::audio::Sound::Chime));
    });

    let Some(frame) = view.game.clone() else { return Html::default() };
    let Some(screen) = screens::find(&frame.game).filter(|_| frame.view.is_some()) else {
        return room_page(scene, scene.ui.game_title(&frame.game), warning(ui.t("refusal.other-version")));
    };
    let cover = frame.pause.map(|pause| paused(scene, &frame, pause)).or_else(|| curtain(scene, &frame));
    let play = GamePlay {
        frame,
        is_host: view.is_host(),
        clock: snapshot.clock,
        drafts: snapshot.drafts.clone(),
        send: scene.send.clone(),
        save_draft: scene.session.drafts(),
        toolbar: toolbar(scene),
    };
    cover.unwrap_or_else(|| (screen.play)(play))
}

fn paused(scene: &Scene, frame: &GameFrame, pause: Pause) -> Html {
    let ui = &scene.ui;
    let reason = match pause {
        Pause::Asked => "pause.asked",
        Pause::Restarted if scene.view.local => "pause.saved",
        Pause::Restarted => "pause.restarted",
        Pause::TooFewPlayers => "pause.too-few",
    };
    let decide = scene.view.is_host() && pause == Pause::TooFewPlayers;
    let body = html! {
        <div class="cover">
            { icon("pause") }
            <h2>{ ui.t("pause.title") }</h2>
            <p role="status">{ ui.t(reason) }</p>
            { frame.has_controls.then(|| button(ui.t("pause.resume")).icon("play").primary().on(scene.on(Command::Pause(false)))) }
            { decide.then(|| button(ui.t("host.title")).icon("crown").on(scene.open(Panel::HostControls))) }
            { (!scene.view.local).then(|| super::people::list(scene)) }
        </div>
    };
    room_page(scene, scene.ui.game_title(&frame.game), body)
}

fn curtain(scene: &Scene, frame: &GameFrame) -> Option<Html> {
    let seat = frame.curtain?;
    let (ui, person) = (&scene.ui, &frame.seats.get(seat.index())?.player.person);
    let body = html! {
        <div class="cover">
            { avatar(person) }
            <h2 role="status">{ ui.with("curtain.pass", &[&person.name]) }</h2>
            <p>{ ui.t("curtain.look-away") }</p>
            { button(ui.with("curtain.lift", &[&person.name])).icon("eye").primary().on(scene.on(Command::Lift(seat))) }
        </div>
    };
    Some(room_page(scene, scene.ui.game_title(&frame.game), body))
}
