//! The end of a game, the evening's standings, and the vote to play again.

use parlour_core::engine::{Award, Placing, rank_by};
use parlour_core::room::{AgainVote, Command, Finished, Person, Role, Standing};
use yew::prelude::*;

use super::Scene;
use super::stages::waiting_for;
use super::toolbar::room_page;
use crate::app::services::Request;
use crate::screens;
use crate::ui::{Ui, button, card, icon, person_tag};

pub fn results(scene: &Scene, again: Option<&AgainVote>) -> Html {
    let Scene { ui, view, .. } = scene;
    let Some(finished) = &view.finished else { return room_page(scene, ui.t("results.title"), actions(scene, again)) };
    let recap = &finished.recap;
    let detail = screens::find(&finished.game).map(|screen| (screen.detail)(ui, finished));
    let tables = (!recap.placings.is_empty()).then(|| {
        html! {
            <div class="columns results">
                { card(ui.t("results.scores"), html! { <ol class="ranking">{ for recap.placings.iter().filter_map(|placing| score(ui, finished, placing)) }</ol> }) }
                { (!recap.awards.is_empty()).then(|| card(ui.t("results.awards"), recap.awards.iter().map(|earned| award(ui, finished, earned)).collect())) }
                    { card(ui.t("standings.title"), standings(ui, &view.standings)) }
            </div>
        }
    });
    let body = html! {<>
        <h2 class="headline" role="status">{ icon("trophy") }{ ui.say(&recap.summary) }</h2>
        { tables }
        { detail }
        <div class="actions">{ actions(scene, again) }</div>
    </>};
    room_page(scene, scene.game_name(&finished.game), body)
}

fn ranked(rank: u8, person: &Person, note: Option<String>, value: String) -> Html {
    html! { <li class={classes!((rank == 1).then_some("first"))}><b>{ rank }</b>{ person_tag(person) }<small>{ note }</small><output>{ value }</output></li> }
}

fn score(ui: &Ui, finished: &Finished, placing: &Placing) -> Option<Html> {
    let player = finished.players.get(placing.seat.index())?;
    Some(ranked(placing.rank, &player.person, player.bot.then(|| ui.t("people.bot")), placing.score.to_string()))
}

fn award(ui: &Ui, finished: &Finished, award: &Award) -> Html {
    let key = format!("{}.award.{}", finished.game, award.key);
    let winners = award
        .seats
        .iter()
        .filter_map(|seat| finished.players.get(seat.index()))
        .map(|player| person_tag(&player.person));
    html! {
        <div class="award">
            { icon(&award.icon) }
            <div><strong>{ ui.optional(&key) }</strong><small>{ ui.optional(&format!("{key}.help")) }</small><div class="row">{ for winners }</div></div>
        </div>
    }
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
