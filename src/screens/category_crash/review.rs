//! The answers with no names on them. A tap crashes one, and another takes that back.

use parlour_core::games::category_crash::{Action, CardView, Review, View};

use crate::prelude::*;
use crate::screens::Play;
use crate::ui::{Ui, button, icon};

/// An action by the viewer's seat while it is awaited or, on a passed device, by everybody.
fn act(play: &Play, view: &View, action: &Action) -> Option<Callback<()>> {
    if view.flow.passed {
        return play.act_for_waiting(&view.flow.waiting, action);
    }
    play.seat().filter(|seat| view.flow.waiting.contains(seat)).map(|seat| play.act_as(seat, action))
}

pub fn cards(ui: &Ui, play: &Play, view: &View, review: &Review) -> Html {
    let card = |category: u8, (card, shown): (u8, &CardView)| {
        let tap = act(play, view, &Action::Crash { category, card, crash: !shown.crashed_by_me })
            .filter(|_| shown.has_letter && !shown.is_own);
        let notes = [
            shown.is_own.then(|| ui.t("category-crash.yours")),
            (!shown.has_letter).then(|| ui.t("category-crash.fate.wrong-letter")),
            (shown.copies > 1).then(|| format!("×{}", shown.copies)),
        ];
        let is_down = !shown.has_letter || shown.crashes >= shown.threshold;
        html! {
            <button key={card} class={classes!("answer-card", is_down.then_some("down"))} aria-pressed={shown.crashed_by_me.to_string()} disabled={tap.is_none()} onclick={tap.map(|tap| tap.reform(drop))}>
                <span><bdi lang={view.language.code()}>{ shown.text.clone() }</bdi><small>{ notes.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small></span>
                if shown.crashes > 0 { <span class="crashes">{ icon("zap") }{ (!view.flow.passed).then(|| format!("{}/{}", shown.crashes, shown.threshold)) }</span> }
            </button>
        }
    };
    let category = |(place, cards): &(u8, Vec<CardView>)| {
        html! {
            <section key={*place} class="review">
                <h3>
                    <span lang={view.language.code()}>{ view.categories.get(usize::from(*place)).cloned() }</span>
                    { (review.cards.len() == 1).then(|| html! { <small>{ format!("{} / {}", u32::from(*place) + 1, view.categories.len()) }</small> }) }
                </h3>
                if cards.is_empty() { <small>{ ui.t("category-crash.no-answers") }</small> }
                <div>{ for (0..=u8::MAX).zip(cards).map(|shown| card(*place, shown)) }</div>
            </section>
        }
    };
    review.cards.iter().map(category).collect()
}

pub fn foot(ui: &Ui, play: &Play, view: &View, review: &Review) -> Html {
    match act(play, view, &Action::Done) {
        Some(done) => html! {
            <div class="row spread">
                <span role="status">{ review.crashes_left.map(|left| ui.count("category-crash.crashes-left", left)) }</span>
                { button(ui.t("rounds.done")).icon("check").primary().on(done) }
            </div>
        },
        None => super::progress(ui, "rounds.done-count", view),
    }
}
