use parlour_cards::REGISTRY;
use parlour_core::room::{Command, GameChoice, Role, Stage};
use parlour_kit::button;
use parlour_kit::prelude::*;

use super::invite::invite_card;
use super::packs::Offer;
use super::screen_advice::ScreenAdvice;
use super::shared_screen::SharedScreen;
use super::toolbar::room_page;
use super::{Panel, Scene, SceneProps, evening, people};
use crate::pages::game_tile;
use crate::text;

#[component]
pub fn Lobby(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, .. } = scene;
    // Once the evening is under way the camera stays off until it is wanted.
    let inviting = use_state(|| view.is_host() && (view.phase == 0 || view.members.len() == 1));
    let open = *inviting || scene.calling_back.is_some();
    let setter = inviting.setter();
    let stop_calling = scene.calling_back.clone().unwrap_or_default();
    let toggle = Callback::from(move |()| {
        setter.set(!open);
        stop_calling.emit(());
    });
    let invite = open.then(|| invite_card(scene, ui.t(text::INVITE_TITLE), toggle.clone())).flatten();
    let may_add = view.my_role() == Role::Player || view.leads();
    let people = html! {
        <section class="stack company" aria-label={ui.t(text::PEOPLE_TITLE)}>
            { people::list(scene) }
            <div class="row">
                { (!open).then(|| button(ui.t(text::INVITE_TITLE)).icon("qr-code").on(toggle)) }
                { may_add.then(|| button(ui.t(text::NO_PHONE_TITLE)).icon("user-plus").on(scene.open(Panel::NoPhone))) }
                { evening::finale_button(scene) }
            </div>
        </section>
    };
    let offer = html! { <Offer scene={scene.clone()} /> };
    let body = html! {
        <>
            if view.is_host() && !view.local {
                <SharedScreen scene={scene.clone()} />
                <ScreenAdvice />
            }
            { offer }
            <div
                class={classes!("lobby", invite.is_some().then_some("with-invite"), view.leads().then_some("leading"))}
            >
                { invite }
                { games(scene) }
                { people }
                <div class="actions">{ actions(scene) }</div>
            </div>
        </>
    };
    room_page(scene, ui.t(text::LOBBY_TITLE), body)
}

fn games(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let tile = |choice: &GameChoice| {
        let game = REGISTRY.find(choice.id)?;
        let obstacle = choice.obstacle.as_ref().map(|obstacle| ui.say(obstacle));
        let tile = game_tile(ui, game, obstacle, scene.on(Command::Pick { game: choice.id }));
        let settings = view.leads().then(|| {
            button(ui.with(text::LOBBY_SETTINGS_OF, &[&ui.game_name(game.id)]))
                .only_icon("sliders-horizontal")
                .class("quiet")
                .on(scene.on(Command::OpenSettings { game: game.id }))
        });
        Some(html! {
            <fieldset class={classes!(choice.obstacle.is_some().then_some("greyed"))} disabled={!view.leads()}>
                { tile }
                { settings }
            </fieldset>
        })
    };
    let title = match view.remote.and_then(|remote| view.member(remote)) {
        Some(remote) if remote.id == view.me => ui.t(text::LOBBY_PICK_BY_REMOTE),
        Some(remote) => ui.with(text::LOBBY_REMOTE_PICKS, &[&remote.owner.name]),
        None => ui.t(if view.is_host() { text::LOBBY_PICK } else { text::LOBBY_HOST_PICKS }),
    };
    html! {
        <section class="choice">
            <h2>{ title }</h2>
            <div class="tiles shelf">{ for view.games.iter().filter_map(tile) }</div>
        </section>
    }
}

fn actions(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    if !view.leads() {
        return ready_button(scene);
    }

    let suggested = if let Stage::Lobby { suggested } = &view.stage { *suggested } else { None };
    let play = evening::next_button(scene).or_else(|| {
        let game = suggested.filter(|_| view.members.len() > 1)?;
        let play = button(ui.with(text::LOBBY_PLAY, &[&ui.game_name(game)])).icon("play").primary();
        Some(play.on(scene.on(Command::Pick { game })))
    });
    let may_vote = view.members.len() > 1 && view.plan.is_none();
    html! {
        <>
            { evening::plan_button(scene) }
            { may_vote.then(|| button(ui.t(text::LOBBY_VOTE)).icon("vote").on(scene.on(Command::CallVote))) }
            { play }
        </>
    }
}

pub fn ready_button(scene: &Scene) -> Html {
    let me = scene.view.member(scene.view.me).filter(|me| me.role == Role::Player);
    me.map(|me| {
        let ready = button(scene.ui.t(text::LOBBY_READY)).icon("check").pressed(me.ready);
        (if me.ready { ready } else { ready.primary() }).on(scene.on(Command::Ready(!me.ready)))
    })
    .unwrap_or_default()
}
