//! A planned evening, between its games.

use parlour_cards::REGISTRY;
use parlour_core::engine::{Company, GameId};
use parlour_core::room::limits::MAX_PLANNED;
use parlour_core::room::{Command, GameChoice, Plan, Role};
use parlour_kit::prelude::*;
use parlour_kit::{button, card, icon};

use super::toolbar::room_page;
use super::{Panel, Scene, results};
use crate::pages::Planner;
use crate::services::Request;
use crate::text;

pub fn planner(scene: &Scene) -> Html {
    let view = &scene.view;
    let players = || view.members.iter().filter(|member| member.role == Role::Player);
    let people = players().map(|member| 1 + member.friends.len()).sum();
    let devices = players().count();
    let company = Company { people, passed: devices == 1 && people > 1 };
    let fits = |choice: &&GameChoice| {
        let game = REGISTRY.find(choice.id);
        choice.obstacle.is_none()
            && game.is_some_and(|game| game.belongs_in_evening(&choice.settings, company, devices))
    };
    let fitting: Vec<GameId> = view.games.iter().filter(fits).map(|choice| choice.id).collect();
    let send = scene.send.clone();
    let close = scene.close();
    let on_start = Callback::from(move |games| {
        close.emit(());
        send.emit(Command::Plan(games));
        send.emit(Command::NextGame);
    });
    html! {
        <Planner
            {fitting}
            {company}
            planned={view.plan.as_ref().map_or(&[][..], Plan::remaining).to_vec()}
            most={MAX_PLANNED.saturating_sub(view.plan.as_ref().map_or(0, |plan| plan.played))}
            {on_start}
        />
    }
}

/// The way on, for whoever leads a planned evening.
pub fn next_button(scene: &Scene) -> Option<Html> {
    let Scene { ui, view, .. } = scene;
    let plan = view.plan.as_ref().filter(|_| view.leads())?;
    let next = match plan.next() {
        Some(game) => button(ui.with(text::PLAN_NEXT, &[&ui.game_name(game)])).icon("play"),
        None => button(ui.t(text::FINALE_GO)).icon("trophy"),
    };
    Some(next.primary().on(scene.on(Command::NextGame)))
}

pub fn plan_button(scene: &Scene) -> Html {
    let label = if scene.view.plan.is_some() { text::PLAN_CHANGE } else { text::PLAN_TITLE };
    button(scene.ui.t(label)).icon("calendar").on(scene.open(Panel::Plan))
}

/// Ends the evening now, unless that is its next step anyway.
pub fn finale_button(scene: &Scene) -> Option<Html> {
    let view = &scene.view;
    let is_next = view.plan.as_ref().is_some_and(|plan| plan.next().is_none());
    (view.leads() && !view.standings.is_empty() && !is_next)
        .then(|| button(scene.ui.t(text::FINALE_GO)).icon("trophy").on(scene.on(Command::Finale)))
}

/// In place of a lobby, on one device.
pub fn interval(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let played = view.plan.as_ref().map_or(0, |plan| plan.played);
    let entry = |(place, game): (usize, &GameId)| {
        let mark = if place < played { icon("check") } else { Html::from(place + 1) };
        html! {
            <li aria-current={(place == played).then_some("step")}>
                <b>{ mark }</b>
                { ui.game_title(*game) }
            </li>
        }
    };
    let games = view.plan.iter().flat_map(|plan| &plan.games).enumerate().map(entry);
    let programme = html! {
        <>
            <ol class="programme">{ for games }</ol>
            <div class="menu">{ plan_button(scene) }{ finale_button(scene) }</div>
        </>
    };
    let body = html! {
        <>
            <div class="columns">
                { card(ui.t(text::HOME_GAMES), programme) }
                if !view.standings.is_empty() {
                    { card(ui.t(text::STANDINGS_TITLE), results::standings(ui, &view.standings)) }
                }
            </div>
            <div class="actions">
                { button(ui.t(text::MENU_PUT_AWAY)).icon("house").on(scene.services.on(Request::PutAway)) }
                { next_button(scene) }
            </div>
        </>
    };
    room_page(scene, ui.t(text::PLAN_EVENING), body)
}
