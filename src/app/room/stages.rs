//! The screens between the lobby and play.

use parlour_core::games::REGISTRY;
use parlour_core::room::{Command, DeviceId, MemberView, Role};
use yew::prelude::*;

use super::Scene;
use super::lobby::ready_button;
use super::toolbar::room_page;
use crate::app::pages::{self, GameSettings, game_tile};
use crate::ui::{Timer, button, notice, person_tag};

pub fn clock(scene: &Scene) -> Option<Html> {
    scene.snapshot.clock.map(|clock| html! { <Timer {clock} /> })
}

/// The connected players who have yet to do something.
pub fn waiting_for(scene: &Scene, done: &dyn Fn(&MemberView) -> bool) -> Html {
    let waiting =
        scene.view.members.iter().filter(|member| member.role == Role::Player && member.connected && !done(member));
    html! {
        <div class="row centre waiting" role="status">
            { clock(scene) }<small>{ scene.ui.t("lobby.waiting-for") }</small>{ for waiting.map(|member| person_tag(&member.owner)) }
        </div>
    }
}

fn host_actions(scene: &Scene, proceed: Html) -> Option<Html> {
    scene.view.is_host().then(|| html! { <>{ button(scene.ui.t("common.back")).only_icon("arrow-left").on(scene.on(Command::ToLobby)) }{ proceed }</> })
}

pub fn vote(scene: &Scene, options: &[String], votes: &[(DeviceId, String)]) -> Html {
    let Scene { ui, view, .. } = scene;
    let tile = |game: &String| {
        let count = votes.iter().filter(|(_, vote)| vote == game).count();
        let mine = votes.contains(&(view.me, game.clone()));
        let tile = game_tile(
            ui,
            &REGISTRY.find(game)?.info,
            Some(ui.count("vote.count", count)),
            scene.on(Command::Vote { game: game.clone() }),
        );
        Some(
            html! { <fieldset class={classes!(mine.then_some("chosen"))} disabled={view.my_role() != Role::Player}>{ tile }</fieldset> },
        )
    };
    let body = html! {<>
        <div class="tiles">{ for options.iter().filter_map(tile) }</div>
        { waiting_for(scene, &|member| votes.iter().any(|(voter, _)| *voter == member.id)) }
        <div class="actions">{ host_actions(scene, button(ui.t("vote.close")).on(scene.on(Command::Proceed))) }</div>
    </>};
    room_page(scene, ui.t("vote.title"), body)
}

pub fn settings(scene: &Scene, game: &str) -> Html {
    let Scene { ui, view, .. } = scene;
    let Some(choice) = view.choice(game) else { return room_page(scene, scene.game_name(game), Html::default()) };
    let room = (choice.settings.clone(), view.is_host().then(|| scene.send.clone()));
    let start = button(ui.t("common.continue"))
        .icon("play")
        .primary()
        .disabled(choice.obstacle.is_some())
        .on(scene.on(Command::Proceed));
    let body = html! {<>
        { (!view.is_host()).then(|| notice("plain", "crown", ui.t("lobby.host-tunes"), Html::default())) }
        { choice.obstacle.as_ref().map(|obstacle| notice("warn", "triangle-alert", ui.say(obstacle), Html::default())) }
        <div class="card reading"><GameSettings game={game.to_owned()} {room} deals={view.is_host()} /></div>
        <div class="actions">{ host_actions(scene, start) }</div>
    </>};
    room_page(scene, scene.game_name(game), body)
}

pub fn instructions(scene: &Scene, game: &str) -> Html {
    let start = button(scene.ui.t("lobby.start-now")).on(scene.on(Command::Proceed));
    let body = html! {<>
        <div class="card reading"><h2>{ scene.ui.t("game.how") }</h2>{ pages::instructions(&scene.ui, game) }</div>
        { waiting_for(scene, &|member| member.ready) }
        <div class="actions">{ host_actions(scene, start) }{ ready_button(scene) }</div>
    </>};
    room_page(scene, scene.game_name(game), body)
}

pub fn countdown(scene: &Scene, game: &str) -> Html {
    html! {
        <main class="page fill countdown" tabindex="-1">
            <h1>{ scene.game_name(game) }</h1>
            { scene.snapshot.clock.map(|clock| html! { <Timer {clock} bare=true /> }) }
        </main>
    }
}
