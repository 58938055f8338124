//! The line above the rack: what to do next, and how near the rack is to opening.

use parlour_core::engine::Text;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;

use super::arrangement::{Melds, hand_of};
use super::scene::Scene;
use super::tiles;
use crate::rules::{Action, Spot};
use crate::text;

pub fn advice(scene: &Scene, cast: &Cast) -> Html {
    html! {
        <div class="advice">
            <p role="status" class={classes!(scene.is_my_turn().then_some("mine"))}>{ next_step(scene, cast) }</p>
            { total(scene) }
        </div>
    }
}

fn total(scene: &Scene) -> Html {
    let Melds { points, pairs, .. } = *scene.melds;
    let (points_needed, pairs_needed) = scene.view.board.bar();
    if scene.view.board.opening(scene.seat).is_some() {
        let left = scene.view.board.okey().sum(hand_of(&scene.view, scene.seat));
        return html! { <output>{ scene.ui.with(text::LEFT, &[&left.to_string()]) }</output> };
    }
    let numbers = [points, points_needed, pairs, pairs_needed].map(|number| number.to_string());
    let is_enough = points >= points_needed || pairs >= pairs_needed;
    html! {
        <output
            class={classes!(is_enough.then_some("ok"))}
            style={format!("--share:{}%", 100 * points / points_needed)}
        >
            { scene.ui.with(text::TOTAL_SO_FAR, &numbers.each_ref().map(String::as_str)) }
        </output>
    }
}

fn next_step(scene: &Scene, cast: &Cast) -> String {
    let ui = &scene.ui;
    let turn = &scene.view.turn;
    let about = |key: Text, tile| ui.with(key, &[&tiles::name(ui, tile, scene.view.board.okey())]);
    match (&scene.own.hint, turn.owed) {
        _ if !scene.is_my_turn() => ui.with(text::TURN_OF, &[cast.name(turn.seat)]),
        (Some(Action::Draw), _) => ui.t(text::HINT_DRAW),
        (Some(Action::Take), _) => ui.t(text::HINT_TAKE),
        (Some(Action::PutBack), _) => ui.t(text::HINT_PUT_BACK),
        (Some(Action::Lay(_)), _) if scene.view.board.opening(scene.seat).is_none() => ui.t(text::HINT_OPEN),
        (Some(Action::Lay(_)), _) => ui.t(text::HINT_LAY),
        (Some(Action::Add { tile, spot: Spot::Swap, .. }), _) => about(text::HINT_SWAP, *tile),
        (Some(Action::Add { tile, .. }), _) => about(text::HINT_ADD, *tile),
        (Some(Action::Discard(tile)), _) => about(text::HINT_DISCARD, *tile),
        (_, Some(tile)) => about(text::MUST_LAY, tile),
        _ => ui.t(if turn.has_drawn { text::TO_DISCARD } else { text::TO_DRAW }),
    }
}
