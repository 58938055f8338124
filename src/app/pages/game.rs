//! A game outside a room: its tile, its instructions, and the page that starts it.

use parlour_core::engine::GameInfo;
use parlour_core::games::REGISTRY;
use yew::prelude::*;

use super::saved_games::SavedGames;
use super::{GameSettings, bar_to_home};
use crate::app::services::{Request, use_services};
use crate::app::session::Opening;
use crate::screens;
use crate::ui::{Ui, card, icon, use_ui};

/// `note` replaces the tagline, for a reason or a count of votes.
pub fn game_tile(ui: &Ui, info: &GameInfo, note: Option<String>, chosen: Callback<()>) -> Html {
    html! {
        <button class="tile" data-testid="game-tile" data-game={info.id} onclick={chosen.reform(drop)}>
            <span class="art" aria-hidden="true">{ screens::find(info.id).map(|screen| (screen.art)(ui)) }</span>
            <span class="about">
                <strong>{ ui.of(info.id, "name") }</strong>
                <span>{ note.unwrap_or_else(|| ui.of(info.id, "tagline")) }</span>
                <small>
                    { icon("users") }{ ui.of(info.id, "players") }
                    { icon("timer") }{ ui.with("common.minutes", &[&info.minutes.to_string()]) }
                </small>
            </span>
        </button>
    }
}

pub fn instructions(ui: &Ui, game: &str) -> Html {
    let steps = (1..).map_while(|number| ui.optional(&format!("{game}.how.{number}")));
    html! { <ol class="steps">{ for steps.map(|step| html! { <li>{ step }</li> }) }</ol> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: String,
}

#[component]
pub fn GamePage(props: &Props) -> Html {
    let (ui, services) = (use_ui(), use_services());
    let Some(info) = REGISTRY.find(&props.game).map(|game| &game.info) else { return Html::default() };
    let way = |class: &'static str, symbol, way: &str, opening| {
        html! {
            <button class={classes!("door", class)} onclick={services.on(Request::Open(opening)).reform(drop)}>
                { icon(symbol) }<strong>{ ui.of("game", way) }</strong><small>{ ui.of(info.id, way) }</small>
            </button>
        }
    };
    html! {
        <main class="page" tabindex="-1">
            { bar_to_home(&ui, &services, ui.of(info.id, "name")) }
            <div class="doors">
                { way("primary", "tablet-smartphone", "linked", Opening::Host { suggested: Some(props.game.clone()), standings: Vec::new() }) }
                { way("plain", "tablet", "one-device", Opening::Local { game: props.game.clone() }) }
            </div>
            <SavedGames game={Some(props.game.clone())} />
            <div class="columns">
                { card(ui.t("game.how"), instructions(&ui, info.id)) }
                { card(ui.t("settings.title"), html! { <GameSettings game={props.game.clone()} /> }) }
            </div>
        </main>
    }
}
