//! After a turn: one's own summary, and everybody's hands.

use std::cmp::Reverse;

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::{Play, Ui, button, person_tag};

use super::Scene;
use crate::rules::{Action, Standing, View, ranks_of};
use crate::screens::best_hand::BestHand;
use crate::screens::pieces::{self, badge, category_name, leaders, ranks_text};
use crate::text;

pub fn next_label(ui: &Ui, view: &View) -> String {
    ui.t(if view.turn == view.rules.turns { text::SEE_RESULTS } else { text::NEXT_TURN })
}

pub(super) fn summary(scene: &Scene) -> Option<Html> {
    let Scene { ui, play, view, own, .. } = scene;
    let turn = own.sheet.turns.last()?;
    let totals = own.sheet.totals(&view.rules);
    let banked =
        turn.money_word().map_or("–".to_owned(), |word| format!("{} · +{}", word.to_ascii_uppercase(), turn.banked));
    let lines = [
        (text::RANKS, ranks_text(ranks_of(&turn.words))),
        (text::BANKED, banked),
        (text::WORD_BANK, totals.bank().to_string()),
        (text::RUNNING_TOTAL, totals.score().to_string()),
    ];
    Some(html! {
        <>
            <p class="r5-choice">
                <b>{ category_name(ui, turn.category) }</b>
                <b class="high">{ format!("+{}", turn.points) }</b>
            </p>
            { leaders(lines.map(|(key, value)| (ui.t(key), value)).into()) }
            <BestHand turn={turn.clone()} rules={view.rules.clone()} on_request=true />
            { (view.standings.len() > 1).then(|| hands(ui, play, view, false)) }
            { button(next_label(ui, view)).primary().on(scene.act(&Action::Next)) }
        </>
    })
}

pub fn hands(ui: &Ui, play: &Play, view: &View, offers_best: bool) -> Html {
    let mut seats: Vec<(Seat, &Standing)> = Seat::all(view.standings.len()).zip(&view.standings).collect();
    seats.sort_unstable_by_key(|(seat, standing)| (Reverse(standing.score), *seat));
    let hand = |(seat, standing): (Seat, &Standing)| {
        let body = match &standing.revealed {
            Some(turn) => html! {
                <>
                    { pieces::words(&turn.words) }
                    <small>
                        { format!("{} +{}", category_name(ui, turn.category), turn.points) }
                        { turn.money_word().map(|_| format!(" · {} +{}", ui.t(text::BANK), turn.banked)) }
                    </small>
                    if offers_best && play.frame.my_seats.contains(&seat) {
                        <BestHand turn={turn.clone()} rules={view.rules.clone()} on_request=true />
                    }
                </>
            },
            None => {
                html! {
                    <>
                        { pieces::words(&standing.words) }
                        { badge(ui.t(if view.waiting.contains(&seat) { text::SOLVING } else { text::DONE })) }
                    </>
                }
            }
        };
        Some(html! {
            <li key={seat.0} class="r5-panel">
                <p class="r5-choice">
                    { person_tag(play.person(seat)?) }
                    <b class="high">{ standing.score }</b>
                </p>
                { body }
            </li>
        })
    };
    html! { <ol class="r5-hands">{ for seats.into_iter().filter_map(hand) }</ol> }
}
