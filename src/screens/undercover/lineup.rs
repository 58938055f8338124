//! Before the deal: choosing the board and the key, or making teams.

use parlour_core::engine::{Actor, Seat};
use parlour_core::games::undercover::{Action, Agent, Station, Team};

use super::{Scene, mark};
use crate::prelude::*;
use crate::ui::{button, icon, page_bar, person_tag};

pub fn lineup(scene: &Scene) -> Html {
    let spoken = scene.view.lineup.is_spoken();
    let title = scene.ui.t(if spoken { "undercover.stations" } else { "undercover.teams" });
    html! {
        <main class="page" tabindex="-1">
            { page_bar(Html::default(), title, scene.play.toolbar.clone()) }
            { if spoken { stations(scene) } else { teams(scene) } }
        </main>
    }
}

fn start(scene: &Scene, may: impl Fn(Actor) -> bool) -> Option<Html> {
    let start = scene.action(may, &Action::Start)?;
    Some(
        button(scene.ui.t("undercover.start"))
            .icon("play")
            .primary()
            .disabled(!scene.view.lineup_is_playable)
            .on(start),
    )
}

fn stations(scene: &Scene) -> Html {
    let Scene { ui, play, view } = scene;
    // Between two devices the first tap settles it, so there is nothing to show as chosen or to confirm.
    let pair = play.frame.seats.len() == 2 && !view.has_table;
    let door = |station: Station, symbol, key: &str| {
        let take = scene.action(|actor| actor.seat().is_some(), &Action::TakeStation(station));
        let there =
            Seat::all(play.frame.seats.len()).filter(|seat| !pair && view.lineup.station(*seat) == Some(station));
        html! {
            <button class="door" disabled={take.is_none()} onclick={take.unwrap_or_default().reform(drop)}>
                { icon(symbol) }<strong>{ ui.t(key) }</strong><small>{ ui.of(key, "help") }</small>
                <span class="row">{ for there.filter_map(|seat| play.person(seat)).map(person_tag) }</span>
            </button>
        }
    };
    html! {<>
        <div class="doors tall">{ door(Station::Board, "layout-grid", "undercover.station.board") }{ door(Station::Key, "key-round", "undercover.station.key") }</div>
        { (!pair && !view.lineup_is_playable).then(|| html! { <p class="centre">{ ui.t("undercover.refusal.stations") }</p> }) }
        <div class="actions">{ start(scene, |_| !pair) }</div>
    </>}
}

fn teams(scene: &Scene) -> Html {
    let Scene { ui, play, view } = scene;
    let row = |seat: Seat, agent: Agent| {
        let person = play.person(seat)?;
        let assign = |key: &str, symbol, agent| {
            let assign =
                scene.action(|actor| actor.host || actor.seat() == Some(seat), &Action::Assign { seat, agent })?;
            Some(button(ui.with(key, &[&person.name])).only_icon(symbol).on(assign))
        };
        let (role_key, role_symbol) =
            if agent.spymaster { ("undercover.demote", "arrow-down") } else { ("undercover.promote", "arrow-up") };
        Some(html! {
            <li class={classes!(play.frame.my_seats.contains(&seat).then_some("me"))}>
                { person_tag(person) }
                { (!play.frame.seats.get(seat.index())?.present).then(|| html! { <small class="warn">{ ui.t("people.away") }</small> }) }
                { assign(role_key, role_symbol, Agent { spymaster: !agent.spymaster, ..agent }) }
                { assign("undercover.switch", "arrow-left-right", Agent { team: agent.team.other(), spymaster: false }) }
            </li>
        })
    };
    let panel = |team: Team| {
        let job = |spymaster: bool, key: &str| {
            let agent = Agent { team, spymaster };
            html! { <><h3>{ ui.t(key) }</h3><ul>{ for view.lineup.seats_of(agent).into_iter().filter_map(|seat| row(seat, agent)) }</ul></> }
        };
        html! {
            <section class={classes!("team", "roomy", team.name())}>
                <h2>{ mark(team.colour()) }{ scene.team_name(team) }</h2>
                { job(true, "undercover.spymaster") }{ job(false, "undercover.operatives") }
            </section>
        }
    };
    let note = if !view.lineup_is_playable {
        Some("undercover.refusal.teams")
    } else {
        (!play.is_host).then_some("undercover.host-starts")
    };
    html! {<>
        <div class="columns">{ for Team::BOTH.into_iter().map(panel) }</div>
        <div class="actions">
            { note.map(|key| html! { <p role="status">{ ui.t(key) }</p> }) }
            { scene.action(|actor| actor.host, &Action::Shuffle).map(|shuffle| button(ui.t("undercover.shuffle")).icon("shuffle").on(shuffle)) }
            { start(scene, |actor| actor.host) }
        </div>
    </>}
}
