//! The end of a game, the evening's standings, and the vote to play again.

use parlour_core::engine::rank_by;
use parlour_core::room::{AgainVote, Command, Role, Standing};

use super::Scene;
use super::stages::waiting_for;
use super::toolbar::room_page;
use crate::app::outcome::outcome;
use crate::app::services::Request;
use crate::prelude::*;
use crate::ui::{Ui, button, card, ranked};

pub fn results(scene: &Scene, again: Option<&AgainVote>) -> Html {
    let Scene { ui, view, .. } = scene;
    let Some(finished) = &view.finished else { return room_page(scene, ui.t("results.title"), actions(scene, again)) };
    let evening = card(ui.t("standings.title"), standings(ui, &view.standings));
    let body = html! {<>
        { outcome(ui, finished, Some(evening)) }
        <div class="actions">{ actions(scene, again) }</div>
    </>};
    room_page(scene, scene.ui.game_title(&finished.game), body)
}

pub fn standings(ui: &Ui, standings: &[Standing]) -> Html {
    let ranks = rank_by(&standings.iter().map(|standing| standing.points.cast_signed()).collect::<Vec<_>>());
    let row = |(standing, rank): (&Standing, u8)| {
        ranked(
            rank,
            &standing.person,
            (standing.gained > 0).then(|| format!("+{}", standing.gained)),
            standing.points.to_string(),
        )
    };
    html! { <><ol class="ranking">{ for standings.iter().zip(ranks).map(row) }</ol><small>{ ui.t("standings.help") }</small></> }
}

fn actions(scene: &Scene, again: Option<&AgainVote>) -> Html {
    let Scene { ui, view, .. } = scene;
    let may_ask = view.my_role() == Role::Player || view.game.as_ref().is_some_and(|frame| frame.has_controls);
    let Some(vote) = again else {
        let back = match (view.local, view.is_host()) {
            (true, _) => Some(button(ui.t("common.home")).icon("house").on(scene.services.on(Request::Leave(None)))),
            (false, host) => {
                host.then(|| button(ui.t("results.to-lobby")).icon("users").on(scene.on(Command::ToLobby)))
            }
        };
        return html! { <>{ back }{ may_ask.then(|| button(ui.t("again.ask")).icon("rotate-ccw").primary().on(scene.on(Command::Again(true)))) }</> };
    };
    let asker = view.member(vote.asker).map_or("", |member| &member.owner.name);
    html! {<>
        <p role="alert">{ ui.with("again.asked", &[asker]) }</p>
        { waiting_for(scene, &|member| vote.accepted.contains(&member.id)) }
        if may_ask && !vote.accepted.contains(&view.me) {
            { button(ui.t("again.refuse")).on(scene.on(Command::Again(false))) }
            { button(ui.t("again.accept")).icon("check").primary().on(scene.on(Command::Again(true))) }
        }
    </>}
}
