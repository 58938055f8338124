//! Before the deal: choosing the board and the key, or making teams.

use parlour_core::engine::{Actor, Seat, Text};
use parlour_kit::prelude::*;
use parlour_kit::{button, icon, page_bar, person_tag};

use super::{Scene, mark};
use crate::rules::{Action, Agent, Station, Team};
use crate::text;

pub fn lineup(scene: &Scene) -> Html {
    let spoken = scene.view.lineup.is_spoken();
    let title = scene.ui.t(if spoken { text::STATIONS } else { text::TEAMS });
    html! {
        <main class="page" tabindex="-1">
            { page_bar(Html::default(), title, scene.play.toolbar.clone()) }
            { if spoken { stations(scene) } else { teams(scene) } }
        </main>
    }
}

fn start(scene: &Scene, may: impl Fn(Actor) -> bool) -> Option<Html> {
    let start = scene.action(may, &Action::Start)?;
    Some(button(scene.ui.t(text::START)).icon("play").primary().disabled(!scene.view.lineup_is_playable).on(start))
}

fn stations(scene: &Scene) -> Html {
    let Scene { ui, play, view } = scene;
    // Between two devices the first tap settles it, so there is nothing to show as chosen or to confirm.
    let pair = play.frame.seats.len() == 2 && !view.has_table;
    let door = |station: Station, symbol, key: Text| {
        let take = scene.action(|actor| actor.seat().is_some(), &Action::TakeStation(station));
        let there =
            Seat::all(play.frame.seats.len()).filter(|seat| !pair && view.lineup.station(*seat) == Some(station));
        html! {
            <button class="door" disabled={take.is_none()} onclick={take.unwrap_or_default().reform(drop)}>
                { icon(symbol) }
                <strong>{ ui.t(key) }</strong>
                <small>{ ui.of(key, "help") }</small>
                <span class="row">{ for there.filter_map(|seat| play.person(seat)).map(person_tag) }</span>
            </button>
        }
    };
    let is_lacking = !pair && !view.lineup_is_playable;
    html! {
        <>
            <div class="doors tall">
                { door(Station::Board, "layout-grid", text::STATION_BOARD) }
                { door(Station::Key, "key-round", text::STATION_KEY) }
            </div>
            { is_lacking.then(|| html! { <p class="centre">{ ui.t(text::REFUSAL_STATIONS) }</p> }) }
            <div class="actions">{ start(scene, |_| !pair) }</div>
        </>
    }
}

fn teams(scene: &Scene) -> Html {
    let Scene { ui, play, view } = scene;
    let note =
        if !view.lineup_is_playable { Some(text::REFUSAL_TEAMS) } else { (!play.is_host).then_some(text::HOST_STARTS) };
    let shuffle = scene.action(|actor| actor.host, &Action::Shuffle);
    html! {
        <>
            <div class="columns">{ for Team::BOTH.map(|team| team_panel(scene, team)) }</div>
            <div class="actions">
                { note.map(|key| html! { <p role="status">{ ui.t(key) }</p> }) }
                { shuffle.map(|shuffle| button(ui.t(text::SHUFFLE)).icon("shuffle").on(shuffle)) }
                { start(scene, |actor| actor.host) }
            </div>
        </>
    }
}

fn team_panel(scene: &Scene, team: Team) -> Html {
    let job = |spymaster: bool, key: Text| {
        let agent = Agent { team, spymaster };
        let seats = scene.view.lineup.seats_of(agent);
        html! {
            <>
                <h3>{ scene.ui.t(key) }</h3>
                <ul>
                    { scene.computer(team).filter(|_| spymaster) }
                    { for seats.into_iter().filter_map(|seat| member(scene, seat, agent)) }
                </ul>
            </>
        }
    };
    html! {
        <section class={classes!("team", "roomy", team.name())}>
            <h2>{ mark(team.colour()) }{ scene.team_name(team) }</h2>
            { job(true, text::SPYMASTER) }
            { job(false, text::OPERATIVES) }
        </section>
    }
}

fn member(scene: &Scene, seat: Seat, agent: Agent) -> Option<Html> {
    let Scene { ui, play, .. } = scene;
    let person = play.person(seat)?;
    let is_away = !play.frame.seats.get(seat.index())?.present;
    let assign = |key: Text, symbol, agent| {
        let assign = scene.action(|actor| actor.host || actor.seat() == Some(seat), &Action::Assign { seat, agent })?;
        Some(button(ui.with(key, &[&person.name])).only_icon(symbol).on(assign))
    };
    let (role_key, role_symbol) =
        if agent.spymaster { (text::DEMOTE, "arrow-down") } else { (text::PROMOTE, "arrow-up") };
    Some(html! {
        <li class={classes!(play.frame.my_seats.contains(&seat).then_some("me"))}>
            { person_tag(person) }
            { is_away.then(|| html! { <small class="warn">{ ui.t(text::PEOPLE_AWAY) }</small> }) }
            { assign(role_key, role_symbol, Agent { spymaster: !agent.spymaster, ..agent }) }
            { assign(text::SWITCH, "arrow-left-right", Agent { team: agent.team.other(), spymaster: false }) }
        </li>
    })
}
