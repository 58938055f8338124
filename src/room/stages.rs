//! The screens between the lobby and play.

use parlour_cards::REGISTRY;
use parlour_core::engine::GameId;
use parlour_core::library::GameLink;
use parlour_core::room::{Command, DeviceId, MemberView, Role};
use parlour_kit::prelude::*;
use parlour_kit::{Timer, button, notice, person_tag, warning};

use super::Scene;
use super::toolbar::room_page;
use crate::library::{check_packs, use_packs};
use crate::pages::{Change, GameSettings, SeedPanel, game_tile};
use crate::text;

pub fn clock(scene: &Scene) -> Option<Html> {
    scene.snapshot.clock.map(|clock| html! { <Timer {clock} /> })
}

/// The connected players who have yet to do something.
pub fn waiting_for(scene: &Scene, done: &dyn Fn(&MemberView) -> bool) -> Html {
    let waiting =
        scene.view.members.iter().filter(|member| member.role == Role::Player && member.connected && !done(member));
    html! {
        <div class="row centre waiting" role="status">
            { clock(scene) }
            <small>{ scene.ui.t(text::LOBBY_WAITING_FOR) }</small>
            { for waiting.map(|member| person_tag(&member.owner)) }
        </div>
    }
}

pub fn host_actions(scene: &Scene, proceed: Html) -> Option<Html> {
    scene.view.leads().then(|| html! {
        <>{ button(scene.ui.t(text::COMMON_BACK)).only_icon("arrow-left").on(scene.on(Command::ToLobby)) }{ proceed }</>
    })
}

pub fn vote(scene: &Scene, options: &[GameId], votes: &[(DeviceId, GameId)]) -> Html {
    let Scene { ui, view, .. } = scene;
    let tile = |&game: &GameId| {
        let count = votes.iter().filter(|(_, vote)| *vote == game).count();
        let mine = votes.contains(&(view.me, game));
        let tile = game_tile(
            ui,
            REGISTRY.find(game)?,
            Some(ui.count(text::VOTE_COUNT, count)),
            scene.on(Command::Vote { game }),
        );
        Some(html! {
            <fieldset class={classes!(mine.then_some("chosen"))} disabled={view.my_role() != Role::Player}>
                { tile }
            </fieldset>
        })
    };
    let body = html! {
        <>
            <div class="tiles ballot-tiles">{ for options.iter().filter_map(tile) }</div>
            { waiting_for(scene, &|member| votes.iter().any(|(voter, _)| *voter == member.id)) }
            <div class="actions">
                { host_actions(scene, button(ui.t(text::VOTE_CLOSE)).on(scene.on(Command::Proceed))) }
            </div>
        </>
    };
    room_page(scene, ui.t(text::VOTE_TITLE), body)
}

#[derive(Properties, PartialEq)]
pub struct SettingsProps {
    pub scene: Scene,
    pub game: GameId,
}

#[component]
pub fn Settings(props: &SettingsProps) -> Html {
    let packs = use_packs();
    let scene = &props.scene;
    let game = props.game;
    let Scene { ui, view, .. } = scene;
    let Some(choice) = view.choice(game) else { return room_page(scene, scene.ui.game_title(game), Html::default()) };
    let change = view.leads().then(|| Change::in_room(game, &scene.send));
    let obstacle =
        check_packs(&choice.settings, packs.as_deref().filter(|_| view.is_host())).err().or(choice.obstacle.clone());
    let link = GameLink::new(game, choice.settings.clone(), choice.origin.clone());
    let concealed =
        (view.my_role() == Role::Table || choice.is_seeded != choice.origin.is_some()).then_some(choice.is_seeded);
    let seed = if view.is_host() {
        html! {
            <SeedPanel {link} {concealed} on_origin={scene.send.reform(move |origin| Command::Seed { game, origin })} />
        }
    } else if choice.is_seeded {
        notice("plain", "dices", ui.t(text::SEED_CHOSEN), Html::default())
    } else {
        Html::default()
    };
    let start = button(ui.t(text::COMMON_CONTINUE))
        .icon("play")
        .primary()
        .disabled(obstacle.is_some())
        .on(scene.on(Command::Proceed));
    let body = html! {
        <>
            { (!view.leads()).then(|| notice("plain", "crown", ui.t(text::LOBBY_HOST_TUNES), Html::default())) }
            { obstacle.as_ref().map(|obstacle| warning(ui.say(obstacle))) }
            <div class="card reading">
                <GameSettings game={game} values={choice.settings.clone()} {change} deals={view.is_host()} />
                { seed }
            </div>
            <div class="actions">{ host_actions(scene, start) }</div>
        </>
    };
    room_page(scene, scene.ui.game_title(game), body)
}
