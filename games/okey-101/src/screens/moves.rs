//! The buttons above the rack.

use parlour_core::engine::Text;
use parlour_kit::button;
use parlour_kit::prelude::*;

use super::arrangement::Arrangement;
use super::rack::{DISCARD_TARGET, Put};
use super::scene::Scene;
use super::tiles;
use crate::rules::Action;
use crate::text;

pub fn moves(scene: &Scene) -> Html {
    html! { <div class="moves">{ if scene.may_lay() { laying(scene) } else { drawing(scene) } }{ tools(scene) }</div> }
}

fn doing(scene: &Scene, action: Action) -> Callback<()> {
    scene.on(move |scene| scene.send(Vec::new(), action.clone()))
}

fn drawing(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let okey = view.board.okey();
    let draw = button(ui.t(text::DRAW)).icon("layers").primary().disabled(!scene.is_my_turn());
    let offer = view.turn.offer.filter(|_| scene.is_my_turn()).map(|tile| {
        let label = ui.with(text::TAKE_NAMED, &[&tiles::name(ui, tile, okey)]);
        html! {
            <button class="button" aria-label={label} onclick={doing(scene, Action::Take).reform(drop)}>
                { ui.t(text::TAKE) }
                { tiles::picture(tile, okey) }
            </button>
        }
    });
    html! { <div class="row fields">{ draw.on(doing(scene, Action::Draw)) }{ offer }</div> }
}

fn laying(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let undo = if view.turn.has_laid {
        Some((text::TAKE_BACK, Action::TakeBack))
    } else {
        view.turn.took_discard.then_some((text::PUT_BACK, Action::PutBack))
    };
    html! {
        <div class="row fields">
            { lay_button(scene) }
            { undo.map(|(key, action)| button(ui.t(key)).only_icon("undo-2").on(doing(scene, action))) }
            <span data-target={DISCARD_TARGET.to_string()}>{ discard_button(scene) }</span>
        </div>
    }
}

fn lay_button(scene: &Scene) -> Html {
    let Scene { ui, view, seat, own, rack, melds, .. } = scene;
    let groups = own.to_lay(rack, melds, view, *seat);
    let tiles: Vec<_> = groups.iter().map(|slots| rack.tiles(slots)).collect();
    let lay = button(ui.t(if view.board.opening(*seat).is_some() { text::LAY } else { text::OPEN }));
    let lay = if view.board.check(*seat, &tiles).is_ok() { lay.primary() } else { lay };
    lay.on(scene.on(move |scene| scene.send(groups.concat(), Action::Lay(tiles.clone()))))
}

fn discard_button(scene: &Scene) -> Html {
    let discard = scene.on(|scene| match scene.chosen() {
        Some(from) => scene.put(Put { from, target: DISCARD_TARGET, keeps_hold: false }),
        None => scene.ui.toast.emit(scene.ui.t(text::CHOOSE_FIRST)),
    });
    let class = if scene.chosen().is_some() { "primary" } else { "plain" };
    button(scene.ui.t(text::DISCARD)).class(class).on(discard)
}

fn tools(scene: &Scene) -> Html {
    let sort = |key: Text, into_pairs| {
        button(scene.ui.t(key))
            .on(scene.on(move |scene| scene.set.emit(Arrangement::sorted(&scene.view, scene.seat, into_pairs))))
    };
    let hint = scene.on(|scene| scene.set.emit(Arrangement::hinted(&scene.rack, &scene.view, scene.seat)));
    html! {
        <div class="row fields">
            { sort(text::SORT_MELDS, false) }
            { sort(text::SORT_PAIRS, true) }
            { button(scene.ui.t(text::HINT)).only_icon("lightbulb").disabled(!scene.is_my_turn()).on(hint) }
        </div>
    }
}
