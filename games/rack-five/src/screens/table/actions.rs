//! Refreshing, hints, and the variants' own buttons.

use parlour_kit::prelude::*;
use parlour_kit::{both, button};

use super::selection::Purpose;
use super::{Modal, Scene};
use crate::rules::{Move, Power, Run};
use crate::text;

pub fn actions(scene: &Scene) -> Html {
    if let Some(purpose) = scene.selection.purpose {
        return picking(scene, purpose);
    }
    let Scene { own, view, .. } = scene;
    html! {
        <div class="r5-actions">
            { refresh_button(scene) }
            { (view.rules.hints > 0).then(|| hint_button(scene)) }
            { (own.hand.power == Power::Ready).then(|| swap_button(scene)) }
            { (view.rules.carry && view.turn < view.rules.turns).then(|| keep_button(scene)) }
        </div>
    }
}

fn pick_for(scene: &Scene, purpose: Option<Purpose>) -> Callback<()> {
    scene.editor.on(move |selection| selection.begin_picking(purpose))
}

fn picking(scene: &Scene, purpose: Purpose) -> Html {
    let Scene { ui, selection, editor, .. } = scene;
    let count = selection.picked.len();
    let stop = pick_for(scene, None);
    let label = match purpose {
        Purpose::Refresh => ui.count(text::REFRESH_COUNT, count),
        Purpose::Swap => ui.t(text::SWAP_CONFIRM),
        Purpose::Keep => ui.with(text::KEEP_COUNT, &[&count.to_string()]),
    };
    let confirm = match purpose {
        Purpose::Refresh => {
            scene.choose(format!("refresh-tiles-selected {count}"), |selection| selection.modal = Some(Modal::Refresh))
        }
        Purpose::Swap => both(scene.send(Move::Swap(selection.picked.first().copied().unwrap_or(0))), stop.clone()),
        Purpose::Keep => both(editor.on(|selection| selection.kept = selection.picked.clone()), stop.clone()),
    };
    html! {
        <div class="r5-actions picking">
            { button(label).primary().disabled(count == 0 && purpose != Purpose::Keep).on(confirm) }
            { button(ui.t(text::COMMON_CANCEL)).on(stop) }
            <small>{ ui.t(text::PICK_TILES) }</small>
        </div>
    }
}

fn refresh_button(scene: &Scene) -> Html {
    let hand = &scene.own.hand;
    let obstacle = if hand.refreshes_left == 0 {
        Some(text::REFUSAL_NO_REFRESHES)
    } else {
        (hand.queue_left == 0 || hand.loose.is_empty()).then_some(text::NOTHING_TO_REFRESH)
    };
    button(scene.ui.t(obstacle.unwrap_or(text::REFRESH)))
        .icon("refresh-cw")
        .disabled(!scene.may_touch_tiles() || obstacle.is_some())
        .on(pick_for(scene, Some(Purpose::Refresh)))
}

fn hint_button(scene: &Scene) -> Html {
    let Scene { ui, own, view, editor, .. } = scene;
    let refusal = Run::may_hint(&view.rules, &own.sheet, &own.hand).err();
    let ask = editor.on(move |selection| {
        selection.modal = refusal.is_none().then_some(Modal::Hint);
        selection.error = refusal;
    });
    button(ui.t(text::HINT)).icon("lightbulb").disabled(!scene.may_touch_tiles()).on(ask)
}

fn swap_button(scene: &Scene) -> Html {
    button(scene.ui.t(text::SWAP))
        .icon("zap")
        .disabled(!scene.may_touch_tiles() || scene.own.hand.queue_left == 0)
        .on(pick_for(scene, Some(Purpose::Swap)))
}

fn keep_button(scene: &Scene) -> Html {
    button(scene.ui.t(text::KEEP))
        .icon("package")
        .badge(scene.selection.kept.len())
        .disabled(scene.own.must_declare)
        .on(pick_for(scene, Some(Purpose::Keep)))
}
