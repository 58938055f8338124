//! The answers with no names on them. A tap crashes one, and another takes that back.

use parlour_kit::prelude::*;
use parlour_kit::voting::AnswerCard;
use parlour_kit::{Play, Ui, button, icon};

use super::progress;
use crate::rules::{Action, CardView, Review, View};
use crate::text;

/// An action by the viewer's seat while it is awaited or, on a passed device, by everybody.
fn act(play: &Play, view: &View, action: &Action) -> Option<Callback<()>> {
    if view.flow.passed {
        return play.act_for_waiting(&view.flow.waiting, action);
    }
    play.seat().filter(|seat| view.flow.waiting.contains(seat)).map(|seat| play.act_as(seat, action))
}

pub fn cards(ui: &Ui, play: &Play, view: &View, review: &Review) -> Html {
    let category = |(place, cards): &(u8, Vec<CardView>)| {
        let position =
            (review.cards.len() == 1).then(|| format!("{} / {}", u32::from(*place) + 1, view.categories.len()));
        let card = |(number, shown)| answer_card(ui, play, view, *place, number, shown);
        html! {
            <section key={*place} class="review">
                <h3>
                    <span lang={view.language.code()}>{ view.categories.get(usize::from(*place)).cloned() }</span>
                    { position.map(|position| html! { <small>{ position }</small> }) }
                </h3>
                if cards.is_empty() {
                    <small>{ ui.t(text::NO_ANSWERS) }</small>
                }
                <div>
                    { for (0..=u8::MAX).zip(cards).map(card) }
                </div>
            </section>
        }
    };
    review.cards.iter().map(category).collect()
}

fn answer_card(ui: &Ui, play: &Play, view: &View, category: u8, card: u8, shown: &CardView) -> Html {
    let notes = [
        shown.is_own.then(|| ui.t(text::YOURS)),
        (!shown.has_letter).then(|| ui.t(text::FATE_WRONG_LETTER)),
        (shown.copies > 1).then(|| format!("×{}", shown.copies)),
    ];
    let crashes = || {
        let count = (!view.flow.passed).then(|| format!("{}/{}", shown.crashes, shown.threshold));
        html! { <span class="crashes">{ icon("zap") }{ count }</span> }
    };
    let toggle = Action::Crash { category, card, crash: !shown.crashed_by_me };
    let answer = AnswerCard {
        key: card,
        text: shown.text.clone(),
        language: view.language.code(),
        note: notes.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        count: (shown.crashes > 0).then(crashes),
        is_chosen: shown.crashed_by_me,
        is_struck_out: !shown.has_letter || shown.crashes >= shown.threshold,
        tap: act(play, view, &toggle).filter(|_| shown.has_letter && !shown.is_own),
    };
    answer.show()
}

pub fn foot(ui: &Ui, play: &Play, view: &View, review: &Review) -> Html {
    match act(play, view, &Action::Done) {
        Some(done) => html! {
            <div class="row spread">
                <span role="status">{ review.crashes_left.map(|left| ui.count(text::CRASHES_LEFT, left)) }</span>
                { button(ui.t(text::ROUNDS_DONE)).icon("check").primary().on(done) }
            </div>
        },
        None => progress(ui, text::ROUNDS_DONE_COUNT, view),
    }
}
