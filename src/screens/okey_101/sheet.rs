//! The score sheet, and how each hand ended.

use parlour_core::engine::Seat;
use parlour_core::games::okey_101::{HandResult, Line, Opening, Sheet};

use super::tiles;
use crate::prelude::*;
use crate::screens::rounds::{Cast, signed};
use crate::ui::{Ui, card, fold};

pub fn opening(ui: &Ui, opening: Option<Opening>) -> String {
    match opening {
        Some(Opening::Points(points)) => ui.with("okey-101.opened-points", &[&points.to_string()]),
        Some(Opening::Pairs(pairs)) => ui.with("okey-101.opened-pairs", &[&pairs.to_string()]),
        None => ui.t("okey-101.not-opened"),
    }
}

pub fn headline(ui: &Ui, cast: &Cast, hand: &HandResult) -> String {
    let Some(finish) = hand.finish else { return ui.t("okey-101.stock-empty") };
    let ways = [
        (finish.at_once, "okey-101.at-once"),
        (finish.by_pairs, "okey-101.by-pairs"),
        (finish.with_okey, "okey-101.with-okey"),
    ];
    let ways = ways.into_iter().filter(|(holds, _)| *holds).map(|(_, key)| ui.t(key));
    ways.fold(ui.with("okey-101.went-out", &[cast.name(finish.winner)]), |text, way| format!("{text} · {way}"))
}

pub fn lines(ui: &Ui, cast: &Cast, hand: &HandResult) -> Html {
    let line = |(seat, line): (Seat, &Line)| {
        let fines = (line.fines > 0).then(|| format!(" · {}", ui.with("okey-101.fined", &[&line.fines.to_string()])));
        html! {
            <li>
                <div class="row spread">{ cast.tags(&[seat]) }<small>{ opening(ui, line.opening) }{ fines }</small><b>{ signed(line.total()) }</b></div>
                { tiles::row(ui, &line.left, hand.okey) }
            </li>
        }
    };
    html! { <ul class="stack leftovers">{ for Seat::all(hand.lines.len()).zip(&hand.lines).map(line) }</ul> }
}

pub fn table(ui: &Ui, cast: &Cast, sheet: &Sheet, players: usize) -> Html {
    let row = |(number, hand): (usize, &HandResult)| html! { <tr><th scope="row">{ number + 1 }</th>{ for hand.lines.iter().map(|line| html! { <td>{ line.total() }</td> }) }</tr> };
    html! {
        <table class="score-sheet">
            <thead><tr><th scope="col">{ ui.t("okey-101.hand-column") }</th>{ for Seat::all(players).map(|seat| html! { <th scope="col"><bdi>{ cast.name(seat).to_owned() }</bdi></th> }) }</tr></thead>
            <tbody>{ for sheet.hands.iter().enumerate().map(row) }</tbody>
            <tfoot><tr><th scope="row">{ ui.t(if sheet.partners { "okey-101.team-total" } else { "okey-101.total" }) }</th>{ for Seat::all(players).map(|seat| html! { <td>{ sheet.total(seat) }</td> }) }</tr></tfoot>
        </table>
    }
}

pub fn all_hands(ui: &Ui, cast: &Cast, sheet: &Sheet) -> Html {
    let hand = |(number, hand): (usize, &HandResult)| {
        fold(false, format!("{}. {}", number + 1, headline(ui, cast, hand)).into(), lines(ui, cast, hand))
    };
    let players = sheet.hands.first().map_or(0, |hand| hand.lines.len());
    html! { <div class="columns">{ card(ui.t("okey-101.sheet"), table(ui, cast, sheet, players)) }<div class="stack">{ for sheet.hands.iter().enumerate().map(hand) }</div></div> }
}
