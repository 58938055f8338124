//! How a game is introduced: three steps the first time, and its title card.

use parlour_cards::REGISTRY;
use parlour_core::engine::{GameId, fill};
use parlour_core::room::Command;
use parlour_kit::prelude::*;
use parlour_kit::{Timer, button};

use super::lobby::ready_button;
use super::stages::{host_actions, waiting_for};
use super::toolbar::room_page;
use super::{Panel, Scene};
use crate::games::use_game;
use crate::pages::art;
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub game: GameId,
}

#[component]
pub fn Instructions(props: &Props) -> Html {
    let Props { scene, game } = props;
    let Scene { ui, view, .. } = scene;
    let sketches = use_game(Some(*game)).map_or("", |loaded| loaded.screens.sketches);
    let words = ui.optional(&format!("{game}.sketches")).unwrap_or_default();
    let words: Vec<&str> = words.split(' ').collect();
    let step = |number: usize| {
        let sketch: String =
            sketches.split("\n\n").nth(number - 1).unwrap_or_default().lines().map(str::trim).collect();
        // Both the markup and its words are the game's own, never anybody's input.
        let sketch = Html::from_html_unchecked(fill(&sketch, &words).into());
        Some(html! {
            <li style={format!("--step:{number}")}>
                <div class="sketch" aria-hidden="true">{ sketch }</div>
                <p>{ ui.optional(&format!("{game}.step.{number}"))? }</p>
            </li>
        })
    };
    let start = button(ui.t(text::LOBBY_START_NOW)).icon("play");
    let start = if view.local || scene.is_table_screen() { start.primary() } else { start };
    let rules = button(ui.t(text::GAME_RULES)).icon("circle-question-mark").class("quiet");
    let body = html! {
        <>
            <ol class="primer" aria-label={ui.t(text::GAME_HOW)}>{ for (1..=3).filter_map(step) }</ol>
            <div class="row centre">{ rules.on(scene.open(Panel::HowToPlay)) }</div>
            { (!view.local).then(|| waiting_for(scene, &|member| member.ready)) }
            <div class="actions">
                { host_actions(scene, start.on(scene.on(Command::Proceed))) }
                { (!view.local).then(|| ready_button(scene)) }
            </div>
        </>
    };
    room_page(scene, ui.game_title(*game), body)
}

pub fn title_card(scene: &Scene, game: GameId) -> Html {
    let ui = &scene.ui;
    let place = scene
        .view
        .plan
        .as_ref()
        .filter(|plan| plan.next() == Some(game))
        .map(|plan| ui.with(text::PLAN_PLACE, &[&(plan.played + 1).to_string(), &plan.games.len().to_string()]));
    html! {
        <main class="page fill countdown" tabindex="-1">
            <p>{ place }</p>
            <div class="poster" aria-hidden="true">
                <span class="art">{ REGISTRY.find(game).map(|card| art(ui, card)) }</span>
            </div>
            <h1>{ ui.game_title(game) }</h1>
            <p>{ ui.optional(&format!("{game}.tagline")) }</p>
            { scene.snapshot.clock.map(|clock| html! { <Timer {clock} bare=true /> }) }
        </main>
    }
}
