//! The five word slots, and what can be done next.

use parlour_kit::prelude::*;
use parlour_kit::{Ui, icon};

use super::{Scene, SceneProps};
use crate::rules::{Move, SLOTS, Word, money_word, rank, word_value};
use crate::screens::pieces::{badge, chips, kicker};
use crate::text;

#[component]
pub fn Slots(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, own, .. } = scene;
    let texts = own.hand.texts();
    let slot = |number: usize| match own.hand.words.get(number - 1) {
        Some(word) => filled(scene, number, word, money_word(&texts) == Some(&word.text)),
        None => vacant(ui, number),
    };
    html! {
        <>
            <div class="r5-slots">{ for (1..=SLOTS).map(slot) }</div>
            <p class="r5-progress">
                <b>{ ui.with(text::PROGRESS, &[&own.hand.words.len().to_string()]) }</b>
                <small>{ ui.with(text::NEXT, &[&next_moves(scene).join("; ")]) }</small>
            </p>
        </>
    }
}

fn filled(scene: &Scene, number: usize, word: &Word, is_money_word: bool) -> Html {
    let ui = &scene.ui;
    let (class, symbol, status) = if word.permanent {
        ("permanent", "lock", text::SLOT_PERMANENT)
    } else {
        ("provisional", "pencil", text::SLOT_PROVISIONAL)
    };
    let remove = word
        .tiles
        .first()
        .filter(|_| !word.permanent && scene.may_touch_tiles())
        .map(|tile| scene.send(Move::Remove(tile.id)).reform(drop));
    html! {
        <button
            key={number}
            class={classes!("r5-slot", class)}
            aria-disabled={remove.is_none().to_string()}
            onclick={remove}
        >
            <span class="r5-slot-head">
                { kicker(ui.with(text::SLOT, &[&number.to_string()])) }
                { is_money_word.then(|| badge(ui.t(text::MONEY_WORD))) }
            </span>
            { chips(&word.text) }
            <span class="r5-worth">
                <span>
                    { kicker(ui.t(text::RANK)) }
                    <b class="high">{ rank(word.text.len()) }</b>
                </span>
                <span>
                    { kicker(ui.t(text::VALUE)) }
                    <b>{ word_value(&word.text) }</b>
                </span>
            </span>
            <span class="r5-status">{ icon(symbol) }{ ui.t(status) }</span>
        </button>
    }
}

fn vacant(ui: &Ui, number: usize) -> Html {
    html! {
        <div key={number} class="r5-slot vacant">
            <span class="r5-slot-head">{ kicker(ui.with(text::SLOT, &[&number.to_string()])) }</span>
            <span class="r5-vacant">{ ui.t(text::SLOT_EMPTY) }</span>
            <span class="r5-status">{ ui.t(text::SLOT_SCORES_NOTHING) }</span>
        </div>
    }
}

fn next_moves(scene: &Scene) -> Vec<String> {
    let hand = &scene.own.hand;
    let open = scene.may_touch_tiles();
    let moves = [
        (open && hand.words.len() < SLOTS, text::NEXT_BUILD),
        (open && hand.words.iter().any(|word| !word.permanent), text::NEXT_EDIT),
        (open && hand.refreshes_left > 0 && hand.queue_left > 0 && !hand.loose.is_empty(), text::NEXT_REFRESH),
        (true, text::NEXT_SCORE),
    ];
    moves.into_iter().filter(|(legal, _)| *legal).map(|(_, key)| scene.ui.t(key)).collect()
}
